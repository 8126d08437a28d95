//! The card below the panel that holds a hint.

use gtk::prelude::*;

use crate::app::{BoardInput, BoardView, HintState};
use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{panel_button, show_button, show_text, text, vbox};
use crate::wording::coach as words;

pub struct HintCard {
    card: gtk::Box,
    reason: gtk::Label,
    sequence: gtk::Button,
}

impl HintCard {
    pub fn new(sender: &Sender) -> HintCard {
        let (reason, sequence) = (text("body"), panel_button());
        sender.on_click(&sequence, || BoardInput::ToggleHintSequence);
        let card = vbox(8, &[reason.upcast_ref(), sequence.upcast_ref()]);
        card.set_css_classes(&["card", "hint"]);
        HintCard { card, reason, sequence }
    }

    pub fn widget(&self) -> &gtk::Box {
        &self.card
    }

    pub fn draw(&self, board: &BoardView) {
        self.card.set_visible(board.hint.is_some());
        let Some(HintState { hint, shows_sequence, .. }) = &board.hint else { return };
        let reason = hint.as_ref().map(|hint| words::hint(hint, board.game.size()));
        show_text(&self.reason, &reason.unwrap_or_else(|| tr!("Looking for a good move…")));
        let label = if *shows_sequence { tr!("Hide the _sequence") } else { tr!("Show the _sequence") };
        show_button(&self.sequence, hint.as_ref().filter(|hint| !hint.sequence.is_empty()).map(|_| label));
    }
}
