//! All that is worth keeping of a series, and what can be read from it.

use super::{Forfeit, GameOrigin, GameRecord, GameResult, Identity, Opponent, Options, Player, Score, Seat};
use crate::level::{Difficulty, Strength};
use crate::rules::{Cell, Game, Outcome, PerSide, Side, Size, Variations};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeriesState {
    pub options: Options,
    pub game: Game,
    pub started_by: Player,
    pub next_starter: Player,
    /// This score leaves out the game on the board, so that undo has no point to take back.
    pub earlier_score: Score,
    /// Whether undo or a hint has been used in the game on the board.
    pub assisted: bool,
    pub origin: GameOrigin,
    pub forfeit: Option<Forfeit>,
    /// The lowest difficulty that a move of this game was made at, where that is not the one in the options.
    pub lowest_difficulty: Option<Difficulty>,
    /// What has been tried in reviews of the game on the board.
    pub variations: Variations,
}

impl SeriesState {
    pub fn new(size: Size, options: Options) -> SeriesState {
        SeriesState {
            game: Game::new(size),
            started_by: options.starter,
            next_starter: options.starter_after(options.starter),
            earlier_score: Score::default(),
            assisted: false,
            origin: GameOrigin::Played,
            forfeit: None,
            lowest_difficulty: None,
            variations: Variations::default(),
            options,
        }
    }

    pub fn size(&self) -> Size {
        self.game.size()
    }

    pub fn score(&self) -> Score {
        self.earlier_score.with(self.result())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome().or(self.forfeit.map(Forfeit::outcome))
    }

    pub fn result(&self) -> Option<GameResult> {
        self.outcome().map(|outcome| match outcome {
            Outcome::Win(side) => GameResult::Win(self.player_on(side)),
            Outcome::Draw => GameResult::Draw,
        })
    }

    /// Nobody is to move once the game is over.
    pub fn player_to_move(&self) -> Option<Player> {
        self.outcome().is_none().then(|| self.player_on(self.game.position().side_to_move()))
    }

    /// The player to move, unless that is the computer.
    pub fn person_to_move(&self) -> Option<Player> {
        self.player_to_move().filter(|&player| self.options.seat(player) == Seat::Person)
    }

    /// Who would give up the game in progress: the person to move, or the one who plays the computer.
    pub fn resigning_player(&self) -> Option<Player> {
        self.is_in_progress().then(|| self.person_to_move().unwrap_or(Player::One))
    }

    /// What the computer has to answer, on its turn.
    pub fn computer_to_move(&self) -> Option<(&Game, Strength)> {
        let player = self.player_to_move()?;
        let is_computer = self.options.seat(player) != Seat::Person;
        is_computer.then(|| (&self.game, self.options.difficulty().strength()))
    }

    /// The difficulty that the game on the board counts at.
    pub fn counted_difficulty(&self) -> Difficulty {
        self.lowest_difficulty.unwrap_or(self.options.difficulty())
    }

    /// The difficulty that the computer plays at now, or that a finished game has counted at. A person has none.
    pub fn shown_difficulty(&self, player: Player) -> Option<Difficulty> {
        if self.options.seat(player) == Seat::Person {
            None
        } else if self.result().is_some() {
            Some(self.counted_difficulty())
        } else {
            Some(self.options.difficulty())
        }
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

    pub fn record(&self) -> GameRecord {
        let options = self.options.with_difficulty(self.counted_difficulty());
        let players = PerSide::from_fn(|side| options.identity(self.player_on(side)));
        let matched = if options.is_matching() { options.matched } else { None };
        GameRecord { players, game: self.game.clone(), forfeit: self.forfeit, assisted: self.assisted, matched }
    }

    /// Makes a series of this one game.
    pub fn of_record(record: &GameRecord) -> SeriesState {
        let GameRecord { players, game, forfeit, assisted, matched } = record.clone();
        let second_is_player_one = match (&players[Side::First], &players[Side::Second]) {
            (_, Identity::Computer(_)) => false,
            (Identity::Computer(_) | Identity::Numbered(2), _) | (Identity::Named(_), Identity::Numbered(1)) => true,
            _ => false,
        };
        let starter = if second_is_player_one { Player::Two } else { Player::One };
        let mut options = Options { starter, opponent: Opponent::Human, ..Options::default() };
        for (player, identity) in [starter, starter.other()].into_iter().zip(players.iter()) {
            match identity {
                Identity::Named(name) => options.names[player].clone_from(name),
                Identity::Computer(level) => options.set_opponent(Seat::Computer(*level)),
                Identity::Numbered(_) => {}
            }
        }
        let blank = SeriesState::new(game.size(), Options { matched, ..options });
        SeriesState { game, forfeit, assisted, ..blank }
    }

    /// Whether a person has moved in a game that is not over.
    pub fn is_in_progress(&self) -> bool {
        self.result().is_none() && self.last_move_by_person().is_some()
    }

    /// Whether the game on the board still awaits a person's first move.
    pub fn is_fresh(&self) -> bool {
        self.result().is_none() && self.last_move_by_person().is_none()
    }

    /// Whether no person has played yet, in this game or an earlier one.
    pub fn is_blank(&self) -> bool {
        self.last_move_by_person().is_none() && self.score() == Score::default()
    }

    /// The index, in the game's moves, of the last one that a person made.
    pub fn last_move_by_person(&self) -> Option<usize> {
        let by_person = |&index: &usize| self.options.seat(self.player_on(Side::of_move(index))) == Seat::Person;
        (0..self.game.moves().len()).rfind(by_person)
    }
}
