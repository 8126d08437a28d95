//! The panel beside a lesson.

use gtk::prelude::*;

use super::attempt::AttemptCards;
use super::heading::Heading;
use super::stepper::Stepper;
use crate::app::{Lessons, LessonsInput, Task};
use crate::coach::attempt::AttemptState;
use crate::coach::lesson::Topic;
use crate::i18n::tr;
use crate::skin::Role;
use crate::ui::board::Look;
use crate::ui::sender::Sender;
use crate::ui::widgets::player_card::PlayerCard;
use crate::ui::widgets::{panel_button, show_button, show_text, text};
use crate::wording::lessons as words;

pub struct LessonsPanel {
    widget: gtk::Box,
    heading: Heading,
    stepper: Stepper,
    title: gtk::Label,
    explanation: gtk::Label,
    player: PlayerCard,
    feedback: gtk::Label,
    attempt: AttemptCards,
    next: gtk::Button,
}

impl LessonsPanel {
    pub fn new(sender: &Sender) -> LessonsPanel {
        let (heading, player, next) = (Heading::new(sender), PlayerCard::new(), panel_button());
        let stepper = Stepper::new(sender, |by| LessonsInput::Step(by).into());
        let attempt = AttemptCards::new(sender, |input| LessonsInput::Attempt(input).into());
        let [title, explanation, feedback] = ["title-3", "body", "card"].map(text);
        next.add_css_class("suggested-action");
        sender.on_click(&next, || LessonsInput::Step(1));
        let widget = heading.above(&[
            stepper.row.upcast_ref(),
            title.upcast_ref(),
            explanation.upcast_ref(),
            player.frame.upcast_ref(),
            feedback.upcast_ref(),
            attempt.widget.upcast_ref(),
            next.upcast_ref(),
        ]);
        LessonsPanel { widget, heading, stepper, title, explanation, player, feedback, attempt, next }
    }

    pub fn draw(&self, lessons: &Lessons, look: &Look, is_narrow: bool) -> &gtk::Widget {
        let (index, count, is_done) = (lessons.index(), Topic::ALL.len(), lessons.is_task_done());
        self.heading.draw(&tr!("Lessons"), &tr!("_Back"));
        let place = tr!("Lesson {number} of {count}", number = index + 1, count = count);
        self.stepper.draw(&place, [tr!("Previous lesson"), tr!("Next lesson")], [index > 0, index + 1 < count]);
        let (title, explanation) = words::lesson(Topic::ALL[index], lessons.size());
        show_text(&self.title, &title);
        show_text(&self.explanation, &explanation);

        let (exercise, attempt) = match lessons.task() {
            Task::Move(exercise) => (Some(exercise), None),
            Task::Win(attempt) => (None, Some(attempt)),
        };
        self.player.frame.set_visible(exercise.is_some());
        self.player.show(look.piece(Role::Player1), &tr!("You"), &tr!("These pieces are yours"));
        self.player.highlight(!is_done, is_done);
        show_text(&self.feedback, &exercise.map(words::feedback).unwrap_or_default());
        self.attempt.draw(attempt, look);
        show_button(
            &self.next,
            is_done.then(|| if index + 1 < count { tr!("Go o_n") } else { tr!("_Finish, and play") }),
        );
        let has_tried = attempt.is_some_and(|attempt| attempt.state != AttemptState::Fresh);
        let (title, explanation) = (self.title.upcast_ref(), self.explanation.upcast_ref());
        let (feedback, attempt) = (self.feedback.upcast_ref(), self.attempt.widget.upcast_ref());
        let (stepper, player) = (self.stepper.row.upcast_ref(), self.player.frame.upcast_ref());
        self.heading.lead_with(&match (is_narrow, has_tried) {
            (true, true) => [self.next.upcast_ref(), feedback, attempt, title, explanation, player],
            (true, false) => [self.next.upcast_ref(), feedback, title, explanation, player, attempt],
            (false, _) => [stepper, title, explanation, player, feedback, attempt],
        });
        self.widget.upcast_ref()
    }
}
