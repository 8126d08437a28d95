//! Helpers for a widget of any kind.

use gtk::prelude::*;

use crate::wording::text::without_mnemonic;

pub fn children(widget: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> + use<> {
    std::iter::successors(widget.first_child(), WidgetExt::next_sibling)
}

/// Names a widget for screen readers. Left to itself, GTK 4.8 has them speak the underscore, and a button's label
/// twice.
pub fn name_without_mnemonic(widget: &impl IsA<gtk::Widget>, label: &str) {
    let widget = widget.as_ref();
    // It is the button inside these that takes the focus.
    if widget.is::<gtk::MenuButton>() || widget.is::<gtk::DropDown>() || widget.is::<gtk::ColorButton>() {
        for button in children(widget).filter(ObjectExt::is::<gtk::Button>) {
            name_without_mnemonic(&button, label);
        }
    }
    widget.reset_relation(gtk::AccessibleRelation::LabelledBy);
    widget.update_property(&[gtk::accessible::Property::Label(&without_mnemonic(label))]);
}

pub fn set_tooltip(widget: &impl IsA<gtk::Widget>, tip: &str) {
    // Setting the same tooltip again would have GTK ask the X server where the pointer is.
    if widget.tooltip_text().unwrap_or_default() != tip {
        widget.set_tooltip_text(Some(tip));
    }
}

pub fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, is_set: bool) {
    if is_set {
        widget.add_css_class(class);
    } else {
        widget.remove_css_class(class);
    }
}
