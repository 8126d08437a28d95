//! Help → Keyboard shortcuts.

use gtk::Align;
use gtk::prelude::*;
use strum::IntoEnumIterator;
use ttt3d_app::Action;

use crate::i18n::tr;
use crate::ui::actions;
use crate::ui::widgets::{columns, is_screen_narrow, vbox};

struct ShortcutRow {
    keys: Vec<String>,
    meaning: String,
}

impl ShortcutRow {
    fn new(keys: &[&str], meaning: String) -> ShortcutRow {
        ShortcutRow { keys: keys.iter().map(|key| key.to_string()).collect(), meaning }
    }
}

pub fn show(parent: &impl IsA<gtk::Window>) {
    let board = section(&tr!("Board"), board_shortcuts());
    let cube = section(&tr!("Cube"), cube_shortcuts());
    let menus = section(&tr!("Menus"), Action::iter().filter_map(menu_shortcut).collect());
    let left = vbox(24, &[board.upcast_ref(), cube.upcast_ref()]);
    let body = columns(36, &[left.upcast_ref(), menus.upcast_ref()]);
    let dialog = super::frame(parent, &tr!("Keyboard shortcuts"), &body);
    dialog.set_resizable(false);
    super::present_with_close(&dialog);
}

fn board_shortcuts() -> Vec<ShortcutRow> {
    vec![
        ShortcutRow::new(&["←", "→"], tr!("Move along the row")),
        ShortcutRow::new(&["↑", "↓"], tr!("Move to the back or front")),
        ShortcutRow::new(&[&tr!("Page Up"), &tr!("Page Down")], tr!("Move a layer up or down")),
        ShortcutRow::new(&[&tr!("Enter")], tr!("Place a piece, or start the next game")),
        ShortcutRow::new(&["B c 2", &tr!("Enter")], tr!("Play a cell by its name")),
        ShortcutRow::new(&["F10"], tr!("Open the menus")),
    ]
}

fn cube_shortcuts() -> Vec<ShortcutRow> {
    vec![
        ShortcutRow::new(&[&tr!("Shift"), "←↑↓→"], tr!("Turn the cube")),
        ShortcutRow::new(&["+", "−"], tr!("Zoom in or out")),
        ShortcutRow::new(&[&tr!("Home")], tr!("Home view")),
        ShortcutRow::new(&["P"], tr!("Turn the planes")),
    ]
}

fn menu_shortcut(action: Action) -> Option<ShortcutRow> {
    let accelerator = *actions::accelerators(action).first()?;
    let (key, modifiers) = gtk::accelerator_parse(accelerator)?;
    let meaning = actions::label(action).replace(['_', '…'], "");
    Some(ShortcutRow::new(&[&gtk::accelerator_get_label(key, modifiers)], meaning))
}

fn section(title: &str, shortcuts: Vec<ShortcutRow>) -> gtk::Grid {
    let grid = gtk::Grid::builder().row_spacing(8).column_spacing(14).build();
    let heading = gtk::Label::builder().label(title).halign(Align::Start).css_classes(["heading"]).build();
    grid.attach(&heading, 0, 0, 2, 1);
    for (row, shortcut) in (1..).zip(shortcuts) {
        let key_caps = gtk::Box::builder().spacing(4).valign(Align::Center).build();
        for key in shortcut.keys {
            key_caps.append(&gtk::Label::builder().label(key).css_classes(["key"]).build());
        }
        grid.attach(&key_caps, 0, row, 1, 1);

        let meaning = gtk::Label::builder().label(shortcut.meaning).xalign(0.0).build();
        if is_screen_narrow() {
            // GTK 4.18 mismeasures a grid of labels that wrap at no fixed width.
            const LINE_LENGTH: i32 = 16;
            meaning.set_wrap(true);
            meaning.set_width_chars(LINE_LENGTH);
            meaning.set_max_width_chars(LINE_LENGTH);
        }
        grid.attach(&meaning, 1, row, 1, 1);
    }
    grid
}
