//! The desktop notification that calls a player back to the window.

use std::cell::Cell;
use std::rc::Rc;

use gtk::gio;
use gtk::prelude::*;

use crate::i18n::tr;
use crate::series::GameRecord;
use crate::ui::weakly;
use crate::wording::game as words;

const ID: &str = "turn";

pub struct Summons {
    notice: Rc<Notice>,
    window: gtk::ApplicationWindow,
    on_focus: Option<glib::SignalHandlerId>,
}

struct Notice {
    app: Option<gtk::Application>,
    is_out: Cell<bool>,
}

impl Notice {
    fn withdraw(&self) {
        if let Some(app) = self.app.as_ref().filter(|_| self.is_out.take()) {
            app.withdraw_notification(ID);
        }
    }
}

impl Summons {
    pub fn new(window: &gtk::ApplicationWindow) -> Summons {
        // Without a session bus, GLib would complain and send nothing.
        let app = window.application().filter(|app| app.dbus_connection().is_some());
        let notice = Rc::new(Notice { app, is_out: Cell::new(false) });
        let withdraw = weakly(&notice, |notice, ()| notice.withdraw());
        let on_focus = window.connect_is_active_notify(move |window| {
            if window.is_active() {
                withdraw(());
            }
        });
        Summons { notice, window: window.clone(), on_focus: Some(on_focus) }
    }

    /// Does nothing while one of the game's windows has the focus.
    pub fn send(&self, bout: &GameRecord) {
        let windows = gtk::Window::list_toplevels();
        let has_focus = windows.iter().filter_map(|it| it.downcast_ref::<gtk::Window>()).any(GtkWindowExt::is_active);
        let Some(app) = self.notice.app.as_ref().filter(|_| !has_focus) else { return };
        // Desktops read the body as markup, so the name goes in the title.
        let notification = gio::Notification::new(&words::record_status(bout));
        notification.set_body(Some(&tr!("It is your turn at the Tic⁴ table.")));
        app.send_notification(Some(ID), &notification);
        self.notice.is_out.set(true);
    }

    pub fn withdraw(&self) {
        self.notice.withdraw();
    }
}

impl Drop for Summons {
    fn drop(&mut self) {
        self.on_focus.take().into_iter().for_each(|handler| self.window.disconnect(handler));
    }
}
