//! The card of a puzzle that is being solved, for the puzzles and the lessons alike.

use gtk::prelude::*;
use ttt3d_app::{Action, BoardInput, BoardView, Input};
use ttt3d_engine::coach::attempt::{Attempt, AttemptState};

use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{hbox, panel_button, set_class, show_button, show_text, text, vbox};

pub struct AttemptCard {
    pub widget: gtk::Box,
    feedback: gtk::Label,
    buttons: gtk::Box,
    retry: gtk::Button,
    play_out: gtk::Button,
    hint: gtk::Button,
    answer: gtk::Button,
}

impl AttemptCard {
    pub fn new(sender: &Sender) -> AttemptCard {
        let feedback = text("body");
        let retry = panel_button();
        let play_out = panel_button();
        let hint = panel_button();
        let answer = panel_button();
        sender.on_click(&retry, || Action::Undo);
        sender.on_click(&play_out, || BoardInput::PlayOut);
        sender.on_click(&hint, || Action::Hint);
        sender.on_click(&answer, || Input::ShowAnswer);

        let buttons = hbox(6, &[]);
        for button in [&retry, &hint, &answer] {
            button.set_hexpand(true);
            buttons.append(button);
        }
        let widget = vbox(8, &[feedback.upcast_ref(), play_out.upcast_ref(), buttons.upcast_ref()]);
        widget.add_css_class("card");
        AttemptCard { widget, feedback, buttons, retry, play_out, hint, answer }
    }

    pub fn draw(&self, feedback: Option<String>, attempt: Option<&Attempt>, board: &BoardView) {
        self.widget.set_visible(feedback.is_some() || attempt.is_some());
        show_text(&self.feedback, &feedback.unwrap_or_default());

        let is_unsolved = attempt.is_some_and(|attempt| !attempt.is_solved());
        let has_begun = attempt.is_some_and(|attempt| attempt.state != AttemptState::Fresh);
        let goes_on = attempt.is_some_and(|attempt| !attempt.is_over());
        let is_turned_down = attempt.is_some_and(Attempt::needs_another_try);
        show_button(&self.retry, (has_begun && is_unsolved).then(|| tr!("_Try again")));
        set_class(&self.retry, "suggested-action", is_turned_down);
        show_button(&self.play_out, board.may_play_out.then(|| tr!("_Play it out")));
        show_button(&self.hint, (goes_on && !is_turned_down).then(|| tr!("Hint")));
        show_button(&self.answer, goes_on.then(|| tr!("_Answer")));
        self.buttons.set_visible(is_unsolved);
    }
}
