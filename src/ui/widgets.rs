//! Small helpers for building widgets and connecting them.

use std::rc::Rc;

use gtk::prelude::*;

/// A handler that does not keep its owner alive.
pub fn weakly<O, T, F: Fn(&Rc<O>, T)>(owner: &Rc<O>, handle: F) -> impl Fn(T) + use<O, T, F> {
    let weak = Rc::downgrade(owner);
    move |value| {
        if let Some(owner) = weak.upgrade() {
            handle(&owner, value);
        }
    }
}

pub fn children(widget: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> + use<> {
    std::iter::successors(widget.first_child(), WidgetExt::next_sibling)
}

/// GTK 4.8 would have a screen reader speak the underscore, and a button's label twice.
pub fn name_without_mnemonic(widget: &impl IsA<gtk::Accessible>, label: &str) {
    widget.reset_relation(gtk::AccessibleRelation::LabelledBy);
    widget.update_property(&[gtk::accessible::Property::Label(&label.replace('_', ""))]);
}

pub fn set_button_label(button: &gtk::Button, label: &str) {
    button.set_label(label);
    name_without_mnemonic(button, label);
}

pub fn button(label: &str) -> gtk::Button {
    let button = gtk::Button::builder().use_underline(true).build();
    set_button_label(&button, label);
    button
}

pub fn check_button(label: &str) -> gtk::CheckButton {
    let button = gtk::CheckButton::with_mnemonic(label);
    name_without_mnemonic(&button, label);
    button
}

/// Plain text that wraps, even within a long path, rather than widen its window.
pub fn paragraph() -> gtk::Label {
    gtk::Label::builder()
        .xalign(0.0)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .max_width_chars(1)
        .hexpand(true)
        .build()
}

/// As tall as a paragraph, up to a limit.
pub fn scrolling(paragraph: &gtk::Label, max_height: i32) -> gtk::ScrolledWindow {
    // The height is worked out for this width, not for the one that the paragraph gets.
    paragraph.set_max_width_chars(80);
    let scroller = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).child(paragraph);
    scroller.max_content_height(max_height).propagate_natural_height(true).hexpand(true).build()
}

/// Cairo fails only when memory runs out. The next frame tries again.
pub fn report_paint_failure(result: crate::paint::Result) {
    if let Err(error) = result {
        glib::g_warning!("ttt3d", "painting failed: {error}");
    }
}
