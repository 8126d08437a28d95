//! The top of a mode's panel: its title, and the way out.

use std::cell::RefCell;

use gtk::prelude::*;
use ttt3d_app::Input;

use crate::ui::sender::Sender;
use crate::ui::widgets::{hbox, panel_button, set_button_label, show_text, text, vbox};

pub struct Heading {
    row: gtk::Box,
    title: gtk::Label,
    exit: gtk::Button,
    /// Of the widgets below it, in a wide panel.
    order: RefCell<Vec<gtk::Widget>>,
}

impl Heading {
    pub fn new(sender: &Sender) -> Heading {
        let (title, exit) = (text("mode-title"), panel_button());
        exit.set_valign(gtk::Align::Center);
        sender.on_click(&exit, || Input::Back);
        Heading { row: hbox(8, &[title.upcast_ref(), exit.upcast_ref()]), title, exit, order: RefCell::default() }
    }

    /// A whole panel, with these widgets below the heading.
    pub fn above(&self, widgets: &[&gtk::Widget]) -> gtk::Box {
        self.order.replace(widgets.iter().copied().cloned().collect());
        let panel = vbox(8, widgets);
        panel.prepend(&self.row);
        panel
    }

    /// A narrow panel shows only its top without scrolling, so there `leading` goes before the rest.
    pub fn arrange(&self, is_narrow: bool, leading: &[&gtk::Widget]) {
        let leading = if is_narrow { leading } else { &[] };
        let order = self.order.borrow();
        let widgets = leading.iter().copied().chain(order.iter().filter(|widget| !leading.contains(widget)));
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
