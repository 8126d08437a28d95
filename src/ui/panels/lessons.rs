//! The panel beside a lesson.

use gtk::prelude::*;
use strum::IntoEnumIterator;
use ttt3d_app::{BoardView, Lessons, LessonsInput};
use ttt3d_engine::coach::lesson::Topic;
use ttt3d_skin::Role;

use super::attempt::AttemptCard;
use super::heading::Heading;
use super::panel::{Panel, PanelContext};
use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::player_card::PlayerCard;
use crate::ui::widgets::stepper::{Stepper, StepperContent};
use crate::ui::widgets::{panel_button, show_button, show_text, text, tick_if};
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
        let heading = Heading::new(sender);
        let stepper = Stepper::new(sender, |by| LessonsInput::Step(by).into());
        let title = text("title-3");
        let explanation = text("body");
        let player = PlayerCard::new();
        let attempt = AttemptCard::new(sender);
        let next = panel_button();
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
        let topic = lessons.topic();
        let number = topic.index() + 1;
        let count = Topic::iter().len();
        let tick = tick_if(Lessons::is_done(topic, app.progress()));
        self.heading.draw_for(tr!("Lessons"), &app.person());
        self.stepper.draw(StepperContent {
            place: tr!("Lesson {number} of {count}", number = number, count = count) + tick,
            previous_tip: tr!("Previous lesson"),
            next_tip: tr!("Next lesson"),
            has_previous: number > 1,
            has_next: number < count,
        });
        show_text(&self.title, &words::title(topic));
        show_text(&self.explanation, &words::explanation(topic));

        let goal = lessons.attempt().map_or_else(|| tr!("Your move"), |attempt| puzzles::goal(&attempt.puzzle));
        self.player.show(look.piece(Role::Player1), &goal, &tr!("These pieces are yours"));
        self.player.highlight(board.accepts_move, lessons.is_task_done());
        let feedback = words::feedback(lessons);
        let has_tried = feedback.is_some();
        self.attempt.draw(feedback, lessons.attempt(), board);
        let next_label = if number < count { tr!("Go o_n") } else { tr!("_Finish, and play") };
        show_button(&self.next, lessons.is_task_done().then_some(next_label));

        let mut leading: Vec<&gtk::Widget> = Vec::new();
        if has_tried {
            leading.push(self.next.upcast_ref());
            leading.push(self.attempt.widget.upcast_ref());
        }
        leading.push(self.title.upcast_ref());
        leading.push(self.explanation.upcast_ref());
        leading.push(self.player.frame.upcast_ref());
        self.heading.arrange(is_narrow, &leading);
        self.widget.upcast_ref()
    }

    fn news(lessons: &Lessons, board: &BoardView) -> String {
        screen::lessons(lessons, board)
    }
}
