//! The table's announcements, the newest at the bottom.

use gtk::prelude::*;

use crate::app::TableSession;
use crate::i18n::tr;
use crate::ui::widgets::{children, name_without_mnemonic, vbox, wrapping_label};
use crate::wording::table as words;

pub struct Log {
    scroller: gtk::ScrolledWindow,
    /// A label for each, so that a new line does not lay out the old ones again.
    lines: gtk::Box,
}

impl Log {
    pub fn new() -> Log {
        let lines = vbox(0, &[]);
        lines.add_css_class("log");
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

    pub fn draw(&self, session: &TableSession) {
        let size = session.state().size;
        let wanted: Vec<String> = session.log().map(|line| words::log_line(line, size)).collect();
        let labels: Vec<gtk::Label> =
            children(self.lines.upcast_ref()).filter_map(|child| child.downcast().ok()).collect();
        let shown: Vec<String> = labels.iter().map(|label| label.text().into()).collect();
        let stale = (0..shown.len()).find(|&stale| wanted.starts_with(&shown[stale..])).unwrap_or(shown.len());
        labels[..stale].iter().for_each(|label| self.lines.remove(label));
        for line in &wanted[shown.len() - stale..] {
            let label = wrapping_label();
            label.set_text(line);
            self.lines.append(&label);
        }
        name_without_mnemonic(&self.scroller, &tr!("Announcements"));
    }
}
