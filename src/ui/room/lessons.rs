//! Help → Lessons.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;

use super::heading::Heading;
use super::solving::{Solving, against_opponent};
use super::stepper::Stepper;
use super::{Room, Stage};
use crate::coach::attempt::{Attempt, AttemptState};
use crate::coach::lesson::{Exercise, MoveExercise, Topic};
use crate::i18n::tr;
use crate::rules::{Game, Size};
use crate::scene::Aids;
use crate::skin::Role;
use crate::ui::actions::Action;
use crate::ui::board::{Gesture, Look};
use crate::ui::controller::Controller;
use crate::ui::player_card::PlayerCard;
use crate::ui::*;
use crate::wording::lessons as words;

pub struct Lessons {
    controller: Rc<Controller>,
    size: Size,
    index: Cell<usize>,
    /// The exercise, unless it is a puzzle.
    pick: RefCell<Option<MoveExercise>>,
    solving: Rc<Solving>,
    panel: gtk::Box,
    heading: Heading,
    stepper: Stepper,
    title: gtk::Label,
    explanation: gtk::Label,
    player: PlayerCard,
    feedback: gtk::Label,
    next: gtk::Button,
}

impl Lessons {
    pub fn open(controller: &Rc<Controller>) {
        let (heading, solving, player, next) =
            (Heading::new(controller), Solving::new(), PlayerCard::new(44), panel_button());
        let (title, explanation, feedback) = (text("title-3"), text("body"), text("card"));
        let stepper = Stepper::new();
        next.add_css_class("suggested-action");
        let panel = heading.above(&[
            stepper.row.upcast_ref(),
            title.upcast_ref(),
            explanation.upcast_ref(),
            player.frame.upcast_ref(),
            feedback.upcast_ref(),
            solving.widget.upcast_ref(),
            next.upcast_ref(),
        ]);
        let size = controller.session().record().size();
        let (controller, (index, pick)) = (controller.clone(), Default::default());
        let this = Rc::new(Lessons {
            controller,
            size,
            index,
            pick,
            solving,
            panel,
            heading,
            stepper,
            title,
            explanation,
            player,
            feedback,
            next,
        });
        this.solving.connect_changed(weakly(&this, |this, ()| this.controller.refresh()));
        this.stepper.connect(&this, |this, by| this.go_to(this.index.get().saturating_add_signed(by)));
        on_click(&this.next, &this, |this| {
            this.controller.focus_board();
            this.go_on();
        });
        this.go_to(0);
        this.controller.enter(this.clone());
    }

    fn go_to(&self, index: usize) {
        let Some(topic) = Topic::ALL.get(index) else { return self.controller.leave_room() };
        let (pick, attempt) = match topic.exercise(self.size) {
            Exercise::Move(pick) => (Some(pick), None),
            Exercise::Win(puzzle) => (None, Some(Attempt::new(puzzle))),
        };
        self.index.set(index);
        self.pick.replace(pick);
        self.solving.set(attempt);
        self.controller.refresh();
    }

    fn go_on(&self) {
        self.go_to(self.index.get() + 1);
    }

    fn is_done(&self) -> bool {
        self.pick.borrow().as_ref().is_some_and(|pick| pick.is_done)
            || self.solving.attempt().is_some_and(|attempt| attempt.progress == AttemptState::Solved)
    }

    fn feedback(&self) -> String {
        self.pick.borrow().as_ref().map(words::feedback).unwrap_or_default()
    }
}

impl Room for Lessons {
    fn panel(&self) -> gtk::Widget {
        self.panel.clone().upcast()
    }

    fn stage(&self) -> Stage {
        let stage = self.solving.stage().or_else(|| {
            let pick = self.pick.borrow().clone()?;
            let aids = Aids { marked: pick.marked(), ..Aids::default() };
            Some(Stage { invites_move: !pick.is_done, aids, status: self.feedback(), ..against_opponent(pick.game) })
        });
        let mut stage = stage.unwrap_or_else(|| against_opponent(Game::new(self.size)));
        stage.aids.open_lines = true;
        stage.offers_next_game = self.is_done();
        if stage.status.is_empty() {
            stage.status = words::lesson(Topic::ALL[self.index.get()], self.size).1;
        }
        stage
    }

    fn show(&self, _: &Stage, look: &Look) {
        let (index, count) = (self.index.get(), Topic::ALL.len());
        self.heading.show(&tr!("Lessons"), &tr!("_Back"));
        let place = tr!("Lesson {number} of {count}", number = index + 1, count = count);
        self.stepper.show(&place, [tr!("Previous lesson"), tr!("Next lesson")], [index > 0, index + 1 < count]);
        let (title, explanation) = words::lesson(Topic::ALL[index], self.size);
        show_text(&self.title, &title);
        show_text(&self.explanation, &explanation);
        self.player.frame.set_visible(self.pick.borrow().is_some());
        self.player.show(look.piece(Role::Player1), &tr!("You"), &tr!("These pieces are yours"));
        self.player.light(!self.is_done(), self.is_done());
        show_text(&self.feedback, &self.feedback());
        self.solving.show(look);
        show_button(
            &self.next,
            self.is_done().then(|| if index + 1 < count { tr!("Go o_n") } else { tr!("_Finish, and play") }),
        );
    }

    fn on_gesture(self: Rc<Self>, gesture: Gesture) {
        match gesture {
            Gesture::Pick(cell) => {
                self.pick.borrow_mut().iter_mut().for_each(|pick| pick.choose(cell));
                self.solving.play(cell);
                self.controller.refresh();
            }
            Gesture::Continue => self.go_on(),
            Gesture::TurnPlanes => {}
        }
    }

    fn offers(&self, action: Action) -> bool {
        action == Action::History
    }
}
