//! What the board widget is given to show.

use super::surface::Look;
use crate::app::BoardView;
use crate::rules::PerSide;
use crate::scene::Scene;
use crate::wording::game as words;

#[derive(PartialEq)]
pub struct Content {
    pub look: Look,
    pub scene: Scene,
    /// Whether pointing at an empty cell previews a piece.
    pub accepts_move: bool,
    /// Whether a click leads on, rather than make a move.
    pub proceeds: bool,
    pub is_busy: bool,
    /// The accessible names, in cell order.
    pub cell_names: Vec<String>,
}

impl Content {
    pub fn of(board: &BoardView, look: Look, names: &PerSide<String>) -> Content {
        let (position, last_move) = (*board.game.position(), board.game.moves().last().copied());
        Content {
            look,
            scene: Scene {
                last_move,
                aids: board.aids.clone(),
                hidden: board.hidden,
                ..Scene::of(position, board.lineup.pieces)
            },
            accepts_move: board.accepts_move,
            proceeds: board.proceeds,
            is_busy: board.is_busy,
            cell_names: position.size().cells().map(|cell| words::cell(&position, names, cell)).collect(),
        }
    }
}
