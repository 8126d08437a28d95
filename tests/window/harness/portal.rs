//! Stands in for the desktop's settings portal, as far as the appearance goes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use glib::Variant;
use glib::variant::ToVariant;
use gtk::gio::{self, DBusSendMessageFlags};

const INTERFACE: &str = "org.freedesktop.portal.Settings";
const NAMESPACE: &str = "org.freedesktop.appearance";

pub struct Portal {
    bus: gio::DBusConnection,
    settings: Arc<Mutex<HashMap<&'static str, Variant>>>,
}

impl Portal {
    pub fn on(bus: &gio::DBusConnection) -> Portal {
        let settings = Arc::<Mutex<HashMap<_, Variant>>>::default();
        let answered = settings.clone();
        bus.add_filter(move |bus, message, is_incoming| {
            let is_read =
                message.interface().as_deref() == Some(INTERFACE) && message.member().as_deref() == Some("ReadAll");
            if !is_incoming || !is_read {
                return Some(message.clone());
            }
            let reply = message.new_method_reply();
            reply.set_body(&(HashMap::from([(NAMESPACE, answered.lock().unwrap().clone())]),).to_variant());
            bus.send_message(&reply, DBusSendMessageFlags::NONE).unwrap();
            None
        });
        super::notifications::own_name(bus, "org.freedesktop.portal.Desktop");
        Portal { bus: bus.clone(), settings }
    }

    /// For each key, 1 asks for what it names, and 0 is no preference.
    pub fn set(&self, key: &'static str, value: u32) {
        self.settings.lock().unwrap().insert(key, value.to_variant());
        let change = (NAMESPACE, key, value.to_variant()).to_variant();
        self.bus
            .emit_signal(None, "/org/freedesktop/portal/desktop", INTERFACE, "SettingChanged", Some(&change))
            .unwrap();
    }
}
