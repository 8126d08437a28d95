//! Stands in for the desktop's settings portal, as far as the colour scheme goes.

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::SeqCst;

use glib::Variant;
use glib::variant::ToVariant;
use gtk::gio::{self, DBusSendMessageFlags};

const INTERFACE: &str = "org.freedesktop.portal.Settings";

pub struct Portal {
    bus: gio::DBusConnection,
    scheme: Arc<AtomicU32>,
}

impl Portal {
    /// It starts dark.
    pub fn on(bus: &gio::DBusConnection) -> Portal {
        let scheme = Arc::new(AtomicU32::new(1));
        let answered = scheme.clone();
        bus.add_filter(move |bus, message, is_incoming| {
            if !is_incoming
                || message.interface().as_deref() != Some(INTERFACE)
                || message.member().as_deref() != Some("Read")
            {
                return Some(message.clone());
            }
            let reply = message.new_method_reply();
            // The real one wraps the value twice as well.
            reply.set_body(&(Variant::from_variant(&answered.load(SeqCst).to_variant()),).to_variant());
            bus.send_message(&reply, DBusSendMessageFlags::NONE).unwrap();
            None
        });
        super::notifications::own_name(bus, "org.freedesktop.portal.Desktop");
        Portal { bus: bus.clone(), scheme }
    }

    pub fn set_dark(&self, is_dark: bool) {
        self.scheme.store(is_dark.into(), SeqCst);
        let change = ("org.freedesktop.appearance", "color-scheme", u32::from(is_dark).to_variant()).to_variant();
        self.bus
            .emit_signal(None, "/org/freedesktop/portal/desktop", INTERFACE, "SettingChanged", Some(&change))
            .unwrap();
    }
}
