//! The card with the coach's words on the position that a review shows.

use gtk::prelude::*;
use ttt3d_app::{BoardInput, BoardView, ReviewInput, ReviewMode};
use ttt3d_core::rules::PerSide;

use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{hbox, panel_button, show_button, show_text, text, vbox};
use crate::wording::coach::review as words;

pub struct CommentaryCard {
    pub widget: gtk::Box,
    headline: gtk::Label,
    body: gtk::Label,
    buttons: gtk::Box,
    rejoin: gtk::Button,
    play_out: gtk::Button,
}

impl CommentaryCard {
    pub fn new(sender: &Sender) -> CommentaryCard {
        let rejoin = panel_button();
        sender.on_click(&rejoin, || ReviewInput::ReturnToRecord);
        let play_out = panel_button();
        play_out.add_css_class("suggested-action");
        sender.on_click(&play_out, || BoardInput::PlayOut);
        let buttons = hbox(6, &[rejoin.upcast_ref(), play_out.upcast_ref()]);
        buttons.set_homogeneous(true);

        let headline = text("heading");
        let body = text("body");
        let widget = vbox(6, &[headline.upcast_ref(), body.upcast_ref(), buttons.upcast_ref()]);
        widget.add_css_class("card");
        CommentaryCard { widget, headline, body, buttons, rejoin, play_out }
    }

    pub fn draw(&self, review: &ReviewMode, board: &BoardView, names: &PerSide<String>) {
        let study = review.study();
        if review.is_asked() && study.review().is_none() {
            show_text(&self.headline, &tr!("Looking through the game…"));
            show_text(&self.body, "");
        } else {
            let commentary = words::commentary(study, names);
            show_text(&self.headline, &commentary.heading);
            show_text(&self.body, &commentary.body);
        }

        let is_off_record = study.replay().is_off_record();
        let rejoin_label = if study.retry().is_some() { tr!("_Try again") } else { tr!("_Return to the game") };
        show_button(&self.rejoin, is_off_record.then_some(rejoin_label));
        show_button(&self.play_out, board.may_play_out.then(|| tr!("_Play it out")));
        self.buttons.set_visible(board.may_play_out || is_off_record);
    }
}
