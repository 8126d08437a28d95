//! Help → Keyboard shortcuts.

use gtk::Align;
use gtk::prelude::*;
use strum::IntoEnumIterator;
use ttt3d_app::Action;

use crate::i18n::tr;
use crate::ui::actions;
use crate::ui::widgets::{columns, is_screen_narrow, vbox};

pub fn show(parent: &impl IsA<gtk::Window>) {
    let on_board = [
        (vec!["←".into(), "→".into()], tr!("Move along the row")),
        (vec!["↑".into(), "↓".into()], tr!("Move to the back or front")),
        (vec![tr!("Page Up"), tr!("Page Down")], tr!("Move a layer up or down")),
        (vec![tr!("Enter")], tr!("Place a piece, or start the next game")),
        (vec!["B c 2".into(), tr!("Enter")], tr!("Play a cell by its name")),
        (vec!["F10".into()], tr!("Open the menus")),
    ];
    let on_cube = [
        (vec![tr!("Shift"), "←↑↓→".into()], tr!("Turn the cube")),
        (vec!["+".into(), "−".into()], tr!("Zoom in or out")),
        (vec![tr!("Home")], tr!("Home view")),
        (vec!["P".into()], tr!("Turn the planes")),
    ];
    let in_menus = Action::iter().filter_map(|action| {
        let (key, modifiers) = gtk::accelerator_parse(*actions::accelerators(action).first()?)?;
        Some((vec![gtk::accelerator_get_label(key, modifiers).into()], actions::label(action).replace(['_', '…'], "")))
    });

    let columns = columns(36, &[]);
    let (board, cube) = (section(&tr!("Board"), on_board), section(&tr!("Cube"), on_cube));
    columns.append(&vbox(24, &[board.upcast_ref(), cube.upcast_ref()]));
    columns.append(&section(&tr!("Menus"), in_menus));
    let dialog = super::frame(parent, &tr!("Keyboard shortcuts"), &columns);
    dialog.set_resizable(false);
    super::present_with_close(&dialog);
}

fn section(title: &str, shortcuts: impl IntoIterator<Item = (Vec<String>, String)>) -> gtk::Grid {
    let grid = gtk::Grid::builder().row_spacing(8).column_spacing(14).build();
    grid.attach(&gtk::Label::builder().label(title).halign(Align::Start).css_classes(["heading"]).build(), 0, 0, 2, 1);
    for (row, (keys, meaning)) in (1..).zip(shortcuts) {
        let caps = gtk::Box::builder().spacing(4).valign(Align::Center).build();
        for key in keys {
            caps.append(&gtk::Label::builder().label(key).css_classes(["key"]).build());
        }
        grid.attach(&caps, 0, row, 1, 1);
        // GTK 4.18 mismeasures a grid of labels that wrap at no fixed width.
        let length = if is_screen_narrow() { 16 } else { -1 };
        let label = gtk::Label::builder().label(meaning).wrap(length > 0).width_chars(length).max_width_chars(length);
        grid.attach(&label.xalign(0.0).build(), 1, row, 1, 1);
    }
    grid
}
