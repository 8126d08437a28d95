//! The rules of the game: cells, lines, planes and positions.

mod cell;
mod diagram;
mod game;
mod line;
mod plane;
mod position;
mod side;
mod slicing;
mod symmetry;
mod text;

pub use cell::{BadCellName, Cell, CellSet, Size};
pub use diagram::Diagram;
pub use game::{Game, NotationError};
pub use line::{Line, LineKind};
pub use plane::{Edge, Plane, PlaneKind};
pub use position::{IllegalMove, MoveError, Outcome, Position};
pub use side::{PerSide, Side};
pub use slicing::Slicing;
pub use text::{LONGEST_TEXT, TextError};

#[cfg(any(test, feature = "samples"))]
pub mod samples;
#[cfg(test)]
mod tests;
