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
    /// How far the last move has settled, until it is at rest.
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
        let owner = self.position.owner(cell);
        let solid = match owner {
            Some(side) if !self.hidden.contains(cell) => self.piece_of(side),
            _ => Role::None,
        };
        let is_imagined = self.aids.diagram.mistake == Some(cell) && owner.is_none();
        let imagined = if is_imagined { Some((self.next_piece(), PREVIEW_OPACITY)) } else { None };
        std::iter::once((solid, 1.0)).chain(imagined)
    }
}
