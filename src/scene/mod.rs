//! Where each cell is on screen, what a click hits and what is to be shown. Nothing here draws.

mod aids;
mod blink;
pub mod cube;
mod geometry;
mod layout;
mod skin;

pub use aids::{Aids, Shade};
pub use blink::Blink;
pub use geometry::{Extent, Point};
pub use layout::{Layout, Spot};
pub use skin::SkinLayout;

use crate::rules::{Cell, CellSet, PerSide, Position, Side};
use crate::skin::Role;

const PREVIEW_OPACITY: f64 = 0.45;

/// What the board shows at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub pieces: PerSide<Role>,
    pub last_move: Option<Cell>,
    /// Where the side to move would play.
    pub preview: Option<Cell>,
    /// The keyboard's cell.
    pub cursor: Option<Cell>,
    /// Pieces in the dark phase of a blink.
    pub hidden: CellSet,
    /// The cell under the pointer or the keyboard's cursor.
    pub pointed_at: Option<Cell>,
    pub aids: Aids,
}

impl Scene {
    pub fn of(position: Position, pieces: PerSide<Role>) -> Scene {
        Scene {
            position,
            pieces,
            last_move: None,
            preview: None,
            cursor: None,
            hidden: CellSet::default(),
            pointed_at: None,
            aids: Aids::default(),
        }
    }

    pub fn piece_of(&self, side: Side) -> Role {
        self.pieces[side]
    }

    /// What to draw on a cell, from the bottom up, each with its opacity.
    pub fn pictures_at(&self, cell: Cell) -> impl Iterator<Item = (Role, f64)> {
        let owner = self.position.owner(cell).filter(|_| !self.hidden.has(cell));
        let ahead =
            self.aids.ghosts.iter().position(|&ghost| ghost == cell).or((self.preview == Some(cell)).then_some(0));
        let faint = ahead.map(|ahead| Side::of_move(self.position.occupied().len() + ahead));
        let solid = (owner.map_or(Role::None, |side| self.piece_of(side)), 1.0);
        std::iter::once(solid).chain(faint.map(|side| (self.piece_of(side), PREVIEW_OPACITY)))
    }
}

#[cfg(test)]
mod tests;
