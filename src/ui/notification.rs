//! Calls a player back to the window: in its title, and with a desktop notification.
//!
//! It speaks to the notification service itself. GNOME drops a `GNotification` from a program that is not installed,
//! and a click on one would start a second window.

use std::cell::{Cell, OnceCell};
use std::collections::HashMap;
use std::rc::Rc;

use glib::Variant;
use gtk::gio;
use gtk::prelude::*;
use ttt3d_app::Notification;

use super::widgets::weak_handler;
use crate::i18n::tr;
use crate::wording;

/// Its bus name, and its interface too.
const SERVICE: &str = "org.freedesktop.Notifications";
const PATH: &str = "/org/freedesktop/Notifications";

pub struct Notifier {
    window: gtk::ApplicationWindow,
    bus: Option<gio::DBusConnection>,
    is_out: Cell<bool>,
    /// The service's number for the notification, once it has answered.
    id: Cell<Option<u32>>,
    clicks: OnceCell<gio::SignalSubscription>,
}

impl Notifier {
    pub fn new(window: &gtk::ApplicationWindow) -> Rc<Notifier> {
        let (bus, (is_out, id, clicks)) =
            (window.application().and_then(|it| it.dbus_connection()), Default::default());
        let this = Rc::new(Notifier { window: window.clone(), bus, is_out, id, clicks });
        let withdraw = weak_handler(&this, |this, ()| this.withdraw());
        window.connect_is_active_notify(move |window| {
            if window.is_active() {
                withdraw(());
            }
        });
        this
    }

    /// Does nothing while one of the game's windows has the focus.
    pub fn send(self: &Rc<Self>, notification: &Notification) {
        let windows = gtk::Window::list_toplevels();
        if windows.iter().filter_map(|it| it.downcast_ref::<gtk::Window>()).any(GtkWindowExt::is_active) {
            return;
        }
        let ([title, body], program) = (wording::table::notification(notification), wording::program_name());
        self.window.set_title(Some(&format!("● {title} – {program}")));
        self.is_out.set(true);
        let Some(bus) = &self.bus else { return };
        self.clicks.get_or_init(|| self.listen(bus));

        let app_id = self.window.application().and_then(|it| it.application_id()).unwrap_or_default();
        let (actions, hints) =
            (vec!["default".into(), tr!("Show the table")], HashMap::from([("desktop-entry", app_id.to_variant())]));
        let request = (program, self.id.get().unwrap_or(0), app_id.as_str(), title, body, actions, hints, -1);
        let (reply, note_id) = (call(bus, "Notify", request.into()), weak_handler(self, Notifier::note_id));
        glib::spawn_future_local(async move { note_id(reply.await.and_then(|it| it.try_child_get(0).ok()?)) });
    }

    pub fn withdraw(&self) {
        if self.is_out.take() {
            self.window.set_title(Some(&wording::program_name()));
        }
        if let Some((bus, id)) = self.bus.as_ref().zip(self.id.take()) {
            glib::spawn_future_local(call(bus, "CloseNotification", (id,).into()));
        }
    }

    fn note_id(self: &Rc<Self>, id: Option<u32>) {
        self.id.set(id);
        if !self.is_out.get() {
            self.withdraw();
        }
    }

    fn listen(self: &Rc<Self>, bus: &gio::DBusConnection) -> gio::SignalSubscription {
        let hear = weak_handler(self, |this, (member, (id, text)): (String, (u32, String))| match member.as_str() {
            _ if this.id.get() != Some(id) => {}
            // It comes first, and lets the window take the focus.
            "ActivationToken" => this.window.set_startup_id(&text),
            "ActionInvoked" => this.window.present(),
            _ => {}
        });
        bus.subscribe_to_signal(
            Some(SERVICE),
            Some(SERVICE),
            None,
            Some(PATH),
            None,
            gio::DBusSignalFlags::NONE,
            move |signal| {
                if let Some(parameters) = signal.parameters.get() {
                    hear((signal.signal_name.to_owned(), parameters));
                }
            },
        )
    }
}

/// Nothing where there is no service.
fn call(bus: &gio::DBusConnection, member: &str, arguments: Variant) -> impl Future<Output = Option<Variant>> + use<> {
    let reply =
        bus.call_future(Some(SERVICE), PATH, SERVICE, member, Some(&arguments), None, gio::DBusCallFlags::NONE, -1);
    async move { reply.await.ok() }
}
