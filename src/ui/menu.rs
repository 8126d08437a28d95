//! The menu bar.

use gtk::gio;
use gtk::prelude::*;
use ttt3d_app::Action;
use ttt3d_app::store::{Appearance, Switch};

use super::widgets::{children, name_without_mnemonic};
use super::{actions, click_guard};
use crate::i18n::{self, Language, tr, trc};

/// In the current language. A live menu cannot be relabelled safely, so each language has a bar of its own.
///
/// GTK gives the bar the focus when the pointer merely crosses it, and leaves it there after Escape. So `on_leave` is
/// called when the user is done with the bar.
pub fn bar(on_leave: impl Fn() + Clone + 'static) -> gtk::PopoverMenuBar {
    use Action::*;
    let bar = gio::Menu::new();
    let (game, files) = (menu(&[&[Undo, Redo, Hint], &[Review, Puzzles, History]]), section(&[New, Open, Save]));
    files.append_submenu(Some(&tr!("As te_xt")), &section(&[Copy, Paste]));
    game.prepend_section(None, &files);
    game.append_section(Some(&tr!("With friends, here or over the network")), &section(&[Table, Host, Join]));
    game.append_section(None, &section(&[Quit]));
    bar.append_submenu(Some(&tr!("_Game")), &game);
    bar.append_submenu(Some(&tr!("_Options")), &options());
    bar.append_submenu(Some(&tr!("_Help")), &menu(&[&[Help, Lessons, Shortcuts], &[About]]));
    let bar = gtk::PopoverMenuBar::from_model(Some(&bar));
    name_items(bar.upcast_ref());
    click_guard::watch_menus_in(bar.upcast_ref());
    connect_leave(&bar, on_leave);
    bar
}

fn connect_leave(bar: &gtk::PopoverMenuBar, on_leave: impl Fn() + Clone + 'static) {
    let weak_bar = bar.downgrade();
    let check = move || {
        if weak_bar.upgrade().is_some_and(|bar| popovers(&bar).all(|popover| !popover.is_visible())) {
            on_leave();
        }
    };
    // Moving to the next menu closes one before it opens the other.
    let check_soon = move || _ = glib::idle_add_local_once(check.clone());
    for (popover, check_soon) in popovers(bar).zip(std::iter::repeat(check_soon.clone())) {
        popover.connect_closed(move |_| check_soon());
    }
    let pointer = gtk::EventControllerMotion::new();
    pointer.connect_leave(move |pointer| {
        if pointer.widget().and_then(|bar| bar.focus_child()).is_some() {
            check_soon();
        }
    });
    bar.add_controller(pointer);
}

fn popovers(bar: &gtk::PopoverMenuBar) -> impl Iterator<Item = gtk::Popover> + use<> {
    children(bar.upcast_ref()).flat_map(|item| children(&item)).filter_map(|child| child.downcast().ok())
}

fn menu(sections: &[&[Action]]) -> gio::Menu {
    let menu = gio::Menu::new();
    sections.iter().for_each(|actions| menu.append_section(None, &section(actions)));
    menu
}

fn section(actions: &[Action]) -> gio::Menu {
    let section = gio::Menu::new();
    for &action in actions {
        let item = gio::MenuItem::new(Some(&actions::label(action)), Some(&actions::detailed_name(action)));
        // Left to itself, GTK shows no key for an action that has two.
        item.set_attribute_value("accel", actions::accelerators(action).first().map(|keys| keys.to_variant()).as_ref());
        section.append_item(&item);
    }
    section
}

fn add_switch(menu: &gio::Menu, switch: Switch, label: &str) {
    menu.append(Some(label), Some(&format!("win.{}", actions::switch_name(switch))));
}

fn options() -> gio::Menu {
    let (board, other) = (gio::Menu::new(), gio::Menu::new());
    add_switch(&board, Switch::Cube, &tr!("_Cube"));
    board.append_submenu(Some(&tr!("Sho_w")), &aids());
    board.append_submenu(Some(&tr!("_Appearance")), &appearances());
    add_switch(&other, Switch::ConfirmMoves, &tr!("_Tap twice to play"));
    add_switch(&other, Switch::Sounds, &tr!("S_ounds"));
    other.append_submenu(Some(&tr!("_Language")), &languages());
    let options = menu(&[&[Action::GameOptions, Action::ChangeSkin]]);
    [board, other].iter().for_each(|section| options.append_section(None, section));
    options
}

fn aids() -> gio::Menu {
    let menu = gio::Menu::new();
    add_switch(&menu, Switch::OpenLines, &tr!("_Lines through a cell"));
    add_switch(&menu, Switch::Threats, &tr!("_Threats"));
    add_switch(&menu, Switch::CellNames, &tr!("_Cell names"));
    add_switch(&menu, Switch::MoveNumbers, &tr!("Move _numbers"));
    add_switch(&menu, Switch::MoveList, &tr!("_Move list"));
    add_switch(&menu, Switch::NextStep, &tr!("What to do ne_xt"));
    menu
}

fn appearances() -> gio::Menu {
    let menu = gio::Menu::new();
    for (appearance, label) in
        [(Appearance::System, tr!("_System")), (Appearance::Light, tr!("_Light")), (Appearance::Dark, tr!("_Dark"))]
    {
        menu.append(Some(&label), Some(&format!("win.{}::{appearance:?}", actions::APPEARANCE)));
    }
    menu
}

/// GTK 4.8 names a menu's items for screen readers itself. Later versions give them an empty name, and do
/// so again whenever one is shown or ticked.
fn name_items(widget: &gtk::Widget) {
    if gtk::minor_version() > 8 && widget.type_().name() == "GtkModelButton" {
        let name = |item: &gtk::Widget| {
            name_without_mnemonic(item, &item.property::<Option<String>>("text").unwrap_or_default())
        };
        widget.connect_map(name);
        widget.connect_notify_local(Some("active"), move |item, _| name(item));
    }
    children(widget).for_each(|child| name_items(&child));
}

fn languages() -> gio::Menu {
    let menu = gio::Menu::new();
    for language in Language::all() {
        // People must find their language from within any other.
        let name = i18n::in_language(language, || trc!("the name of your own language", "_English"));
        menu.append(Some(&name), Some(&format!("win.{}::{}", actions::LANGUAGE, language.code())));
    }
    menu
}
