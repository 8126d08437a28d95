//! The menu bar.

use glib::clone;
use gtk::gio;
use gtk::prelude::*;
use ttt3d_app::Action;
use ttt3d_app::store::{Appearance, Switch};

use super::widgets::{children, name_without_mnemonic};
use super::{actions, click_guard};
use crate::i18n::{self, Language, tr, trc};

/// Builds the bar in the current language. A live menu cannot be relabelled safely, so each language has a bar of its
/// own.
///
/// GTK gives the bar the focus when the pointer merely crosses it, and leaves it there after Escape. So `on_leave` is
/// called when the user is done with the bar.
pub fn bar(on_leave: impl Fn() + Clone + 'static) -> gtk::PopoverMenuBar {
    let menus = gio::Menu::new();
    menus.append_submenu(Some(&tr!("_Game")), &game_menu());
    menus.append_submenu(Some(&tr!("_Options")), &options_menu());
    menus.append_submenu(Some(&tr!("_Help")), &help_menu());
    let bar = gtk::PopoverMenuBar::from_model(Some(&menus));
    name_items(bar.upcast_ref());
    click_guard::watch_menus_in(bar.upcast_ref());
    connect_leave(&bar, on_leave);
    bar
}

/// A menu that is open when its bar leaves the window would go on taking keys.
pub fn close_all(bar: &gtk::PopoverMenuBar) {
    for popover in popovers(bar) {
        popover.popdown();
    }
}

fn game_menu() -> gio::Menu {
    let files = section(&[Action::New, Action::Open, Action::Save]);
    files.append_submenu(Some(&tr!("As te_xt")), &section(&[Action::Copy, Action::Paste]));
    let tables = section(&[Action::Table, Action::Host, Action::Join]);

    let menu = gio::Menu::new();
    menu.append_section(None, &files);
    menu.append_section(None, &section(&[Action::Undo, Action::Redo, Action::Hint]));
    menu.append_section(None, &section(&[Action::Review, Action::Explore, Action::Puzzles, Action::History]));
    menu.append_section(Some(&tr!("With friends, here or over the network")), &tables);
    menu.append_section(None, &section(&[Action::Quit]));
    menu
}

fn options_menu() -> gio::Menu {
    let board = gio::Menu::new();
    add_switch(&board, Switch::Cube, &tr!("_Cube"));
    board.append_submenu(Some(&tr!("Sho_w")), &aids_menu());
    board.append_submenu(Some(&tr!("_Appearance")), &appearance_menu());

    let other = gio::Menu::new();
    add_switch(&other, Switch::ConfirmMoves, &tr!("_Tap twice to play"));
    add_switch(&other, Switch::Sounds, &tr!("S_ounds"));
    other.append_submenu(Some(&tr!("_Language")), &language_menu());

    let menu = gio::Menu::new();
    menu.append_section(None, &section(&[Action::GameOptions, Action::ChangeSkin]));
    menu.append_section(None, &board);
    menu.append_section(None, &other);
    menu
}

fn help_menu() -> gio::Menu {
    let menu = gio::Menu::new();
    menu.append_section(None, &section(&[Action::Help, Action::Lessons, Action::Shortcuts]));
    menu.append_section(None, &section(&[Action::About]));
    menu
}

fn aids_menu() -> gio::Menu {
    let menu = gio::Menu::new();
    add_switch(&menu, Switch::OpenLines, &tr!("_Lines through a cell"));
    add_switch(&menu, Switch::Threats, &tr!("_Threats"));
    add_switch(&menu, Switch::CellNames, &tr!("_Cell names"));
    add_switch(&menu, Switch::MoveNumbers, &tr!("Move _numbers"));
    add_switch(&menu, Switch::MoveList, &tr!("_Move list"));
    add_switch(&menu, Switch::NextStep, &tr!("What to do ne_xt"));
    menu
}

fn appearance_menu() -> gio::Menu {
    let menu = gio::Menu::new();
    let add = |appearance: Appearance, label: &str| {
        let action = format!("win.{}::{}", actions::APPEARANCE, actions::appearance_name(appearance));
        menu.append(Some(label), Some(&action));
    };
    add(Appearance::System, &tr!("_System"));
    add(Appearance::Light, &tr!("_Light"));
    add(Appearance::Dark, &tr!("_Dark"));
    menu
}

fn language_menu() -> gio::Menu {
    let menu = gio::Menu::new();
    for language in Language::all() {
        // People must find their language from within any other.
        let name = i18n::in_language(language, || trc!("the name of your own language", "_English"));
        menu.append(Some(&name), Some(&format!("win.{}::{}", actions::LANGUAGE, language.code())));
    }
    menu
}

fn section(actions: &[Action]) -> gio::Menu {
    let section = gio::Menu::new();
    for &action in actions {
        let item = gio::MenuItem::new(Some(&actions::label(action)), Some(&actions::detailed_name(action)));
        // Left to itself, GTK shows no key for an action that has two.
        if let Some(keys) = actions::accelerators(action).first() {
            item.set_attribute_value("accel", Some(&keys.to_variant()));
        }
        section.append_item(&item);
    }
    section
}

fn add_switch(menu: &gio::Menu, switch: Switch, label: &str) {
    menu.append(Some(label), Some(&format!("win.{}", actions::switch_name(switch))));
}

/// GTK 4.8 names a menu's items for screen readers itself. Later versions give them an empty name, and do
/// so again whenever one is shown or ticked.
fn name_items(widget: &gtk::Widget) {
    if gtk::minor_version() > 8 && widget.type_().name() == "GtkModelButton" {
        widget.connect_map(name_item);
        widget.connect_notify_local(Some("active"), |item, _| name_item(item));
    }
    for child in children(widget) {
        name_items(&child);
    }
}

fn name_item(item: &gtk::Widget) {
    let label: Option<String> = item.property("text");
    name_without_mnemonic(item, &label.unwrap_or_default());
}

fn connect_leave(bar: &gtk::PopoverMenuBar, on_leave: impl Fn() + Clone + 'static) {
    let leave_if_closed = clone!(
        #[weak]
        bar,
        move || {
            if popovers(&bar).all(|popover| !popover.is_visible()) {
                on_leave();
            }
        }
    );
    // Moving to the next menu closes one before it opens the other.
    let check_soon = move || {
        glib::idle_add_local_once(leave_if_closed.clone());
    };
    for popover in popovers(bar) {
        let check_soon = check_soon.clone();
        popover.connect_closed(move |_| check_soon());
    }
    let pointer = gtk::EventControllerMotion::new();
    pointer.connect_leave(move |pointer| {
        let has_focus = pointer.widget().is_some_and(|bar| bar.focus_child().is_some());
        if has_focus {
            check_soon();
        }
    });
    bar.add_controller(pointer);
}

fn popovers(bar: &gtk::PopoverMenuBar) -> impl Iterator<Item = gtk::Popover> + use<> {
    children(bar.upcast_ref()).flat_map(|item| children(&item)).filter_map(|child| child.downcast().ok())
}
