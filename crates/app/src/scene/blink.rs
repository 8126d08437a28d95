//! The blinking that ends a game.

use std::time::Duration;

use ttt3d_core::rules::{CellSet, Outcome, Position};

/// The blinking goes phase by phase instead of by the clock, so that a busy computer neither drops a blink nor
/// crowds two together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blink {
    cells: CellSet,
    /// Even phases are lit, so the blinking starts with the finished position and ends on it.
    phases_left: u8,
}

impl Blink {
    /// This makes two and a half blinks a second. More than three can bring on seizures.
    pub const PHASE: Duration = Duration::from_millis(200);

    /// Five blinks of the winning lines, or three of every piece after a draw.
    pub fn for_end_of(position: &Position) -> Option<Blink> {
        let blink = match position.outcome()? {
            Outcome::Win(_) => Blink::new(position.winning_lines().flat_map(|line| line.cells.iter()).collect(), 5),
            Outcome::Draw => Blink::new(position.occupied(), 3),
        };
        Some(blink)
    }

    fn new(cells: CellSet, blinks: u8) -> Blink {
        Blink { cells, phases_left: 2 * blinks }
    }

    pub fn hidden(self) -> CellSet {
        if self.phases_left.is_multiple_of(2) { CellSet::default() } else { self.cells }
    }

    /// The following phase, or `None` when the blinking is over.
    pub fn next(self) -> Option<Blink> {
        (self.phases_left > 1).then(|| Blink { phases_left: self.phases_left - 1, ..self })
    }
}
