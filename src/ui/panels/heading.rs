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

    /// Puts these widgets of the panel next below the heading. A narrow panel shows only its top without scrolling.
    pub fn lead_with(&self, widgets: &[&gtk::Widget]) {
        let Some(panel) = self.row.parent() else { return };
        let mut above = self.row.upcast_ref::<gtk::Widget>();
        for widget in widgets {
            if widget.prev_sibling().as_ref() != Some(above) {
                widget.insert_after(&panel, Some(above));
            }
            above = widget;
        }
    }

    pub fn draw(&self, title: &str, exit: &str) {
        show_text(&self.title, title);
        set_button_label(&self.exit, exit);
    }
}
