//! The panel beside a lesson.

use gtk::prelude::*;
use strum::IntoEnumIterator;
use ttt3d_app::{BoardView, Lessons, LessonsInput};
use ttt3d_engine::coach::lesson::Topic;
use ttt3d_skin::Role;

use super::attempt::AttemptCard;
use super::heading::Heading;
use super::panel::{Panel, PanelContext};
use super::stepper::Stepper;
use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::player_card::PlayerCard;
use crate::ui::widgets::{panel_button, show_button, show_text, text};
use crate::wording::coach::{lessons as words, puzzles};
use crate::wording::screen;

pub struct LessonsPanel {
    widget: gtk::Box,
    heading: Heading,
    stepper: Stepper,
    title: gtk::Label,
    explanation: gtk::Label,
    player: PlayerCard,
    attempt: AttemptCard,
    next: gtk::Button,
}

impl Panel for LessonsPanel {
    type Mode = Lessons;

    fn new(sender: &Sender) -> LessonsPanel {
        let (heading, player, next) = (Heading::new(sender), PlayerCard::new(), panel_button());
        let stepper = Stepper::new(sender, |by| LessonsInput::Step(by).into());
        let attempt = AttemptCard::new(sender);
        let [title, explanation] = ["title-3", "body"].map(text);
        next.add_css_class("suggested-action");
        sender.on_click(&next, || LessonsInput::Step(1));
        let widget = heading.above(&[
            stepper.row.upcast_ref(),
            title.upcast_ref(),
            explanation.upcast_ref(),
            player.frame.upcast_ref(),
            attempt.widget.upcast_ref(),
            next.upcast_ref(),
        ]);
        LessonsPanel { widget, heading, stepper, title, explanation, player, attempt, next }
    }

    fn draw(&self, lessons: &Lessons, cx: PanelContext) -> &gtk::Widget {
        let PanelContext { app, board, look, is_narrow } = cx;
        let (topic, count, is_done) = (lessons.topic(), Topic::iter().len(), lessons.is_task_done());
        let (index, tick) = (topic.index(), if Lessons::is_done(topic, app.progress()) { " ✓" } else { "" });
        self.heading.draw(&tr!("Lessons"), &tr!("_Back"));
        let place = tr!("Lesson {number} of {count}", number = index + 1, count = count) + tick;
        self.stepper.draw(&place, [tr!("Previous lesson"), tr!("Next lesson")], [index > 0, index + 1 < count]);
        show_text(&self.title, &words::title(topic));
        show_text(&self.explanation, &words::explanation(topic));

        let goal = lessons.attempt().map_or_else(|| tr!("Your move"), |attempt| puzzles::goal(&attempt.puzzle));
        self.player.show(look.piece(Role::Player1), &goal, &tr!("These pieces are yours"));
        self.player.highlight(board.accepts_move, is_done);
        let feedback = words::feedback(lessons);
        let has_tried = feedback.is_some();
        self.attempt.draw(feedback, lessons.attempt(), board);
        show_button(
            &self.next,
            is_done.then(|| if index + 1 < count { tr!("Go o_n") } else { tr!("_Finish, and play") }),
        );
        let leading: [&gtk::Widget; 5] = [
            self.next.upcast_ref(),
            self.attempt.widget.upcast_ref(),
            self.title.upcast_ref(),
            self.explanation.upcast_ref(),
            self.player.frame.upcast_ref(),
        ];
        self.heading.arrange(is_narrow, &leading[if has_tried { 0 } else { 2 }..]);
        self.widget.upcast_ref()
    }

    fn news(lessons: &Lessons, board: &BoardView) -> String {
        screen::lessons(lessons, board)
    }
}
