//! The commands behind the menus, with their labels and keys.

use std::rc::Rc;

use gtk::gio;
use gtk::prelude::*;

use super::controller::Controller;
use super::weakly;
use crate::i18n::{self, Language, tr};
use crate::store::Switch;

pub const LANGUAGE: &str = "language";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    New,
    Open,
    Save,
    Undo,
    Redo,
    Hint,
    Review,
    Puzzles,
    History,
    Table,
    Host,
    Join,
    Quit,
    GameOptions,
    ChangeSkin,
    Help,
    Lessons,
    Shortcuts,
    About,
}

impl Action {
    pub const ALL: [Action; 19] = {
        use Action::*;
        [
            New,
            Open,
            Save,
            Undo,
            Redo,
            Hint,
            Review,
            Puzzles,
            History,
            Table,
            Host,
            Join,
            Quit,
            GameOptions,
            ChangeSkin,
            Help,
            Lessons,
            Shortcuts,
            About,
        ]
    };

    pub fn depends_on_room(self) -> bool {
        use Action::*;
        matches!(self, New | Undo | Redo | Hint | Review | History | GameOptions)
    }

    pub fn name(self) -> String {
        format!("{self:?}")
    }

    pub fn detailed_name(self) -> String {
        format!("win.{}", self.name())
    }

    /// With its mnemonic.
    pub fn label(self) -> String {
        match self {
            Action::New => tr!("_New"),
            Action::Open => tr!("_Open…"),
            Action::Save => tr!("_Save…"),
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
    pub fn accelerators(self) -> &'static [&'static str] {
        match self {
            Action::New => &["<Control>n"],
            Action::Open => &["<Control>o"],
            Action::Save => &["<Control>s"],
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
}

pub fn install(app: &gtk::Application, controller: &Rc<Controller>) {
    for action in Action::ALL {
        let simple = gio::SimpleAction::new(&action.name(), None);
        let activate = weakly(controller, move |controller, ()| controller.activate(action));
        simple.connect_activate(move |_, _| activate(()));
        controller.window().add_action(&simple);
        app.set_accels_for_action(&action.detailed_name(), action.accelerators());
    }

    for switch in Switch::IN_MENUS {
        let action = gio::SimpleAction::new_stateful(&switch_name(switch), None, &false.into());
        let flip = weakly(controller, move |controller, ()| controller.flip(switch));
        action.connect_activate(move |_, _| flip(()));
        controller.window().add_action(&action);
    }

    let language =
        gio::SimpleAction::new_stateful(LANGUAGE, Some(glib::VariantTy::STRING), &i18n::current().code().into());
    let switch = weakly(controller, Controller::switch_language);
    language.connect_change_state(move |action, code| {
        if let Some(language) = code.and_then(|code| Language::from_code(code.str()?)) {
            action.set_state(&language.code().into());
            switch(language);
        }
    });
    controller.window().add_action(&language);
}

pub fn switch_name(switch: Switch) -> String {
    format!("switch-{switch:?}")
}

pub fn set_enabled(window: &gtk::ApplicationWindow, action: Action, enabled: bool) {
    look_up(window, &action.name()).set_enabled(enabled);
}

pub fn set_switch(window: &gtk::ApplicationWindow, switch: Switch, on: bool, enabled: bool) {
    let action = look_up(window, &switch_name(switch));
    action.set_state(&on.into());
    action.set_enabled(enabled);
}

fn look_up(window: &gtk::ApplicationWindow, name: &str) -> gio::SimpleAction {
    window.lookup_action(name).and_downcast().expect("every action is installed before the window shows anything")
}
