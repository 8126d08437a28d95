//! What the board may show to help: none of it is part of the game.

use crate::rules::{Cell, CellSet};

/// What a move is worth to the side that would make it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    Wins,
    Draws,
    Loses,
    /// Not proved. From 0 for a loss to 1 for a win.
    Guess(f32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aids {
    /// Whether the cell that is pointed at shows its open lines.
    pub open_lines: bool,
    pub threats: bool,
    pub cell_names: bool,
    /// The moves so far, if they are to be numbered.
    pub numbered: Vec<Cell>,
    /// Cells that a hint or a lesson points out.
    pub marked: CellSet,
    /// Moves to come, beginning with the side to move.
    pub ghosts: Vec<Cell>,
    pub shades: Vec<(Cell, Shade)>,
}
