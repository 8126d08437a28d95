//! The table's announcements, the newest at the bottom.

use gtk::prelude::*;

use crate::i18n::tr;
use crate::session::sitting::Sitting;
use crate::ui::{name_without_mnemonic, show_text, text};
use crate::wording::table as words;

pub struct Log {
    scroller: gtk::ScrolledWindow,
    lines: gtk::Label,
}

impl Log {
    pub fn new() -> Log {
        let lines = text("log");
        lines.set_yalign(0.0);
        let scroller = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).child(&lines);
        let scroller = scroller.min_content_height(56).vexpand(true).css_classes(["well"]).build();
        scroller.vadjustment().connect_changed(|position| {
            // GTK is placing the text just now, and would not see the change.
            let position = position.clone();
            glib::idle_add_local_once(move || position.set_value(position.upper()));
        });
        Log { scroller, lines }
    }

    pub fn widget(&self) -> &gtk::Widget {
        self.scroller.upcast_ref()
    }

    pub fn show(&self, sitting: &Sitting) {
        let size = sitting.state().size;
        show_text(&self.lines, &sitting.log().map(|line| words::log_line(line, size)).collect::<Vec<_>>().join("\n"));
        name_without_mnemonic(&self.scroller, &tr!("Announcements"));
    }
}
