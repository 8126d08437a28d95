//! The card that holds a hint.

use gtk::prelude::*;
use ttt3d_app::{Action, BoardInput, BoardView};

use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{panel_button, show_button, show_text, text, vbox};
use crate::wording::coach::hint as words;

pub struct HintCard {
    card: gtk::Box,
    reason: gtk::Label,
    more: gtk::Button,
    play_out: gtk::Button,
}

impl HintCard {
    pub fn new(sender: &Sender) -> HintCard {
        let reason = text("body");
        let more = panel_button();
        let play_out = panel_button();
        sender.on_click(&more, || Action::Hint);
        sender.on_click(&play_out, || BoardInput::PlayOut);
        let card = vbox(8, &[reason.upcast_ref(), more.upcast_ref(), play_out.upcast_ref()]);
        card.set_css_classes(&["card", "hint"]);
        HintCard { card, reason, more, play_out }
    }

    pub fn widget(&self) -> &gtk::Box {
        &self.card
    }

    pub fn draw(&self, board: &BoardView) {
        self.card.set_visible(board.hint.is_some() && board.playback.is_none());
        let Some(state) = &board.hint else { return };
        let reason = state.hint.as_ref().map(|hint| words::hint(hint, state.stage));
        show_text(&self.reason, &reason.unwrap_or_else(|| tr!("Looking for a good move…")));
        show_button(&self.more, state.hint.as_ref().and_then(|hint| words::more(hint, state.stage)));
        show_button(&self.play_out, state.playback().is_some().then(|| tr!("_Play it out")));
    }
}
