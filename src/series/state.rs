//! All that is worth keeping of a series, and what can be read from it.

use super::{GameRecord, GameResult, Identity, Opponent, Options, Player, Score, Seat};
use crate::rules::{Cell, Game, Outcome, Side, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeriesState {
    pub options: Options,
    pub game: Game,
    pub started_by: Player,
    pub next_starter: Player,
    /// Leaves out the game on the board, so that undo has no point to take back.
    pub earlier_score: Score,
    /// Whether undo or a hint has been used in the game on the board.
    pub assisted: bool,
}

impl SeriesState {
    pub fn new(size: Size, options: Options) -> SeriesState {
        SeriesState {
            game: Game::new(size),
            started_by: options.starter,
            next_starter: options.starter_after(options.starter),
            earlier_score: Score::default(),
            assisted: false,
            options,
        }
    }

    pub fn size(&self) -> Size {
        self.game.size()
    }

    pub fn score(&self) -> Score {
        self.earlier_score.with(self.result())
    }

    pub fn result(&self) -> Option<GameResult> {
        self.game.position().outcome().map(|outcome| match outcome {
            Outcome::Win(side) => GameResult::Win(self.player_on(side)),
            Outcome::Draw => GameResult::Draw,
        })
    }

    /// Nobody, once the game is over.
    pub fn player_to_move(&self) -> Option<Player> {
        let position = self.game.position();
        position.outcome().is_none().then(|| self.player_on(position.side_to_move()))
    }

    /// The player to move, unless that is the computer.
    pub fn person_to_move(&self) -> Option<Player> {
        self.player_to_move().filter(|&player| self.options.seat(player) == Seat::Person)
    }

    pub fn owner(&self, cell: Cell) -> Option<Player> {
        self.game.position().owner(cell).map(|side| self.player_on(side))
    }

    pub fn player_on(&self, side: Side) -> Player {
        match side {
            Side::First => self.started_by,
            Side::Second => self.started_by.other(),
        }
    }

    pub fn bout(&self) -> GameRecord {
        let players = Side::BOTH.map(|side| self.options.identity(self.player_on(side)));
        GameRecord { players, game: self.game.clone(), forfeit: None, assisted: self.assisted }
    }

    /// A series of this one game. A forfeit is not part of it, so such a game can be played on.
    pub fn of_record(bout: &GameRecord) -> SeriesState {
        let second_is_player_one = matches!(bout.players[0], Identity::Computer(_) | Identity::Numbered(2))
            && !matches!(bout.players[1], Identity::Computer(_));
        let starter = if second_is_player_one { Player::Two } else { Player::One };
        let mut options = Options { starter, opponent: Opponent::Human, ..Options::default() };
        for (player, identity) in [starter, starter.other()].into_iter().zip(&bout.players) {
            match identity {
                Identity::Named(name) => options.names[player].clone_from(name),
                Identity::Computer(level) => options.set_opponent(Seat::Computer(*level)),
                Identity::Numbered(_) => {}
            }
        }
        SeriesState { game: bout.game.clone(), assisted: bout.assisted, ..SeriesState::new(bout.game.size(), options) }
    }

    /// Whether clearing the board would throw away a game that a person is playing.
    pub fn is_in_progress(&self) -> bool {
        self.result().is_none() && self.last_move_by_person().is_some()
    }

    /// Whether no person has played yet, in this game or an earlier one.
    pub fn is_blank(&self) -> bool {
        self.last_move_by_person().is_none() && self.score() == Score::default()
    }

    /// Its index in the game's moves.
    pub(super) fn last_move_by_person(&self) -> Option<usize> {
        let by_person = |&index: &usize| self.options.seat(self.player_on(Side::of_move(index))) == Seat::Person;
        (0..self.game.moves().len()).rfind(by_person)
    }
}
