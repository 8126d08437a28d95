//! Where each cell is on screen, what a click hits and what is to be shown. Nothing here draws.

mod blink;
mod geometry;
mod layout;

pub use blink::Blink;
pub use geometry::{Extent, Point};
pub use layout::{Layout, Spot};

use crate::rules::{Cell, CellSet, Position, Side};
use crate::skin::Role;

/// What the board shows at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    /// The picture of the side that moved first, then the other's.
    pub pieces: [Role; 2],
    pub last_move: Option<Cell>,
    /// Where the side to move would play.
    pub preview: Option<Cell>,
    /// The keyboard's cell.
    pub cursor: Option<Cell>,
    /// Pieces in the dark phase of a blink.
    pub hidden: CellSet,
}

impl Scene {
    pub fn of(position: Position, pieces: [Role; 2]) -> Scene {
        Scene { position, pieces, last_move: None, preview: None, cursor: None, hidden: CellSet::default() }
    }

    pub fn piece_of(&self, side: Side) -> Role {
        self.pieces[side as usize]
    }

    pub fn picture_at(&self, cell: Cell) -> Role {
        let owner = self.position.owner(cell).filter(|_| !self.hidden.has(cell));
        owner.map_or(Role::None, |side| self.piece_of(side))
    }
}

#[cfg(test)]
mod tests;
