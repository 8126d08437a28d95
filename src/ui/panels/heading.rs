//! The top of a mode's panel: its title, and the way out.

use std::cell::RefCell;

use gtk::prelude::*;
use ttt3d_app::Input;
use ttt3d_core::series::Identity;

use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{hbox, panel_button, set_button_label, show_text, text, vbox};
use crate::wording;

pub struct Heading {
    row: gtk::Box,
    title: gtk::Label,
    exit: gtk::Button,
    /// The widgets below the heading, in the order that they have in a wide panel.
    below: RefCell<Vec<gtk::Widget>>,
}

impl Heading {
    pub fn new(sender: &Sender) -> Heading {
        let title = text("mode-title");
        title.set_wrap(false);
        title.set_ellipsize(gtk::pango::EllipsizeMode::End);
        let exit = panel_button();
        exit.set_valign(gtk::Align::Center);
        sender.on_click(&exit, || Input::Back);
        let row = hbox(8, &[title.upcast_ref(), exit.upcast_ref()]);
        Heading { row, title, exit, below: RefCell::default() }
    }

    /// Makes a whole panel, with these widgets below the heading.
    pub fn above(&self, widgets: &[&gtk::Widget]) -> gtk::Box {
        self.below.replace(widgets.iter().map(|&widget| widget.clone()).collect());
        let panel = vbox(8, widgets);
        panel.prepend(&self.row);
        panel
    }

    /// A narrow panel shows only its top without scrolling, so there `leading` goes before the rest.
    pub fn arrange(&self, is_narrow: bool, leading: &[&gtk::Widget]) {
        let Some(panel) = self.row.parent() else { return };
        let leading = if is_narrow { leading } else { &[] };
        let below = self.below.borrow();
        let rest = below.iter().filter(|widget| !leading.contains(widget));
        let mut previous = self.row.upcast_ref::<gtk::Widget>();
        for widget in leading.iter().copied().chain(rest) {
            if widget.prev_sibling().as_ref() != Some(previous) {
                widget.insert_after(&panel, Some(previous));
            }
            previous = widget;
        }
    }

    /// Says whose lessons or puzzles these are, if that person has a name.
    pub fn draw_for(&self, title: String, person: &Identity) {
        let name = (!person.given_name().is_empty()).then(|| wording::game::player(person));
        self.draw(&wording::text::facts([title].into_iter().chain(name)), &tr!("_Back"));
    }

    pub fn draw(&self, title: &str, exit: &str) {
        show_text(&self.title, title);
        set_button_label(&self.exit, exit);
    }
}
