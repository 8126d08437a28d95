//! The card with the coach's words on the position that a review shows, and what can be done there.

use gtk::prelude::*;
use ttt3d_app::{BoardInput, BoardView, Input, ReviewInput, ReviewMode};

use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{hbox, panel_button, set_class, show_button, show_text, text, vbox};
use crate::wording::coach::review as words;

pub struct CommentaryCard {
    pub widget: gtk::Box,
    headline: gtk::Label,
    body: gtk::Label,
    try_again: gtk::Button,
    play_on: gtk::Button,
    row: gtk::Box,
    play_out: gtk::Button,
    answer: gtk::Button,
    rejoin: gtk::Button,
}

impl CommentaryCard {
    pub fn new(sender: &Sender) -> CommentaryCard {
        let try_again = panel_button();
        try_again.add_css_class("suggested-action");
        sender.on_click(&try_again, || ReviewInput::TryAgain);
        let play_on = panel_button();
        sender.on_click(&play_on, || ReviewInput::PlayOn);
        let play_out = panel_button();
        sender.on_click(&play_out, || BoardInput::PlayOut);
        let answer = panel_button();
        sender.on_click(&answer, || Input::ShowAnswer);
        let rejoin = panel_button();
        sender.on_click(&rejoin, || ReviewInput::ReturnToRecord);
        let row = hbox(6, &[play_out.upcast_ref(), answer.upcast_ref()]);
        row.set_homogeneous(true);

        let headline = text("title-4");
        let body = text("body");
        let widget = vbox(
            6,
            &[
                headline.upcast_ref(),
                body.upcast_ref(),
                try_again.upcast_ref(),
                play_on.upcast_ref(),
                row.upcast_ref(),
                rejoin.upcast_ref(),
            ],
        );
        widget.add_css_class("card");
        CommentaryCard { widget, headline, body, try_again, play_on, row, play_out, answer, rejoin }
    }

    pub fn draw(&self, review: &ReviewMode, board: &BoardView) {
        let study = review.study();
        let commentary = words::commentary(review, &board.lineup);
        show_text(&self.headline, &commentary.heading);
        show_text(&self.body, &commentary.body);

        show_button(&self.try_again, study.may_try_again().then(|| tr!("_Try again")));
        show_button(&self.play_on, study.may_play_on().then(|| tr!("Play on _from here")));
        set_class(&self.play_on, "suggested-action", study.retry().is_some());
        show_button(&self.play_out, board.may_play_out.then(|| tr!("_Play it out")));
        show_button(&self.answer, study.may_show_better_move().then(|| tr!("B_etter move")));
        self.row.set_visible(board.may_play_out || study.may_show_better_move());
        show_button(&self.rejoin, study.may_return_to_record().then(|| tr!("_Return to the review")));
    }
}
