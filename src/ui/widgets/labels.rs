//! Making and filling labels.

use gtk::prelude::*;

/// Makes a label that wraps, even within a long path, rather than widen its window.
pub fn wrapping_label() -> gtk::Label {
    gtk::Label::builder()
        .xalign(0.0)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .max_width_chars(1)
        // Stacked accents in a name reach far beyond their line.
        .overflow(gtk::Overflow::Hidden)
        .hexpand(true)
        .build()
}

/// Makes an empty paragraph with a style class.
pub fn text(class: &str) -> gtk::Label {
    let label = wrapping_label();
    label.add_css_class(class);
    label
}

pub fn centred(class: &str) -> gtk::Label {
    let label = text(class);
    label.set_xalign(0.5);
    label.set_justify(gtk::Justification::Center);
    label
}

/// Sets the label's text, or hides the label if the text is empty.
pub fn show_text(label: &gtk::Label, text: &str) {
    label.set_visible(!text.is_empty());
    // Setting the same text again would have a screen reader repeat it.
    if label.text() != text {
        label.set_text(text);
    }
}

/// Words a time that is given in seconds since 1970. `format` is as for `strftime`.
pub fn local_date(seconds: i64, format: &str) -> String {
    glib::DateTime::from_unix_local(seconds).and_then(|time| time.format(format)).unwrap_or_default().into()
}

/// Gives the tick that follows the title of a task that is done.
pub fn tick_if(is_done: bool) -> &'static str {
    if is_done { " ✓" } else { "" }
}
