//! The menus' commands as GTK knows them, with their labels and keys.

use gtk::gio;
use gtk::prelude::*;
use strum::IntoEnumIterator;
use ttt3d_app::scene::input::latin_character;
use ttt3d_app::store::{Appearance, Setting, Switch};
use ttt3d_app::{Action, App, Input};

use super::sender::Sender;
use crate::i18n::{self, Language, tr};

pub const APPEARANCE: &str = "appearance";
pub const LANGUAGE: &str = "language";

pub fn name(action: Action) -> String {
    format!("{action:?}")
}

pub fn detailed_name(action: Action) -> String {
    format!("win.{}", name(action))
}

/// With its mnemonic.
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
        Action::Review => tr!("Re_view"),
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

/// The menu shows the first.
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
        Action::Review => &["<Control>r"],
        Action::Puzzles => &["<Control>p"],
        Action::History => &["<Control>h"],
        Action::Table => &["<Control>t"],
        Action::Host | Action::Join | Action::Lessons | Action::About => &[],
    }
}

pub fn install(application: &gtk::Application, window: &gtk::ApplicationWindow, sender: &Sender) {
    for action in Action::iter() {
        let (simple, sender, weak) = (gio::SimpleAction::new(&name(action), None), sender.clone(), window.downgrade());
        simple.connect_activate(move |_, _| {
            let Some(window) = weak.upgrade() else { return };
            let selection =
                GtkWindowExt::focus(&window).and_downcast::<gtk::Label>().filter(|it| it.selection_bounds().is_some());
            match (action, selection) {
                // The way of the title bar's button, which also notes the window's size.
                (Action::Quit, _) => window.close(),
                // A table's address or code, which the user has selected.
                (Action::Copy, Some(label)) => label.emit_copy_clipboard(),
                _ => sender.send(action),
            }
        });
        window.add_action(&simple);
        application.set_accels_for_action(&detailed_name(action), accelerators(action));
    }

    for switch in Switch::IN_MENUS {
        let (action, sender) =
            (gio::SimpleAction::new_stateful(&switch_name(switch), None, &false.into()), sender.clone());
        action.connect_activate(move |_, _| sender.send(Input::Toggle(switch)));
        window.add_action(&action);
    }

    let appearance = gio::SimpleAction::new_stateful(APPEARANCE, Some(glib::VariantTy::STRING), &"".into());
    let remember = sender.handler(|appearance| Input::Remember(Setting::Appearance(appearance)));
    appearance.connect_activate(move |_, name| {
        if let Some(chosen) = Appearance::iter().find(|it| name.and_then(|name| name.str()) == Some(&format!("{it:?}")))
        {
            remember(chosen);
        }
    });
    window.add_action(&appearance);

    let language =
        gio::SimpleAction::new_stateful(LANGUAGE, Some(glib::VariantTy::STRING), &i18n::current().code().into());
    let sender = sender.clone();
    language.connect_change_state(move |action, code| {
        if let Some(language) = code.and_then(|code| Language::from_code(code.str()?)) {
            action.set_state(&language.code().into());
            sender.send(Input::Language(language.code()));
        }
    });
    window.add_action(&language);
    window.add_controller(non_latin_shortcuts(application));
}

/// GTK finds Ctrl+Z on a Cyrillic layout only where a Latin one is installed beside it.
fn non_latin_shortcuts(application: &gtk::Application) -> gtk::EventControllerKey {
    let (keys, application) = (gtk::EventControllerKey::new(), application.clone());
    keys.connect_key_pressed(move |keys, key, code, modifiers| {
        let activate = || {
            let latin = latin_character(key.to_unicode().filter(|typed| !typed.is_ascii())?, code, false)?;
            let held = modifiers & gtk::accelerator_get_default_mod_mask();
            let accelerator = gtk::accelerator_name(gtk::gdk::Key::from_name(latin.to_string())?, held);
            keys.widget()?.activate_action(application.actions_for_accel(&accelerator).first()?, None).ok()
        };
        activate().is_some().into()
    });
    keys
}

pub fn switch_name(switch: Switch) -> String {
    format!("switch-{switch:?}")
}

pub fn draw(window: &gtk::ApplicationWindow, app: &App) {
    for action in Action::iter() {
        look_up(window, &name(action)).set_enabled(app.allows(action));
    }
    look_up(window, APPEARANCE).set_state(&format!("{:?}", app.appearance()).into());
    for switch in Switch::IN_MENUS {
        let action = look_up(window, &switch_name(switch));
        action.set_state(&app.is_on(switch).into());
        action.set_enabled(app.allows_switch(switch));
    }
}

fn look_up(window: &gtk::ApplicationWindow, name: &str) -> gio::SimpleAction {
    window.lookup_action(name).and_downcast().expect("every action is installed before the window shows anything")
}
