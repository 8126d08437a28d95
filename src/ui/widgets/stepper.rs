//! A place in a list, between buttons for the previous and the next.

use gtk::prelude::*;
use ttt3d_app::Input;

use super::{centred, hbox, icon_button, name_icon_button, show_text};
use crate::ui::sender::Sender;

pub struct Stepper {
    pub row: gtk::Box,
    place: gtk::Label,
    previous: gtk::Button,
    next: gtk::Button,
}

/// What a [`Stepper`] shows.
pub struct StepperContent {
    pub place: String,
    pub previous_tip: String,
    pub next_tip: String,
    pub has_previous: bool,
    pub has_next: bool,
}

impl Stepper {
    /// `step` is given -1 or 1.
    pub fn new(sender: &Sender, step: fn(isize) -> Input) -> Stepper {
        let place = centred("heading");
        let previous = icon_button("go-previous-symbolic");
        let next = icon_button("go-next-symbolic");
        sender.on_click(&previous, move || step(-1));
        sender.on_click(&next, move || step(1));
        let row = hbox(2, &[previous.upcast_ref(), place.upcast_ref(), next.upcast_ref()]);
        Stepper { row, place, previous, next }
    }

    pub fn draw(&self, content: StepperContent) {
        show_text(&self.place, &content.place);
        name_icon_button(&self.previous, &content.previous_tip);
        self.previous.set_sensitive(content.has_previous);
        name_icon_button(&self.next, &content.next_tip);
        self.next.set_sensitive(content.has_next);
    }
}
