//! The desktop notification that calls a player back to the window.

use std::cell::Cell;
use std::rc::Rc;

use gtk::gio;
use gtk::prelude::*;

use super::widgets::weak_handler;
use crate::i18n::tr;
use crate::series::GameRecord;
use crate::wording::game as words;

const ID: &str = "turn";

pub struct TurnNotification {
    application: Option<gtk::Application>,
    is_out: Cell<bool>,
}

impl TurnNotification {
    pub fn new(window: &gtk::ApplicationWindow) -> Rc<TurnNotification> {
        // Without a session bus, GLib would complain and send nothing.
        let application = window.application().filter(|it| it.dbus_connection().is_some());
        let this = Rc::new(TurnNotification { application, is_out: Cell::new(false) });
        let withdraw = weak_handler(&this, |this, ()| this.withdraw());
        window.connect_is_active_notify(move |window| {
            if window.is_active() {
                withdraw(());
            }
        });
        this
    }

    /// Does nothing while one of the game's windows has the focus.
    pub fn send(&self, record: &GameRecord) {
        let windows = gtk::Window::list_toplevels();
        let has_focus = windows.iter().filter_map(|it| it.downcast_ref::<gtk::Window>()).any(GtkWindowExt::is_active);
        let Some(application) = self.application.as_ref().filter(|_| !has_focus) else { return };
        // Desktops read the body as markup, so the name goes in the title.
        let notification = gio::Notification::new(&words::record_status(record));
        notification.set_body(Some(&tr!("It is your turn at the Tic⁴ table.")));
        application.send_notification(Some(ID), &notification);
        self.is_out.set(true);
    }

    pub fn withdraw(&self) {
        if let Some(application) = self.application.as_ref().filter(|_| self.is_out.take()) {
            application.withdraw_notification(ID);
        }
    }
}
