//! The table's announcements, the newest at the bottom.

use gtk::prelude::*;
use ttt3d_app::TableSession;

use crate::i18n::tr;
use crate::ui::widgets::{children, name_without_mnemonic, vbox, wrapping_label};
use crate::wording::table as words;

pub struct LogPanel {
    scroller: gtk::ScrolledWindow,
    /// A label for each, so that a new line does not lay out the old ones again.
    lines: gtk::Box,
}

impl LogPanel {
    pub fn new() -> LogPanel {
        let lines = vbox(0, &[]);
        lines.add_css_class("log");
        let scroller = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).child(&lines);
        let scroller = scroller.min_content_height(40).vexpand(true).build();
        let [for_change, for_scroll] = [(); 2].map(|()| lines.clone());
        scroller.vadjustment().connect_changed(move |position| {
            // GTK is placing the text just now, and would not see the change.
            let (position, lines) = (position.clone(), for_change.clone());
            glib::idle_add_local_once(move || {
                position.set_value(position.upper());
                hide_cut_lines(&lines, &position);
            });
        });
        scroller.vadjustment().connect_value_changed(move |position| hide_cut_lines(&for_scroll, position));
        LogPanel { scroller, lines }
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

/// Half a line of text looks like a fault.
fn hide_cut_lines(lines: &gtk::Box, position: &gtk::Adjustment) {
    for line in children(lines.upcast_ref()) {
        let (top, height) =
            (f64::from(line.allocation().y()) - position.value(), f64::from(line.allocation().height()));
        let is_whole = top >= -1.0 && top + height <= position.page_size() + 1.0;
        line.set_opacity(if is_whole || height > position.page_size() { 1.0 } else { 0.0 });
    }
}
