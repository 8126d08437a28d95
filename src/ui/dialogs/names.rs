//! The names of the two people who share a screen.

use gtk::prelude::*;

use crate::i18n::tr;
use crate::series::{PerPlayer, tidy_name};

pub fn show(parent: &impl IsA<gtk::Window>, names: &PerPlayer<String>, accept: impl Fn(PerPlayer<String>) + 'static) {
    let entries = PerPlayer::from_fn(|player| super::name_entry(&names[player]));
    let dialog = super::frame(parent, &tr!("Names"), &form(&entries));
    dialog.set_resizable(false);
    super::present_with_ok(&dialog, move || accept(PerPlayer::from_fn(|player| tidy_name(&entries[player].text()))));
}

pub fn form(entries: &PerPlayer<gtk::Entry>) -> gtk::Grid {
    super::form(&[(tr!("Player _1"), entries.player1.upcast_ref()), (tr!("Player _2"), entries.player2.upcast_ref())])
}
