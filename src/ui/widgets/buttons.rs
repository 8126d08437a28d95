//! Making and labelling buttons.

use gtk::prelude::*;

use super::any_widget::{name_without_mnemonic, set_tooltip};

pub fn button(label: &str) -> gtk::Button {
    let button = gtk::Button::builder().use_underline(true).build();
    set_button_label(&button, label);
    button
}

pub fn check_button(label: &str) -> gtk::CheckButton {
    let button = gtk::CheckButton::builder().use_underline(true).build();
    set_check_label(&button, label);
    button
}

/// Makes a button that leaves the keyboard's focus on the board when it is clicked.
pub fn panel_button() -> gtk::Button {
    gtk::Button::builder().use_underline(true).focus_on_click(false).build()
}

/// Makes a button that shows only an icon. It must be named with [`name_icon_button`].
pub fn icon_button(icon: &str) -> gtk::Button {
    gtk::Button::builder().icon_name(icon).focus_on_click(false).build()
}

/// Names a control that shows only an icon.
pub fn name_icon_button(widget: &impl IsA<gtk::Widget>, tip: &str) {
    set_tooltip(widget, tip);
    name_without_mnemonic(widget, tip);
}

pub fn set_button_label(button: &gtk::Button, label: &str) {
    if button.label().as_deref() != Some(label) {
        button.set_label(label);
        name_without_mnemonic(button, label);
    }
}

pub fn set_check_label(button: &gtk::CheckButton, label: &str) {
    if button.label().as_deref() != Some(label) {
        button.set_label(Some(label));
        name_without_mnemonic(button, label);
    }
}

pub fn set_menu_label(button: &gtk::MenuButton, label: &str) {
    if button.label().as_deref() != Some(label) {
        button.set_label(label);
        name_without_mnemonic(button, label);
    }
}

/// Labels the button, or hides it if there is no label.
pub fn show_button(button: &gtk::Button, label: Option<String>) {
    button.set_visible(label.is_some());
    let Some(label) = label else { return };
    set_button_label(button, &label);
    // A long label must not widen the panel.
    const LONGEST_LINE: i32 = 24;
    if let Some(text) = button.child().and_downcast::<gtk::Label>() {
        text.set_wrap(true);
        text.set_wrap_mode(gtk::pango::WrapMode::WordChar);
        text.set_max_width_chars(LONGEST_LINE);
        text.set_overflow(gtk::Overflow::Hidden);
        text.set_justify(gtk::Justification::Center);
    }
}
