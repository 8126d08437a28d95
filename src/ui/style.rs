//! The light or dark style: what the desktop asks for, and setting it.

use std::cell::Cell;
use std::rc::Rc;

use glib::Variant;
use gtk::prelude::*;
use gtk::{gdk, gio};
use ttt3d_app::store::Appearance;

/// The settings portal's bus name, path and interface, and the names of its members.
const PORTAL: [&str; 3] =
    ["org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"];
const READ: &str = "Read";
const CHANGED: &str = "SettingChanged";
const KEY: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

/// Asked before the window exists, so that it does not open white. A portal that is slow is heard later.
pub fn is_desktop_dark() -> bool {
    const TIMEOUT_MS: i32 = 100;
    let ask = |bus: gio::DBusConnection| {
        let ([name, path, interface], flags) = (PORTAL, gio::DBusCallFlags::NO_AUTO_START);
        bus.call_sync(
            Some(name),
            path,
            interface,
            READ,
            Some(&KEY.into()),
            None,
            flags,
            TIMEOUT_MS,
            gio::Cancellable::NONE,
        )
    };
    let reply = gio::bus_get_sync(gio::BusType::Session, gio::Cancellable::NONE).and_then(ask);
    reply.ok().and_then(|reply| prefers_dark(&reply.try_child_value(0)?)).unwrap_or(false)
}

/// Nothing for "no preference".
fn prefers_dark(value: &Variant) -> Option<bool> {
    match value.get::<u32>() {
        Some(scheme) => matches!(scheme, 1 | 2).then_some(scheme == 1),
        // The portal's reply has the number in two boxes, and its signal in one.
        None if value.is::<Variant>() => prefers_dark(&value.as_variant()?),
        None => None,
    }
}

pub struct WindowStyle {
    settings: gtk::Settings,
    shown: Cell<Option<(Appearance, bool)>>,
    _subscription: Option<gio::SignalSubscription>,
}

impl WindowStyle {
    /// `report` hears whether the desktop is dark, once that is known and at every change.
    pub fn new(window: &gtk::ApplicationWindow, report: impl Fn(bool) + 'static) -> WindowStyle {
        let settings = window.settings();
        // A desktop without a preference may still have a dark theme.
        let theme = std::env::var("GTK_THEME").ok().or(settings.gtk_theme_name().map(Into::into)).unwrap_or_default();
        let is_theme_dark = settings.is_gtk_application_prefer_dark_theme() || theme.to_lowercase().ends_with("dark");
        let report = Rc::new(move |value: Option<Variant>| {
            report(value.as_ref().and_then(prefers_dark).unwrap_or(is_theme_dark))
        });

        let (bus, [name, path, interface]) = (window.application().and_then(|it| it.dbus_connection()), PORTAL);
        let (on_change, flags) = (report.clone(), gio::DBusSignalFlags::NONE);
        let subscription = bus.as_ref().map(|bus| {
            bus.subscribe_to_signal(
                Some(name),
                Some(interface),
                Some(CHANGED),
                Some(path),
                Some(KEY.0),
                flags,
                move |signal| {
                    if signal.parameters.try_child_value(1).is_some_and(|key| key.str() == Some(KEY.1)) {
                        on_change(signal.parameters.try_child_value(2));
                    }
                },
            )
        });
        let read = bus.map(|bus| {
            bus.call_future(Some(name), path, interface, READ, Some(&KEY.into()), None, gio::DBusCallFlags::NONE, -1)
        });
        glib::spawn_future_local(async move {
            report(async { read?.await.ok()?.try_child_value(0) }.await);
        });
        WindowStyle { settings, shown: Cell::default(), _subscription: subscription }
    }

    pub fn draw(&self, appearance: Appearance, is_dark: bool) {
        let before = self.shown.replace(Some((appearance, is_dark)));
        // Until the desktop has been heard, its own theme is the best guess.
        if before == Some((appearance, is_dark)) || (before.is_none() && appearance == Appearance::System && !is_dark) {
            return;
        }
        self.settings.set_gtk_application_prefer_dark_theme(is_dark);
        self.settings.reset_property("gtk-theme-name");
        let theme = self.settings.gtk_theme_name().unwrap_or_default();
        if let Some(light) = ["-dark", "-Dark"]
            .iter()
            .find_map(|suffix| theme.strip_suffix(suffix))
            .filter(|_| !is_dark && appearance == Appearance::Light)
        {
            self.settings.set_gtk_theme_name(Some(light));
        }
    }
}

pub fn load_css() {
    let provider = gtk::CssProvider::new();
    if let Some(display) = gdk::Display::default() {
        // Without a compositor, the room that a menu keeps for its shadow is painted black.
        let plain_menus =
            if display.is_composited() { "" } else { "popover > contents { box-shadow: none; border-radius: 0; }" };
        provider.load_from_data(&[include_str!("style.css"), plain_menus].concat());
        gtk::style_context_add_provider_for_display(&display, &provider, gtk::STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}
