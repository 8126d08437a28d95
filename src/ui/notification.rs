//! Calls a player back to the window: in its title, and with a desktop notification.
//!
//! It speaks to the notification service itself. GNOME drops a `GNotification` from a program that is not installed,
//! and a click on one would start a second window.

use std::cell::{Cell, OnceCell};
use std::collections::HashMap;
use std::rc::Rc;

use glib::{Variant, clone};
use gtk::gio;
use gtk::prelude::*;
use ttt3d_app::Notification;

use crate::i18n::tr;
use crate::wording;
use crate::wording::table::NotificationText;

/// The service has this name both on the bus and for its interface.
const SERVICE: &str = "org.freedesktop.Notifications";
const PATH: &str = "/org/freedesktop/Notifications";
/// This leaves a time limit to the service, or to the bus.
const DEFAULT_TIMEOUT: i32 = -1;

pub struct Notifier {
    window: gtk::ApplicationWindow,
    bus: Option<gio::DBusConnection>,
    /// A notification has been sent, and not withdrawn.
    is_shown: Cell<bool>,
    /// The service's number for the notification, once it has answered.
    id: Cell<Option<u32>>,
    clicks: OnceCell<gio::SignalSubscription>,
}

impl Notifier {
    pub fn new(window: &gtk::ApplicationWindow) -> Rc<Notifier> {
        let notifier = Rc::new(Notifier {
            window: window.clone(),
            bus: window.application().and_then(|application| application.dbus_connection()),
            is_shown: Cell::default(),
            id: Cell::default(),
            clicks: OnceCell::new(),
        });
        window.connect_is_active_notify(clone!(
            #[weak]
            notifier,
            move |window| {
                if window.is_active() {
                    notifier.withdraw();
                }
            }
        ));
        notifier
    }

    /// Does nothing while one of the game's windows has the focus.
    pub fn send(self: &Rc<Self>, notification: &Notification) {
        if is_any_window_active() {
            return;
        }
        let text = wording::table::notification(notification);
        self.window.set_title(Some(&format!("● {} – {}", text.title, wording::program_name())));
        self.is_shown.set(true);
        let Some(bus) = &self.bus else { return };
        self.clicks.get_or_init(|| self.listen(bus));

        let reply = call(bus, "Notify", self.arguments_to_notify(text));
        glib::spawn_future_local(clone!(
            #[weak(rename_to = notifier)]
            self,
            async move {
                let id = reply.await.and_then(|reply| reply.try_child_get(0).ok()?);
                notifier.note_id(id);
            }
        ));
    }

    pub fn withdraw(&self) {
        if self.is_shown.take() {
            self.window.set_title(Some(&wording::program_name()));
        }
        if let Some(id) = self.id.take()
            && let Some(bus) = &self.bus
        {
            glib::spawn_future_local(call(bus, "CloseNotification", (id,).into()));
        }
    }

    fn arguments_to_notify(&self, NotificationText { title, body }: NotificationText) -> Variant {
        let application = self.window.application();
        let app_id = application.and_then(|application| application.application_id()).unwrap_or_default();
        let replaced_id = self.id.get().unwrap_or(0);
        let icon = app_id.as_str();
        // GNOME raises the window itself, but only for a notification without a default action. With one, the window
        // would need a token, which GNOME gives only to an installed program, and which GTK 4.8 drops.
        let is_gnome =
            std::env::var("XDG_CURRENT_DESKTOP").is_ok_and(|names| names.split(':').any(|name| name == "GNOME"));
        let actions = if is_gnome { Vec::new() } else { vec!["default".to_owned(), tr!("Show the table")] };
        let hints = HashMap::from([("desktop-entry", app_id.to_variant())]);
        // `into` would send the hints as plain strings, which a service refuses.
        (wording::program_name(), replaced_id, icon, title, body, actions, hints, DEFAULT_TIMEOUT).to_variant()
    }

    /// A notification that was withdrawn before the service answered can only be closed now.
    fn note_id(&self, id: Option<u32>) {
        self.id.set(id);
        if !self.is_shown.get() {
            self.withdraw();
        }
    }

    fn listen(self: &Rc<Self>, bus: &gio::DBusConnection) -> gio::SignalSubscription {
        bus.subscribe_to_signal(
            Some(SERVICE),
            Some(SERVICE),
            None,
            Some(PATH),
            None,
            gio::DBusSignalFlags::NONE,
            clone!(
                #[weak(rename_to = notifier)]
                self,
                move |signal| notifier.handle_signal(signal.signal_name, signal.parameters)
            ),
        )
    }

    fn handle_signal(&self, name: &str, parameters: &Variant) {
        let Some((id, text)) = parameters.get::<(u32, String)>() else { return };
        if self.id.get() != Some(id) {
            return;
        }
        match name {
            // The token comes before the action, and lets the window take the focus.
            "ActivationToken" => self.window.set_startup_id(&text),
            "ActionInvoked" => self.window.present(),
            _ => {}
        }
    }
}

fn is_any_window_active() -> bool {
    let windows = gtk::Window::list_toplevels();
    windows.iter().filter_map(|widget| widget.downcast_ref::<gtk::Window>()).any(GtkWindowExt::is_active)
}

/// Calls a method of the service. There is no reply where there is no service.
fn call(bus: &gio::DBusConnection, method: &str, arguments: Variant) -> impl Future<Output = Option<Variant>> + use<> {
    let flags = gio::DBusCallFlags::NONE;
    let reply = bus.call_future(Some(SERVICE), PATH, SERVICE, method, Some(&arguments), None, flags, DEFAULT_TIMEOUT);
    async move { reply.await.ok() }
}
