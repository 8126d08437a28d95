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
        let (feedback, [retry, play_out, hint, answer]) = (text("body"), [(); 4].map(|()| panel_button()));
        sender.on_click(&retry, || Action::Undo);
        sender.on_click(&play_out, || BoardInput::PlayOut);
        sender.on_click(&hint, || Action::Hint);
        sender.on_click(&answer, || Input::ShowAnswer);
        let buttons = [&retry, &hint, &answer];
        buttons.into_iter().for_each(|button| button.set_hexpand(true));
        let buttons = hbox(6, &buttons.map(Cast::upcast_ref));
        let widget = vbox(8, &[feedback.upcast_ref(), play_out.upcast_ref(), buttons.upcast_ref()]);
        widget.add_css_class("card");
        AttemptCard { widget, feedback, buttons, retry, play_out, hint, answer }
    }

    pub fn draw(&self, feedback: Option<String>, attempt: Option<&Attempt>, board: &BoardView) {
        self.widget.set_visible(feedback.is_some() || attempt.is_some());
        show_text(&self.feedback, &feedback.unwrap_or_default());
        let label = |is_shown: fn(&Attempt) -> bool, label: String| attempt.is_some_and(is_shown).then_some(label);
        show_button(&self.retry, label(|it| it.state != AttemptState::Fresh && !it.is_solved(), tr!("_Try again")));
        set_class(&self.retry, "suggested-action", attempt.is_some_and(Attempt::is_wrong));
        show_button(&self.play_out, board.may_play_out.then(|| tr!("_Play it out")));
        show_button(&self.hint, label(|it| !it.is_over() && !it.is_wrong(), tr!("Hint")));
        show_button(&self.answer, label(|it| !it.is_over(), tr!("_Answer")));
        self.buttons.set_visible(attempt.is_some_and(|it| !it.is_solved()));
    }
}
