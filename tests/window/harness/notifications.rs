//! Stands in for the desktop's notification service.

use std::sync::{Arc, Mutex};

use glib::variant::ToVariant;
use gtk::gio::{self, DBusCallFlags, DBusSendMessageFlags};

const NAME: &str = "org.freedesktop.Notifications";

/// Each title with its body.
pub type Notifications = Arc<Mutex<Vec<[String; 2]>>>;

pub fn collect(bus: &gio::DBusConnection) -> Notifications {
    let notifications = Notifications::default();
    let collected = notifications.clone();
    bus.add_filter(move |bus, message, is_incoming| {
        if !is_incoming || message.interface().is_none_or(|interface| interface != NAME) {
            return Some(message.clone());
        }
        let reply = message.new_method_reply();
        if message.member().unwrap() == "Notify" {
            collected.lock().unwrap().push([3, 4].map(|at| message.body().unwrap().child_value(at).get().unwrap()));
            reply.set_body(&(1_u32,).to_variant());
        }
        bus.send_message(&reply, DBusSendMessageFlags::NONE).unwrap();
        None
    });
    own_name(bus, NAME);
    notifications
}

pub fn click(bus: &gio::DBusConnection) {
    let click = (1_u32, "default").to_variant();
    bus.emit_signal(None, "/org/freedesktop/Notifications", NAME, "ActionInvoked", Some(&click)).unwrap();
}

pub fn own_name(bus: &gio::DBusConnection, name: &str) {
    let (daemon, request) = ("org.freedesktop.DBus", (name, 0_u32).to_variant());
    bus.call_sync(
        Some(daemon),
        "/",
        daemon,
        "RequestName",
        Some(&request),
        None,
        DBusCallFlags::NONE,
        -1,
        gio::Cancellable::NONE,
    )
    .unwrap();
}
