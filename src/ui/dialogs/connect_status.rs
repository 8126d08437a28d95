//! The line in the Host and Join dialogs that says how the attempt goes.

use gtk::prelude::*;

use crate::ui::widgets::{set_class, show_text, text};

#[derive(Clone)]
pub struct ConnectStatus {
    label: gtk::Label,
}

impl ConnectStatus {
    pub fn new() -> ConnectStatus {
        let label = text("body");
        label.set_visible(false);
        ConnectStatus { label }
    }

    pub fn widget(&self) -> &gtk::Widget {
        self.label.upcast_ref()
    }

    /// Says whether the line's dialog is still open.
    pub fn is_in_sight(&self) -> bool {
        self.label.root().is_some_and(|window| window.is_visible())
    }

    pub fn show_progress(&self, progress: &str) {
        show_text(&self.label, progress);
        set_class(&self.label, "reason", false);
    }

    pub fn show_error(&self, cause: &str) {
        show_text(&self.label, cause);
        set_class(&self.label, "reason", true);
    }
}
