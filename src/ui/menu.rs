//! The menu bar.

use gtk::gio;

use super::actions::{self, Action};
use crate::i18n::{Language, tr};

/// In the current language. A live menu cannot be relabelled safely, so a switch builds a new bar.
pub fn bar() -> gtk::PopoverMenuBar {
    use Action::*;
    let options = menu(&[&[GameOptions, ChangeSkin]]);
    options.append_submenu(Some(&tr!("_Language")), &languages());

    let bar = gio::Menu::new();
    bar.append_submenu(Some(&tr!("_Game")), &menu(&[&[New, Open, Save], &[Undo, Redo], &[Quit]]));
    bar.append_submenu(Some(&tr!("_Options")), &options);
    bar.append_submenu(Some(&tr!("_Help")), &menu(&[&[Help, Shortcuts], &[About]]));
    gtk::PopoverMenuBar::from_model(Some(&bar))
}

fn menu(sections: &[&[Action]]) -> gio::Menu {
    let menu = gio::Menu::new();
    for actions in sections {
        let section = gio::Menu::new();
        for action in *actions {
            section.append(Some(&action.label()), Some(&action.detailed_name()));
        }
        menu.append_section(None, &section);
    }
    menu
}

fn languages() -> gio::Menu {
    let menu = gio::Menu::new();
    for language in Language::ALL {
        menu.append(Some(language.menu_label()), Some(&format!("win.{}::{}", actions::LANGUAGE, language.code())));
    }
    menu
}
