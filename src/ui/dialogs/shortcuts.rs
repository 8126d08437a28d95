//! Help → Keyboard shortcuts.

use gtk::Align;
use gtk::prelude::*;

use crate::i18n::tr;
use crate::ui::actions::Action;

pub fn show(parent: &impl IsA<gtk::Window>) {
    let on_board = [
        ("Left Right", tr!("Move along the row")),
        ("Up Down", tr!("Move to the back or front")),
        ("Page_Up Page_Down", tr!("Move a layer up or down")),
        ("Return", tr!("Place a piece, or start the next game")),
        ("F10", tr!("Open the menus")),
    ];
    let in_menus = Action::ALL
        .into_iter()
        .filter_map(|action| Some((*action.accelerators().first()?, action.label().replace(['_', '…'], ""))));

    let columns = gtk::Box::new(gtk::Orientation::Horizontal, 36);
    columns.append(&section(&tr!("Board"), on_board));
    columns.append(&section(&tr!("Menus"), in_menus));
    let dialog = super::frame(parent, &tr!("Keyboard shortcuts"), &columns);
    dialog.set_resizable(false);
    super::present_with_close(&dialog);
}

fn section(title: &str, shortcuts: impl IntoIterator<Item = (&'static str, String)>) -> gtk::Grid {
    let grid = gtk::Grid::builder().row_spacing(8).column_spacing(14).build();
    grid.attach(&gtk::Label::builder().label(title).halign(Align::Start).css_classes(["heading"]).build(), 0, 0, 2, 1);
    for (row, (keys, meaning)) in (1..).zip(shortcuts) {
        grid.attach(&gtk::ShortcutLabel::builder().accelerator(keys).valign(Align::Center).build(), 0, row, 1, 1);
        grid.attach(
            &gtk::Label::builder().label(meaning).xalign(0.0).wrap(true).max_width_chars(24).build(),
            1,
            row,
            1,
            1,
        );
    }
    grid
}
