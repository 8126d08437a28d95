//! The table's announcements, the newest at the bottom.

use glib::clone;
use gtk::prelude::*;
use ttt3d_app::LogLine;
use ttt3d_core::rules::Size;

use crate::i18n::tr;
use crate::ui::widgets::{children, name_without_mnemonic, vbox, wrapping_label};
use crate::wording::table as words;

/// A line still counts as whole if so many pixels of it are cut off.
const CUT_TOLERANCE: f64 = 1.0;

pub struct LogPanel {
    scroller: gtk::ScrolledWindow,
    /// Each line has its own label, so that a new line does not lay out the old ones again.
    lines: gtk::Box,
}

impl LogPanel {
    pub fn new() -> LogPanel {
        let lines = vbox(0, &[]);
        lines.add_css_class("log");
        let scroller = gtk::ScrolledWindow::builder()
            .hscrollbar_policy(gtk::PolicyType::Never)
            .child(&lines)
            .min_content_height(40)
            .vexpand(true)
            .build();
        scroller.vadjustment().connect_changed(clone!(
            #[weak]
            lines,
            move |position| scroll_to_end_soon(lines, position.clone())
        ));
        scroller.vadjustment().connect_value_changed(clone!(
            #[weak]
            lines,
            move |position| hide_cut_lines(&lines, position)
        ));
        LogPanel { scroller, lines }
    }

    pub fn widget(&self) -> &gtk::Widget {
        self.scroller.upcast_ref()
    }

    pub fn draw<'a>(&self, log: impl Iterator<Item = &'a LogLine>, size: Size) {
        let wanted: Vec<String> = log.map(|line| words::log_line(line, size)).collect();
        let labels: Vec<gtk::Label> =
            children(self.lines.upcast_ref()).filter_map(|child| child.downcast().ok()).collect();
        let shown: Vec<String> = labels.iter().map(|label| label.text().into()).collect();

        // The log loses lines at the top and gains them at the bottom. The labels in between are kept.
        let stale_count = (0..shown.len()).find(|&count| wanted.starts_with(&shown[count..])).unwrap_or(shown.len());
        let kept_count = shown.len() - stale_count;
        for label in &labels[..stale_count] {
            self.lines.remove(label);
        }
        for line in &wanted[kept_count..] {
            let label = wrapping_label();
            label.set_text(line);
            self.lines.append(&label);
        }
        name_without_mnemonic(&self.scroller, &tr!("Announcements"));
    }
}

/// The scrolling has to wait, because GTK would not see it while it is placing the text.
fn scroll_to_end_soon(lines: gtk::Box, position: gtk::Adjustment) {
    glib::idle_add_local_once(move || {
        position.set_value(position.upper());
        hide_cut_lines(&lines, &position);
    });
}

/// Half a line of text looks like a fault.
fn hide_cut_lines(lines: &gtk::Box, position: &gtk::Adjustment) {
    for line in children(lines.upcast_ref()) {
        let top = f64::from(line.allocation().y()) - position.value();
        let height = f64::from(line.allocation().height());
        let is_whole = top >= -CUT_TOLERANCE && top + height <= position.page_size() + CUT_TOLERANCE;
        let never_fits = height > position.page_size();
        line.set_opacity(if is_whole || never_fits { 1.0 } else { 0.0 });
    }
}
