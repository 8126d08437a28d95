//! A guest's move, from the click until the table has been heard to play it.

use ttt3d_core::rules::Cell;
use ttt3d_core::table::{TableState, TurnNumber};

#[derive(Clone, Copy)]
pub struct SentMove {
    pub turn: TurnNumber,
    pub cell: Cell,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveOutcome {
    Played,
    /// The table still waits for that turn's move.
    Awaited,
    TooLate,
}

impl SentMove {
    pub fn outcome_at(self, table: &TableState) -> MoveOutcome {
        if table.turn() == Some(self.turn) {
            return MoveOutcome::Awaited;
        }
        let round = table.round.as_ref().filter(|round| round.number == self.turn.round);
        let played = round.and_then(|round| round.record.game.moves().get(self.turn.moves_made));
        if played == Some(&self.cell) { MoveOutcome::Played } else { MoveOutcome::TooLate }
    }
}
