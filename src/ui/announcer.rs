//! Tells a screen reader what has happened.
//!
//! GTK 4.8 has no call for that. But a screen reader speaks a change to the description of
//! whatever has the focus.

use std::cell::RefCell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;

#[derive(Default)]
pub struct Announcer {
    said: RefCell<String>,
    /// The widget whose description holds the last news.
    described: glib::WeakRef<gtk::Widget>,
}

impl Announcer {
    pub fn new(window: &gtk::ApplicationWindow) -> Rc<Announcer> {
        let announcer = Rc::new(Announcer::default());
        // Old news must not be read out again when the focus comes back.
        window.connect_focus_widget_notify(clone!(
            #[weak]
            announcer,
            move |_| announcer.clear_description()
        ));
        announcer
    }

    pub fn say(&self, window: &gtk::ApplicationWindow, news: &str) {
        let said_before = self.said.replace(news.to_owned());
        if said_before != news {
            self.tell(window, news);
        }
    }

    /// Answers a question of the user's. The news is not said again afterwards.
    pub fn tell(&self, window: &gtk::ApplicationWindow, answer: &str) {
        if let Some(focus) = GtkWindowExt::focus(window) {
            focus.update_property(&[gtk::accessible::Property::Description(answer)]);
            self.described.set(Some(&focus));
        }
    }

    fn clear_description(&self) {
        if let Some(widget) = self.described.upgrade() {
            widget.reset_property(gtk::AccessibleProperty::Description);
        }
        self.described.set(None);
    }
}
