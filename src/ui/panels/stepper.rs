//! A place in a list, between buttons for the previous and the next.

use gtk::prelude::*;
use ttt3d_app::Input;

use crate::ui::sender::Sender;
use crate::ui::widgets::{centred, hbox, icon_button, name_icon_button, show_text};

pub struct Stepper {
    pub row: gtk::Box,
    place: gtk::Label,
    buttons: [gtk::Button; 2],
}

impl Stepper {
    /// `step` is given -1 or 1.
    pub fn new(sender: &Sender, step: fn(isize) -> Input) -> Stepper {
        let (place, buttons) = (centred("heading"), ["go-previous-symbolic", "go-next-symbolic"].map(icon_button));
        for (button, by) in buttons.iter().zip([-1, 1]) {
            sender.on_click(button, move || step(by));
        }
        Stepper {
            row: hbox(2, &[buttons[0].upcast_ref(), place.upcast_ref(), buttons[1].upcast_ref()]),
            place,
            buttons,
        }
    }

    /// The buttons' names, and whether each leads anywhere.
    pub fn draw(&self, place: &str, tips: [String; 2], are_possible: [bool; 2]) {
        show_text(&self.place, place);
        for ((button, tip), is_possible) in self.buttons.iter().zip(tips).zip(are_possible) {
            name_icon_button(button, &tip);
            button.set_sensitive(is_possible);
        }
    }
}
