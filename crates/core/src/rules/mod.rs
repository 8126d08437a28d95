//! The rules of the game: cells, lines, planes and positions.

mod cell;
mod diagram;
mod game;
mod line;
mod placement;
mod plane;
mod position;
mod side;
mod slicing;
mod symmetry;
mod text;
mod variations;

pub use cell::{BadCellName, Cell, CellSet, Size};
pub use diagram::{Diagram, MoveValue};
pub use game::{Game, NotationError};
pub use line::{Line, LineKind};
pub use placement::{Impossible, Placement};
pub use plane::{Edge, Plane, PlaneKind};
pub use position::{IllegalMove, MoveError, Outcome, Position};
pub use side::{PerSide, Side};
pub use slicing::Slicing;
pub use text::{LONGEST_TEXT, TextError};
pub use variations::Variations;

#[cfg(any(test, feature = "samples"))]
pub mod samples;
#[cfg(test)]
mod tests;
