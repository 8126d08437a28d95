//! What the board may show to help: none of it is part of the game.

use ttt3d_core::rules::{Cell, Diagram};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aids {
    /// Whether the cell that is pointed at shows its open lines.
    pub open_lines: bool,
    pub threats: bool,
    pub cell_names: bool,
    /// The moves so far, if they are to be numbered.
    pub numbered: Vec<Cell>,
    /// What the coach points out.
    pub diagram: Diagram,
}
