//! The board: paints a scene, and tells which cell the player picks.
//!
//! An invisible button lies over each cell, to hold the keyboard focus and to give screen readers
//! something to name and press. The pointer passes through the buttons, because a click is decided
//! by the layout's circles.

mod animation;
mod content;
mod keys;
mod look;
mod pointer;
mod renderer;
mod ticking;
pub mod tools;
mod turning;
mod widget;

pub use content::Content;
use gtk::subclass::prelude::*;
pub use look::{BoardLook, TintedSkin};
pub use widget::BoardWidget;

use super::sender::Sender;
use super::widgets::pixel_grid;

impl BoardWidget {
    pub fn new(sender: &Sender) -> BoardWidget {
        let board = BoardWidget::sending_to(sender);
        pointer::attach(&board);
        keys::attach(&board);
        turning::attach(&board);
        pixel_grid::redraw_on_change(&board);
        board
    }

    pub fn show(&self, content: Content) {
        // A table's countdown changes every second, and the board need not be painted for that.
        if self.imp().content.borrow().as_ref() != Some(&content) {
            self.animate_towards(&content);
            self.set_content(content);
        }
    }
}
