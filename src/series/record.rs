//! All that is worth keeping of a series, and what can be read from it.

use super::{Options, Player, Score, Seat, Verdict};
use crate::rules::{Cell, Game, Outcome, Side, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub options: Options,
    pub game: Game,
    pub started_by: Player,
    pub next_starter: Player,
    /// Leaves out the game on the board, so that undo has no point to take back.
    pub earlier_score: Score,
}

impl Record {
    pub fn new(size: Size, options: Options) -> Record {
        Record {
            game: Game::new(size),
            started_by: options.starter,
            next_starter: options.starter_after(options.starter),
            earlier_score: Score::default(),
            options,
        }
    }

    pub fn size(&self) -> Size {
        self.game.size()
    }

    pub fn score(&self) -> Score {
        self.earlier_score.with(self.verdict())
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.game.position().outcome().map(|outcome| match outcome {
            Outcome::Win(side) => Verdict::Win(self.player_on(side)),
            Outcome::Draw => Verdict::Draw,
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

    /// Whether clearing the board would throw away a game that a person is playing.
    pub fn is_in_progress(&self) -> bool {
        self.verdict().is_none() && self.last_move_by_person().is_some()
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
