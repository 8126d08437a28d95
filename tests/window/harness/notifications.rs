//! Stands in for the desktop's notification service.

use std::sync::{Arc, Mutex};

use glib::variant::ToVariant;
use gtk::gio::{self, DBusCallFlags, DBusSendMessageFlags};

use super::accessible::DEFAULT_TIMEOUT;

const NAME: &str = "org.freedesktop.Notifications";
/// Every notification gets this id.
const ID: u32 = 1;

/// The title and the body of each notification.
pub type Notifications = Arc<Mutex<Vec<[String; 2]>>>;

pub fn collect(bus: &gio::DBusConnection) -> Notifications {
    let notifications = Notifications::default();
    let collected = notifications.clone();
    bus.add_filter(move |bus, message, is_incoming| {
        if !is_incoming || message.interface().is_none_or(|interface| interface != NAME) {
            return Some(message.clone());
        }
        let reply = message.new_method_reply();
        // A real service refuses a call whose arguments have other types.
        if message.member().unwrap() == "Notify" && message.signature() == "susssasa{sv}i" {
            let arguments = message.body().unwrap();
            let title = arguments.child_value(3).get().unwrap();
            let body = arguments.child_value(4).get().unwrap();
            collected.lock().unwrap().push([title, body]);
            reply.set_body(&(ID,).to_variant());
        }
        bus.send_message(&reply, DBusSendMessageFlags::NONE).unwrap();
        None
    });
    own_name(bus, NAME);
    notifications
}

pub fn click(bus: &gio::DBusConnection) {
    let click = (ID, "default").to_variant();
    bus.emit_signal(None, "/org/freedesktop/Notifications", NAME, "ActionInvoked", Some(&click)).unwrap();
}

pub fn own_name(bus: &gio::DBusConnection, name: &str) {
    const NO_FLAGS: u32 = 0;
    let daemon = "org.freedesktop.DBus";
    let request = (name, NO_FLAGS).to_variant();
    bus.call_sync(
        Some(daemon),
        "/",
        daemon,
        "RequestName",
        Some(&request),
        None,
        DBusCallFlags::NONE,
        DEFAULT_TIMEOUT,
        gio::Cancellable::NONE,
    )
    .unwrap();
}
