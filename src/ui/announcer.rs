//! Tells a screen reader what has happened.
//!
//! GTK 4.8 has no call for that. But a screen reader speaks a change to the description of
//! whatever has the focus.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;

use super::widgets::weak_handler;

#[derive(Default)]
pub struct Announcer {
    said: RefCell<String>,
    described: glib::WeakRef<gtk::Widget>,
}

impl Announcer {
    pub fn new(window: &gtk::ApplicationWindow) -> Rc<Announcer> {
        let this = Rc::new(Announcer::default());
        // Old news must not be read out again when the focus comes back.
        let forget = weak_handler(&this, |this, ()| {
            if let Some(widget) = this.described.upgrade() {
                widget.reset_property(gtk::AccessibleProperty::Description);
            }
            this.described.set(None);
        });
        window.connect_focus_widget_notify(move |_| forget(()));
        this
    }

    pub fn say(&self, window: &gtk::ApplicationWindow, news: &str) {
        if self.said.replace(news.to_owned()) != news
            && let Some(focus) = GtkWindowExt::focus(window)
        {
            focus.update_property(&[gtk::accessible::Property::Description(news)]);
            self.described.set(Some(&focus));
        }
    }
}
