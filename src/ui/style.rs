//! Tells GTK which style is wanted, and tells the program which one the window then has.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use gtk::{gdk, gio};
use ttt3d_app::store::Appearance;
use ttt3d_app::{ColourScheme, Input};

use super::portal::DesktopPreferences;
use super::sender::Sender;
use super::widgets::from_rgba;

// GTK before 4.20 lacks these settings, and some later versions lack some of them.
const COLOUR_SCHEME: &str = "gtk-interface-color-scheme";
const CONTRAST: &str = "gtk-interface-contrast";
const REDUCED_MOTION: &str = "gtk-interface-reduced-motion";

const PREFER_DARK: &str = "gtk-application-prefer-dark-theme";
const THEME_NAME: &str = "gtk-theme-name";
/// GTK's own theme, which is both light and dark.
const BUILT_IN_THEME: &str = "Default";

pub struct WindowStyle {
    window: gtk::ApplicationWindow,
    settings: gtk::Settings,
    sender: Sender,
    preferences: Cell<DesktopPreferences>,
    appearance: Cell<Appearance>,
    /// The settings that the game has changed, each with the value that it had.
    overridden: RefCell<Vec<(&'static str, glib::Value)>>,
    subscription: OnceCell<gio::SignalSubscription>,
}

impl WindowStyle {
    pub fn new(window: &gtk::ApplicationWindow, preferences: DesktopPreferences, sender: &Sender) -> Rc<WindowStyle> {
        let style = Rc::new(WindowStyle {
            window: window.clone(),
            settings: window.settings(),
            sender: sender.clone(),
            preferences: Cell::new(preferences),
            appearance: Cell::default(),
            overridden: RefCell::default(),
            subscription: OnceCell::new(),
        });
        style.apply();
        let report_soon = clone!(
            #[weak]
            style,
            move |_: &gtk::Settings, _: &glib::ParamSpec| {
                // The new colours are there only once GTK has handled the change too.
                glib::idle_add_local_once(move || style.report());
            }
        );
        style.settings.connect_notify_local(None, report_soon);
        if let Some(bus) = window.application().and_then(|application| application.dbus_connection()) {
            style.listen(bus);
        }
        style
    }

    pub fn draw(&self, appearance: Appearance) {
        if self.appearance.replace(appearance) != appearance {
            self.apply();
        }
    }

    /// Says how the window looks and moves now.
    pub fn inputs(&self) -> [Input; 2] {
        let preferences = self.preferences.get();
        let theme_name = self.settings.gtk_theme_name().unwrap_or_default().to_lowercase();
        let is_high_contrast =
            preferences.high_contrast || self.is_set_to(CONTRAST, "more") || theme_name.contains("highcontrast");
        let has_less_motion = preferences.less_motion || self.is_set_to(REDUCED_MOTION, "reduce");
        [
            Input::Colours(ColourScheme { is_dark: self.is_window_dark(), is_high_contrast }),
            Input::Animations(self.settings.is_gtk_enable_animations() && !has_less_motion),
        ]
    }

    fn report(&self) {
        self.sender.send_all(self.inputs());
    }

    fn listen(self: &Rc<Self>, bus: gio::DBusConnection) {
        let read = clone!(
            #[weak(rename_to = style)]
            self,
            #[strong]
            bus,
            move || {
                glib::spawn_future_local(style.read_preferences(bus.clone()));
            }
        );
        read();
        self.subscription.get_or_init(|| DesktopPreferences::watch(&bus, read));
    }

    async fn read_preferences(self: Rc<Self>, bus: gio::DBusConnection) {
        if let Some(preferences) = DesktopPreferences::read(&bus).await
            && self.preferences.replace(preferences) != preferences
        {
            self.apply();
            self.report();
        }
    }

    /// Leaves every setting to the desktop, unless light or dark is asked for and the window is not so yet.
    fn apply(&self) {
        for (name, original) in self.overridden.take() {
            self.restore(name, &original);
        }
        let chosen = self.appearance.get().wants_dark();
        let Some(dark) = chosen.or(self.preferences.get().dark) else { return };
        if self.is_window_dark() != dark {
            match self.enum_value(COLOUR_SCHEME, if dark { "dark" } else { "light" }) {
                Some(scheme) => self.set(COLOUR_SCHEME, &scheme),
                None => self.set(PREFER_DARK, &dark.into()),
            }
        }
        // Many themes are only light or only dark. The user's own choice is worth another theme.
        if chosen.is_some() && self.is_window_dark() != dark {
            self.set(THEME_NAME, &BUILT_IN_THEME.into());
        }
    }

    fn set(&self, name: &'static str, value: &glib::Value) {
        self.overridden.borrow_mut().push((name, self.settings.property_value(name)));
        self.settings.set_property_from_value(name, value);
    }

    /// A reset has GTK follow the desktop again, but it forgets a value that came from `settings.ini`.
    fn restore(&self, name: &str, original: &glib::Value) {
        if WidgetExt::display(&self.window).get_setting(name).is_some() {
            self.settings.reset_property(name);
        } else {
            self.settings.set_property_from_value(name, original);
        }
    }

    /// A dark window has light text, whatever its theme is called.
    fn is_window_dark(&self) -> bool {
        from_rgba(self.window.style_context().color()).lightness() > 0.5
    }

    /// Gives `None` if this GTK lacks the setting.
    fn enum_value(&self, name: &str, nick: &str) -> Option<glib::Value> {
        glib::EnumClass::with_type(self.settings.property_type(name)?)?.to_value_by_nick(nick)
    }

    fn is_set_to(&self, name: &str, nick: &str) -> bool {
        let value = self.settings.has_property(name).then(|| self.settings.property_value(name));
        value.as_ref().and_then(glib::EnumValue::from_value).is_some_and(|(_, value)| value.nick() == nick)
    }
}

pub fn set_up() {
    // The game's languages all run from left to right, whatever the desktop's does.
    gtk::Widget::set_default_direction(gtk::TextDirection::Ltr);
    let Some(display) = gdk::Display::default() else { return };
    // Without a compositor, the room that a menu keeps for its shadow is painted black.
    let plain_menus =
        if display.is_composited() { "" } else { "popover > contents { box-shadow: none; border-radius: 0; }" };
    let provider = gtk::CssProvider::new();
    provider.load_from_data(&[include_str!("style.css"), plain_menus].concat());
    gtk::style_context_add_provider_for_display(&display, &provider, gtk::STYLE_PROVIDER_PRIORITY_APPLICATION);
}
