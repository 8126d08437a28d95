//! A button that opens a short list of other buttons.

use gtk::prelude::*;

use super::boxes::vbox;

/// Each item closes the menu before its own handlers run, if those are connected afterwards.
pub fn menu_button(items: &[gtk::Button]) -> gtk::MenuButton {
    let list = vbox(0, &items.iter().map(Cast::upcast_ref).collect::<Vec<_>>());
    list.add_css_class("button-menu");
    let popover = gtk::Popover::builder().child(&list).has_arrow(false).build();
    for item in items {
        item.add_css_class("flat");
        if let Some(label) = item.first_child() {
            label.set_halign(gtk::Align::Start);
        }
        item.connect_clicked(glib::clone!(
            #[weak]
            popover,
            move |_| popover.popdown()
        ));
    }
    gtk::MenuButton::builder().popover(&popover).build()
}
