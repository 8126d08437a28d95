//! The menus' commands as GTK knows them, with their labels and keys.

use glib::{Propagation, Variant, VariantTy, clone};
use gtk::prelude::*;
use gtk::{gdk, gio};
use strum::IntoEnumIterator;
use ttt3d_app::scene::input::latin_character;
use ttt3d_app::store::{Appearance, Setting, Switch};
use ttt3d_app::{Action, App, Input};

use super::sender::Sender;
use crate::i18n::{self, Language, tr};

pub const APPEARANCE: &str = "appearance";
pub const LANGUAGE: &str = "language";

fn name(action: Action) -> String {
    format!("{action:?}")
}

pub fn detailed_name(action: Action) -> String {
    format!("win.{}", name(action))
}

pub fn switch_name(switch: Switch) -> String {
    format!("switch-{switch:?}")
}

/// Gives the value by which the [`APPEARANCE`] action knows an appearance.
pub fn appearance_name(appearance: Appearance) -> String {
    format!("{appearance:?}")
}

/// Gives the action's label, with its mnemonic.
pub fn label(action: Action) -> String {
    match action {
        Action::New => tr!("_New"),
        Action::Open => tr!("_Open…"),
        Action::Save => tr!("_Save…"),
        Action::Copy => tr!("_Copy the moves"),
        Action::Paste => tr!("Past_e a game"),
        Action::Undo => tr!("_Undo"),
        Action::Redo => tr!("_Redo"),
        Action::Hint => tr!("_Hint"),
        Action::TellTime => tr!("Tell the time left"),
        Action::Review => tr!("Re_view"),
        Action::Explore => tr!("_Explore an empty board"),
        Action::Puzzles => tr!("_Puzzles"),
        Action::Lessons => tr!("_Lessons"),
        Action::History => tr!("Statistics and histor_y…"),
        Action::Table => tr!("_Tic⁴ table"),
        Action::Host => tr!("Host _a table…"),
        Action::Join => tr!("_Join a table…"),
        Action::Quit => tr!("_Quit"),
        Action::GameOptions => tr!("_Game options…"),
        Action::ChangeSkin => tr!("Change _skin…"),
        Action::Help => tr!("_Help"),
        Action::Shortcuts => tr!("_Keyboard shortcuts"),
        Action::About => tr!("_About"),
    }
}

/// Gives the action's keys, of which the menu shows the first.
pub fn accelerators(action: Action) -> &'static [&'static str] {
    match action {
        Action::New => &["<Control>n"],
        Action::Open => &["<Control>o"],
        Action::Save => &["<Control>s"],
        Action::Copy => &["<Control>c"],
        Action::Paste => &["<Control>v"],
        Action::Undo => &["<Control>z"],
        Action::Redo => &["<Control><Shift>z", "<Control>y"],
        Action::Quit => &["<Control>q", "<Control>w"],
        Action::GameOptions => &["<Control>comma"],
        Action::ChangeSkin => &["<Control>k"],
        Action::Help => &["F1"],
        Action::Shortcuts => &["<Control>question"],
        Action::Hint => &["<Control>i"],
        Action::TellTime => &["<Control>l"],
        Action::Review => &["<Control>r"],
        Action::Explore => &["<Control>e"],
        Action::Puzzles => &["<Control>p"],
        Action::History => &["<Control>h"],
        Action::Table => &["<Control>t"],
        Action::Host | Action::Join | Action::Lessons | Action::About => &[],
    }
}

pub fn install(application: &gtk::Application, window: &gtk::ApplicationWindow, sender: &Sender) {
    for action in Action::iter() {
        window.add_action(&command_action(action, window, sender));
        application.set_accels_for_action(&detailed_name(action), accelerators(action));
    }
    for switch in Switch::in_menus() {
        window.add_action(&switch_action(switch, sender));
    }
    window.add_action(&appearance_action(sender));
    window.add_action(&language_action(sender));
    window.add_controller(non_latin_shortcuts(application));
}

