//! The top of a room's panel: its title, and the way out.

use std::rc::Rc;

use gtk::prelude::*;

use crate::ui::controller::Controller;
use crate::ui::{hbox, on_click, panel_button, set_button_label, show_text, text, vbox};

pub struct Heading {
    row: gtk::Box,
    title: gtk::Label,
    exit: gtk::Button,
}

impl Heading {
    pub fn new(controller: &Rc<Controller>) -> Heading {
        let (title, exit) = (text("room-title"), panel_button());
        exit.set_valign(gtk::Align::Center);
        on_click(&exit, controller, Controller::leave_room);
        Heading { row: hbox(8, &[title.upcast_ref(), exit.upcast_ref()]), title, exit }
    }

    /// A whole panel, with these widgets below the heading.
    pub fn above(&self, widgets: &[&gtk::Widget]) -> gtk::Box {
        let panel = vbox(8, widgets);
        panel.prepend(&self.row);
        panel.add_css_class("wide");
        panel
    }

    pub fn show(&self, title: &str, exit: &str) {
        show_text(&self.title, title);
        set_button_label(&self.exit, exit);
    }
}
