//! What the board shows at one moment.

use ttt3d_core::rules::{Cell, CellSet, PerSide, Position, Side};
use ttt3d_skin::Role;

use super::{Aids, Arriving};

pub const PREVIEW_OPACITY: f64 = 0.45;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub pieces: PerSide<Role>,
    pub last_move: Option<Cell>,
    /// While the last move settles.
    pub arriving: Option<Arriving>,
    /// Where the side to move would play.
    pub preview: Option<Cell>,
    /// The keyboard's cell.
    pub cursor: Option<Cell>,
    /// As much of a cell's name as has been typed.
    pub typed: String,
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
            arriving: None,
            preview: None,
            cursor: None,
            typed: String::new(),
            hidden: CellSet::default(),
            pointed_at: None,
            aids: Aids::default(),
        }
    }

    pub fn piece_of(&self, side: Side) -> Role {
        self.pieces[side]
    }

    /// The piece that the side to move would play.
    pub fn next_piece(&self) -> Role {
        self.piece_of(Side::of_move(self.position.occupied().len()))
    }

    /// What to draw on a cell, from the bottom up, each with its opacity.
    pub fn pictures_at(&self, cell: Cell) -> impl Iterator<Item = (Role, f64)> {
        let owner = self.position.owner(cell).filter(|_| !self.hidden.contains(cell));
        let is_imagined = self.aids.diagram.mistake == Some(cell) && self.position.owner(cell).is_none();
        let solid = (owner.map_or(Role::None, |side| self.piece_of(side)), 1.0);
        std::iter::once(solid).chain(is_imagined.then(|| (self.next_piece(), PREVIEW_OPACITY)))
    }
}