fn command_action(action: Action, window: &gtk::ApplicationWindow, sender: &Sender) -> gio::SimpleAction {
    let command = gio::SimpleAction::new(&name(action), None);
    command.connect_activate(clone!(
        #[weak]
        window,
        #[strong]
        sender,
        move |_, _| activate(action, &window, &sender)
    ));
    command
}

fn activate(action: Action, window: &gtk::ApplicationWindow, sender: &Sender) {
    if action == Action::Quit {
        // This goes the way of the title bar's button, which also notes the window's size.
        window.close();
    } else if action == Action::Copy
        && let Some(label) = GtkWindowExt::focus(window).and_downcast::<gtk::Label>()
        && label.selection_bounds().is_some()
    {
        // The user has selected a table's address or code.
        label.emit_copy_clipboard();
    } else {
        sender.send(action);
    }
}

fn switch_action(switch: Switch, sender: &Sender) -> gio::SimpleAction {
    let action = gio::SimpleAction::new_stateful(&switch_name(switch), None, &false.into());
    let sender = sender.clone();
    action.connect_activate(move |_, _| sender.send(Input::Toggle(switch)));
    action
}

fn appearance_action(sender: &Sender) -> gio::SimpleAction {
    let action = gio::SimpleAction::new_stateful(APPEARANCE, Some(VariantTy::STRING), &"".into());
    let sender = sender.clone();
    action.connect_activate(move |_, name| {
        let Some(name) = name.and_then(Variant::str) else { return };
        if let Some(chosen) = Appearance::iter().find(|&appearance| appearance_name(appearance) == name) {
            sender.send(Input::Remember(Setting::Appearance(chosen)));
        }
    });
    action
}

fn language_action(sender: &Sender) -> gio::SimpleAction {
    let action = gio::SimpleAction::new_stateful(LANGUAGE, Some(VariantTy::STRING), &i18n::current().code().into());
    let sender = sender.clone();
    action.connect_change_state(move |action, code| {
        if let Some(language) = code.and_then(Variant::str).and_then(Language::from_code) {
            action.set_state(&language.code().into());
            sender.send(Input::Language(language.code()));
        }
    });
    action
}

/// GTK finds Ctrl+Z on a Cyrillic layout only where a Latin one is installed beside it.
fn non_latin_shortcuts(application: &gtk::Application) -> gtk::EventControllerKey {
    let keys = gtk::EventControllerKey::new();
    let application = application.clone();
    keys.connect_key_pressed(move |keys, key, code, modifiers| {
        if let Some(accelerator) = latin_accelerator(key, code, modifiers)
            && let Some(window) = keys.widget()
            && let Some(action) = application.actions_for_accel(&accelerator).first()
            && window.activate_action(action, None).is_ok()
        {
            return Propagation::Stop;
        }
        Propagation::Proceed
    });
    keys
}

/// Names the shortcut that a key with a non-Latin character would be on a Latin layout.
fn latin_accelerator(key: gdk::Key, code: u32, modifiers: gdk::ModifierType) -> Option<glib::GString> {
    let typed = key.to_unicode().filter(|typed| !typed.is_ascii())?;
    let latin = latin_character(typed, code, false)?;
    let latin_key = gdk::Key::from_name(latin.to_string())?;
    let held = modifiers & gtk::accelerator_get_default_mod_mask();
    Some(gtk::accelerator_name(latin_key, held))
}

pub fn draw(window: &gtk::ApplicationWindow, app: &App) {
    for action in Action::iter() {
        look_up(window, &name(action)).set_enabled(app.allows(action));
    }
    look_up(window, APPEARANCE).set_state(&appearance_name(app.appearance()).into());
    for switch in Switch::in_menus() {
        let action = look_up(window, &switch_name(switch));
        action.set_state(&app.is_on(switch).into());
        action.set_enabled(app.allows_switch(switch));
    }
}

fn look_up(window: &gtk::ApplicationWindow, name: &str) -> gio::SimpleAction {
    window.lookup_action(name).and_downcast().expect("every action is installed before the window shows anything")
}
