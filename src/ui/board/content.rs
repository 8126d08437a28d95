//! What the board widget is given to show.

use ttt3d_app::scene::Scene;
use ttt3d_app::{Arrival, BoardView};
use ttt3d_core::rules::{Cell, PerSide, Size};

use super::look::BoardLook;
use crate::wording::game as words;

#[derive(PartialEq)]
pub struct Content {
    pub look: BoardLook,
    pub scene: Scene,
    /// Whether pointing at an empty cell previews a piece.
    pub accepts_move: bool,
    /// Whether a click leads on, rather than make a move.
    pub proceeds: bool,
    /// Whether Left and Right step through a forced win, rather than move the cursor.
    pub is_playback: bool,
    pub is_busy: bool,
    pub has_animations: bool,
    /// Whether a first click only chooses a cell.
    pub confirms_moves: bool,
    pub arrival: Option<Arrival>,
    /// The accessible names, in cell order.
    pub cell_names: Vec<String>,
}

impl Content {
    pub fn of(board: &BoardView, look: BoardLook, names: &PerSide<String>) -> Content {
        let scene = match &board.placement {
            Some(placement) => Scene::of(placement.picture(), board.lineup.pieces),
            None => Scene {
                last_move: board.game.moves().last().copied(),
                aids: board.aids.clone(),
                hidden: board.hidden,
                ..Scene::of(*board.game.position(), board.lineup.pieces)
            },
        };
        let name = |cell| words::cell(&scene.position, names, cell, scene.aids.diagram.value_of(cell));
        Content {
            look,
            cell_names: scene.position.size().cells().map(name).collect(),
            scene,
            accepts_move: board.accepts_move,
            proceeds: board.proceeds,
            is_playback: board.playback.is_some(),
            is_busy: board.is_busy,
            has_animations: board.has_animations,
            confirms_moves: board.confirms_moves,
            arrival: board.arrival,
        }
    }

    pub(super) fn size(&self) -> Size {
        self.scene.position.size()
    }

    pub(super) fn is_playable(&self, cell: Cell) -> bool {
        self.accepts_move && self.scene.position.empty_cells().contains(cell)
    }
}
