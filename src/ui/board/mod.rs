//! The board: paints a scene, and tells which cell the player picks.
//!
//! An invisible button lies over each cell, to hold the keyboard focus and to give screen readers
//! something to name and press. The pointer passes through the buttons, because a click is decided
//! by the layout's circles.

mod content;
mod input;
mod surface;
pub mod tools;
mod turning;
mod widget;

pub use content::Content;
pub use surface::{Look, tint};
pub use widget::Board;

use super::sender::Sender;

impl Board {
    pub fn new(sender: &Sender) -> Board {
        let board = Board::sending_to(sender);
        input::attach(&board);
        turning::attach(&board);
        board
    }
}
