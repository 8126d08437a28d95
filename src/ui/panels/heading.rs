//! The top of a mode's panel: its title, and the way out.

use gtk::prelude::*;

use crate::app::Input;
use crate::ui::sender::Sender;
use crate::ui::widgets::{hbox, panel_button, set_button_label, show_text, text, vbox};

pub struct Heading {
    row: gtk::Box,
    title: gtk::Label,
    exit: gtk::Button,
}

impl Heading {
    pub fn new(sender: &Sender) -> Heading {
        let (title, exit) = (text("mode-title"), panel_button());
        exit.set_valign(gtk::Align::Center);
        sender.on_click(&exit, || Input::Back);
        Heading { row: hbox(8, &[title.upcast_ref(), exit.upcast_ref()]), title, exit }
    }

    /// A whole panel, with these widgets below the heading.
    pub fn above(&self, widgets: &[&gtk::Widget]) -> gtk::Box {
        let panel = vbox(8, widgets);
        panel.prepend(&self.row);
        panel
    }

    pub fn draw(&self, title: &str, exit: &str) {
        show_text(&self.title, title);
        set_button_label(&self.exit, exit);
    }
}
