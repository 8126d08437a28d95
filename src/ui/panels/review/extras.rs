//! What a review offers to those who ask: the good moves, and the result with perfect play.

use gtk::prelude::*;
use ttt3d_app::{ReviewInput, ReviewMode};
use ttt3d_core::rules::PerSide;

use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{set_check_label, show_text, text, vbox};
use crate::wording::coach::review as words;

pub struct Extras {
    pub widget: gtk::Box,
    good_moves: ExtraRow,
    perfect_play: ExtraRow,
}

impl Extras {
    pub fn new(sender: &Sender) -> Extras {
        let widget = vbox(0, &[]);
        let good_moves = ExtraRow::append_to(&widget, sender, ReviewInput::GoodMoves);
        let perfect_play = ExtraRow::append_to(&widget, sender, ReviewInput::PerfectPlay);
        Extras { widget, good_moves, perfect_play }
    }

    pub fn draw(&self, review: &ReviewMode, names: &PerSide<String>) {
        let study = review.study();
        self.widget.set_visible(study.shows_review());
        let merit = review.good_moves.get(study).map(|moves| words::merit(moves.merit));
        self.good_moves.draw(&tr!("Show the good mo_ves"), review.good_moves.is_wanted, merit);

        let to_move = study.shown().position().side_to_move();
        let value = review.perfect_play.get(study).map(|&value| words::perfect_play(value, to_move, names));
        self.perfect_play.draw(&tr!("Show the re_sult with perfect play"), review.perfect_play.is_wanted, value);
    }
}

/// A check button, with what it has asked for below it.
struct ExtraRow {
    switch: gtk::CheckButton,
    answer: gtk::Label,
}

impl ExtraRow {
    fn append_to(parent: &gtk::Box, sender: &Sender, input: fn(bool) -> ReviewInput) -> ExtraRow {
        let switch = gtk::CheckButton::builder().use_underline(true).focus_on_click(false).build();
        let sender = sender.clone();
        switch.connect_toggled(move |switch| sender.send(input(switch.is_active())));
        let answer = text("body");
        answer.add_css_class("indented");
        parent.append(&switch);
        parent.append(&answer);
        ExtraRow { switch, answer }
    }

    fn draw(&self, label: &str, is_on: bool, answer: Option<String>) {
        set_check_label(&self.switch, label);
        self.switch.set_active(is_on);
        show_text(&self.answer, &answer.unwrap_or_default());
    }
}
