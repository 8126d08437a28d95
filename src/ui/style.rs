//! The light or dark style: what the desktop asks for, and setting it.

use std::cell::Cell;
use std::rc::Rc;

use glib::{Variant, clone};
use gtk::prelude::*;
use gtk::{gdk, gio};
use ttt3d_app::store::Appearance;

// These are the D-Bus names of the desktop's settings portal.
const PORTAL_NAME: &str = "org.freedesktop.portal.Desktop";
const PORTAL_PATH: &str = "/org/freedesktop/portal/desktop";
const PORTAL_INTERFACE: &str = "org.freedesktop.portal.Settings";
const READ_METHOD: &str = "Read";
const CHANGED_SIGNAL: &str = "SettingChanged";

// These are the portal's setting for the style, and two of its values.
const NAMESPACE: &str = "org.freedesktop.appearance";
const KEY: &str = "color-scheme";
const PREFER_DARK: u32 = 1;
const PREFER_LIGHT: u32 = 2;

/// Asks the desktop before the window exists, so that the window does not open white. A slow portal is heard later.
pub fn is_desktop_dark() -> bool {
    read_scheme_quickly().as_ref().and_then(prefers_dark).unwrap_or(false)
}

fn read_scheme_quickly() -> Option<Variant> {
    const TIMEOUT_MS: i32 = 100;
    let bus = gio::bus_get_sync(gio::BusType::Session, gio::Cancellable::NONE).ok()?;
    let reply = bus.call_sync(
        Some(PORTAL_NAME),
        PORTAL_PATH,
        PORTAL_INTERFACE,
        READ_METHOD,
        Some(&(NAMESPACE, KEY).into()),
        None,
        gio::DBusCallFlags::NO_AUTO_START,
        TIMEOUT_MS,
        gio::Cancellable::NONE,
    );
    reply.ok()?.try_child_value(0)
}

async fn read_scheme(bus: Option<gio::DBusConnection>) -> Option<Variant> {
    const DEFAULT_TIMEOUT: i32 = -1;
    let reply = bus?.call_future(
        Some(PORTAL_NAME),
        PORTAL_PATH,
        PORTAL_INTERFACE,
        READ_METHOD,
        Some(&(NAMESPACE, KEY).into()),
        None,
        gio::DBusCallFlags::NONE,
        DEFAULT_TIMEOUT,
    );
    reply.await.ok()?.try_child_value(0)
}

fn watch_scheme(bus: &gio::DBusConnection, on_change: impl Fn(Option<Variant>) + 'static) -> gio::SignalSubscription {
    bus.subscribe_to_signal(
        Some(PORTAL_NAME),
        Some(PORTAL_INTERFACE),
        Some(CHANGED_SIGNAL),
        Some(PORTAL_PATH),
        Some(NAMESPACE),
        gio::DBusSignalFlags::NONE,
        move |signal| {
            // The parameters are the namespace, the key and the value.
            if signal.parameters.try_child_value(1).is_some_and(|key| key.str() == Some(KEY)) {
                on_change(signal.parameters.try_child_value(2));
            }
        },
    )
}

/// Gives `None` if the desktop has no preference.
fn prefers_dark(scheme: &Variant) -> Option<bool> {
    // The portal's reply has the number in two boxes, and its signal in one.
    if scheme.is::<Variant>() {
        return prefers_dark(&scheme.as_variant()?);
    }
    match scheme.get::<u32>()? {
        PREFER_DARK => Some(true),
        PREFER_LIGHT => Some(false),
        _ => None,
    }
}

fn has_dark_theme(settings: &gtk::Settings) -> bool {
    let theme = std::env::var("GTK_THEME").ok().or(settings.gtk_theme_name().map(Into::into)).unwrap_or_default();
    settings.is_gtk_application_prefer_dark_theme() || theme.to_lowercase().ends_with("dark")
}

pub struct WindowStyle {
    settings: gtk::Settings,
    /// The appearance that was last drawn, and whether it was dark.
    shown: Cell<Option<(Appearance, bool)>>,
    _subscription: Option<gio::SignalSubscription>,
}

impl WindowStyle {
    /// `report` hears whether the desktop is dark, once that is known and at every change.
    pub fn new(window: &gtk::ApplicationWindow, report: impl Fn(bool) + 'static) -> WindowStyle {
        let settings = window.settings();
        // A desktop without a preference may still have a dark theme.
        let is_theme_dark = has_dark_theme(&settings);
        let report_scheme = Rc::new(move |scheme: Option<Variant>| {
            report(scheme.as_ref().and_then(prefers_dark).unwrap_or(is_theme_dark));
        });

        let bus = window.application().and_then(|application| application.dbus_connection());
        let on_change = clone!(
            #[strong]
            report_scheme,
            move |scheme| report_scheme(scheme)
        );
        let subscription = bus.as_ref().map(|bus| watch_scheme(bus, on_change));
        glib::spawn_future_local(async move { report_scheme(read_scheme(bus).await) });
        WindowStyle { settings, shown: Cell::default(), _subscription: subscription }
    }

    pub fn draw(&self, appearance: Appearance, is_dark: bool) {
        let before = self.shown.replace(Some((appearance, is_dark)));
        if before == Some((appearance, is_dark)) {
            return;
        }
        // Until the desktop has been heard, its own theme is the best guess.
        if before.is_none() && appearance == Appearance::System && !is_dark {
            return;
        }
        self.settings.set_gtk_application_prefer_dark_theme(is_dark);
        self.settings.reset_property("gtk-theme-name");
        let theme = self.settings.gtk_theme_name().unwrap_or_default();
        if appearance == Appearance::Light
            && !is_dark
            && let Some(light_theme) = theme.strip_suffix("-dark").or(theme.strip_suffix("-Dark"))
        {
            self.settings.set_gtk_theme_name(Some(light_theme));
        }
    }
}

pub fn load_css() {
    let Some(display) = gdk::Display::default() else { return };
    // Without a compositor, the room that a menu keeps for its shadow is painted black.
    let plain_menus =
        if display.is_composited() { "" } else { "popover > contents { box-shadow: none; border-radius: 0; }" };
    let provider = gtk::CssProvider::new();
    provider.load_from_data(&[include_str!("style.css"), plain_menus].concat());
    gtk::style_context_add_provider_for_display(&display, &provider, gtk::STYLE_PROVIDER_PRIORITY_APPLICATION);
}
