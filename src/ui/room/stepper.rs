//! A place in a list, between buttons for the previous and the next.

use std::rc::Rc;

use gtk::prelude::*;

use crate::ui::{centred, hbox, icon_button, on_click, set_tip, show_text};

pub struct Stepper {
    pub row: gtk::Box,
    place: gtk::Label,
    buttons: [gtk::Button; 2],
}

impl Stepper {
    pub fn new() -> Stepper {
        let (place, buttons) = (centred("heading"), ["go-previous-symbolic", "go-next-symbolic"].map(icon_button));
        Stepper {
            row: hbox(2, &[buttons[0].upcast_ref(), place.upcast_ref(), buttons[1].upcast_ref()]),
            place,
            buttons,
        }
    }

    /// `step` is given -1 or 1.
    pub fn connect<O: 'static>(&self, owner: &Rc<O>, step: fn(&Rc<O>, isize)) {
        for (button, by) in self.buttons.iter().zip([-1, 1]) {
            on_click(button, owner, move |owner| step(owner, by));
        }
    }

    /// The buttons' names, and whether each leads anywhere.
    pub fn show(&self, place: &str, tips: [String; 2], are_possible: [bool; 2]) {
        show_text(&self.place, place);
        for ((button, tip), is_possible) in self.buttons.iter().zip(tips).zip(are_possible) {
            set_tip(button, &tip);
            button.set_sensitive(is_possible);
        }
    }
}
