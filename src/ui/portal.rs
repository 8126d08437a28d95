//! What the desktop's settings portal says of the style.

use std::collections::HashMap;

use glib::Variant;
use gtk::gio;

// These are the portal's D-Bus names.
const NAME: &str = "org.freedesktop.portal.Desktop";
const PATH: &str = "/org/freedesktop/portal/desktop";
const INTERFACE: &str = "org.freedesktop.portal.Settings";
const READ_METHOD: &str = "ReadAll";
const CHANGED_SIGNAL: &str = "SettingChanged";
const NAMESPACE: &str = "org.freedesktop.appearance";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DesktopPreferences {
    /// There is none if the desktop has no preference.
    pub dark: Option<bool>,
    pub high_contrast: bool,
    pub less_motion: bool,
}

impl DesktopPreferences {
    /// Asks before the window exists, so that it does not open white. A slow portal is left to [`DesktopPreferences::read`].
    pub fn read_quickly() -> DesktopPreferences {
        const TIMEOUT_MS: i32 = 100;
        let Ok(bus) = gio::bus_get_sync(gio::BusType::Session, gio::Cancellable::NONE) else {
            return DesktopPreferences::default();
        };
        let flags = gio::DBusCallFlags::NO_AUTO_START;
        let arguments = Some(&read_arguments());
        let reply = bus.call_sync(
            Some(NAME),
            PATH,
            INTERFACE,
            READ_METHOD,
            arguments,
            None,
            flags,
            TIMEOUT_MS,
            gio::Cancellable::NONE,
        );
        reply.ok().and_then(|reply| DesktopPreferences::of_reply(&reply)).unwrap_or_default()
    }

    pub async fn read(bus: &gio::DBusConnection) -> Option<DesktopPreferences> {
        const DEFAULT_TIMEOUT: i32 = -1;
        let flags = gio::DBusCallFlags::NONE;
        let reply = bus.call_future(
            Some(NAME),
            PATH,
            INTERFACE,
            READ_METHOD,
            Some(&read_arguments()),
            None,
            flags,
            DEFAULT_TIMEOUT,
        );
        DesktopPreferences::of_reply(&reply.await.ok()?)
    }

    pub fn watch(bus: &gio::DBusConnection, on_change: impl Fn() + 'static) -> gio::SignalSubscription {
        let flags = gio::DBusSignalFlags::NONE;
        let on_signal = move |_: gio::DBusSignalRef| on_change();
        bus.subscribe_to_signal(
            Some(NAME),
            Some(INTERFACE),
            Some(CHANGED_SIGNAL),
            Some(PATH),
            Some(NAMESPACE),
            flags,
            on_signal,
        )
    }

    fn of_reply(reply: &Variant) -> Option<DesktopPreferences> {
        let (namespaces,): (HashMap<String, HashMap<String, Variant>>,) = reply.get()?;
        let settings = namespaces.get(NAMESPACE)?;
        let number = |key: &str| settings.get(key).and_then(Variant::get::<u32>);
        let dark = match number("color-scheme") {
            Some(1) => Some(true),
            Some(2) => Some(false),
            _ => None,
        };
        Some(DesktopPreferences {
            dark,
            high_contrast: number("contrast") == Some(1),
            less_motion: number("reduced-motion") == Some(1),
        })
    }
}

fn read_arguments() -> Variant {
    (vec![NAMESPACE],).into()
}
