//! The rules of the game: cells, lines and positions.

mod cell;
mod game;
mod line;
mod position;
mod side;
mod slicing;
mod symmetry;
mod text;

pub use cell::{BadCellName, Cell, CellSet, Size};
pub use game::{Game, NotationError};
pub use line::Line;
pub use position::{IllegalMove, MoveError, Outcome, Position};
pub use side::{PerSide, Side};
pub use slicing::Slicing;
pub use text::{LONGEST_TEXT, TextError};

#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
