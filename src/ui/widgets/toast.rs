//! A word of confirmation that goes away by itself.

use std::cell::Cell;
use std::time::Duration;

use gtk::Align;
use gtk::prelude::*;

use crate::ui::background::Task;

const SHOWN_FOR: Duration = Duration::from_secs(3);

pub struct Toast {
    label: gtk::Label,
    hiding: Cell<Option<Task>>,
}

impl Toast {
    pub fn on(overlay: &gtk::Overlay) -> Toast {
        let label = gtk::Label::builder()
            .css_classes(["toast"])
            .halign(Align::Center)
            .valign(Align::End)
            .wrap(true)
            .justify(gtk::Justification::Center)
            .can_target(false)
            .visible(false)
            .build();
        overlay.add_overlay(&label);
        Toast { label, hiding: Cell::default() }
    }

    pub fn show(&self, text: &str) {
        super::show_text(&self.label, text);
        let label = self.label.clone();
        self.hiding.set(Some(Task::after(SHOWN_FOR, move || label.set_visible(false))));
    }
}
