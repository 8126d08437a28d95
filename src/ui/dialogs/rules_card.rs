//! The table's rules.

use gtk::prelude::*;
use ttt3d_core::table::MatchRules;

use crate::i18n::tr;
use crate::ui::widgets::{line_length, text, vbox};
use crate::wording;

const LINE_CHARACTERS: i32 = 60;

pub fn show(parent: &impl IsA<gtk::Window>, rules: MatchRules, is_network: bool) {
    let card = vbox(12, &[]);
    for rule in wording::table::rules(rules, is_network) {
        let title = text("heading");
        title.set_text(&rule.heading);
        let body = text("body");
        body.set_text(&rule.text);
        // A heading without a width would ask for a line for each of its words.
        for label in [&title, &body] {
            label.set_width_chars(line_length(LINE_CHARACTERS));
            label.set_max_width_chars(line_length(LINE_CHARACTERS));
        }
        card.append(&vbox(2, &[title.upcast_ref(), body.upcast_ref()]));
    }
    let dialog = super::frame(parent, &tr!("Rules of the table"), &card);
    dialog.set_resizable(false);
    super::present_with_close(&dialog);
}
