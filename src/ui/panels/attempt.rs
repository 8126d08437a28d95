//! The cards of a puzzle that is being solved, for the puzzles and the lessons alike.

use gtk::prelude::*;

use crate::app::{AttemptInput, Input};
use crate::coach::attempt::{Attempt, AttemptState, Verdict};
use crate::i18n::tr;
use crate::skin::Role;
use crate::ui::board::Look;
use crate::ui::sender::Sender;
use crate::ui::widgets::player_card::PlayerCard;
use crate::ui::widgets::{hbox, panel_button, set_class, show_button, show_text, text, vbox};
use crate::wording::coach as words;

pub struct AttemptCards {
    pub widget: gtk::Box,
    player: PlayerCard,
    feedback: gtk::Label,
    retry: gtk::Button,
    answer: gtk::Button,
}

impl AttemptCards {
    pub fn new(sender: &Sender, wrap: fn(AttemptInput) -> Input) -> AttemptCards {
        let (player, feedback, [retry, answer]) = (PlayerCard::new(), text("body"), [(); 2].map(|()| panel_button()));
        for (button, input) in [(&retry, AttemptInput::Restart), (&answer, AttemptInput::ShowAnswer)] {
            button.set_hexpand(true);
            sender.on_click(button, move || wrap(input));
        }
        feedback.set_height_request(54);
        feedback.set_yalign(0.0);
        let card = vbox(8, &[feedback.upcast_ref(), hbox(6, &[retry.upcast_ref(), answer.upcast_ref()]).upcast_ref()]);
        card.add_css_class("card");
        AttemptCards {
            widget: vbox(8, &[player.frame.upcast_ref(), card.upcast_ref()]),
            player,
            feedback,
            retry,
            answer,
        }
    }

    pub fn draw(&self, attempt: Option<&Attempt>, look: &Look) {
        self.widget.set_visible(attempt.is_some());
        let Some(attempt) = attempt else { return };
        let goal = tr!("Win in {length}", length = attempt.puzzle.length);
        self.player.show(look.piece(Role::Player1), &goal, &tr!("These pieces are yours"));
        self.player.highlight(attempt.accepts_move(), attempt.state == AttemptState::Solved);
        show_text(&self.feedback, &words::attempt(attempt));
        show_button(&self.retry, (attempt.state != AttemptState::Fresh).then(|| tr!("_Try again")));
        set_class(&self.retry, "suggested-action", matches!(attempt.state, AttemptState::Judged(Verdict::Wrong(_))));
        show_button(&self.answer, (!attempt.is_over()).then(|| tr!("_Answer")));
    }
}
