//! Stands in for the desktop's settings portal, as far as the colour scheme goes.

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::SeqCst;

use glib::Variant;
use glib::variant::ToVariant;
use gtk::gio::{self, DBusSendMessageFlags};

const INTERFACE: &str = "org.freedesktop.portal.Settings";
const NO_PREFERENCE: u32 = 0;
const DARK: u32 = 1;

pub struct Portal {
    bus: gio::DBusConnection,
    scheme: Arc<AtomicU32>,
}

impl Portal {
    /// The portal starts with the dark scheme.
    pub fn on(bus: &gio::DBusConnection) -> Portal {
        let scheme = Arc::new(AtomicU32::new(DARK));
        let answered = scheme.clone();
        bus.add_filter(move |bus, message, is_incoming| {
            let is_read =
                message.interface().as_deref() == Some(INTERFACE) && message.member().as_deref() == Some("Read");
            if !is_incoming || !is_read {
                return Some(message.clone());
            }
            let reply = message.new_method_reply();
            // The real portal wraps the value twice as well.
            let wrapped = Variant::from_variant(&answered.load(SeqCst).to_variant());
            reply.set_body(&(wrapped,).to_variant());
            bus.send_message(&reply, DBusSendMessageFlags::NONE).unwrap();
            None
        });
        super::notifications::own_name(bus, "org.freedesktop.portal.Desktop");
        Portal { bus: bus.clone(), scheme }
    }

    pub fn set_dark(&self, is_dark: bool) {
        let scheme = if is_dark { DARK } else { NO_PREFERENCE };
        self.scheme.store(scheme, SeqCst);
        let change = ("org.freedesktop.appearance", "color-scheme", scheme.to_variant()).to_variant();
        self.bus
            .emit_signal(None, "/org/freedesktop/portal/desktop", INTERFACE, "SettingChanged", Some(&change))
            .unwrap();
    }
}
