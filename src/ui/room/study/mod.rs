//! A game replayed or reviewed. Nothing done here changes its record.

mod graph;
mod panel;

use std::cell::{Cell as Slot, RefCell};
use std::rc::Rc;

use gtk::prelude::*;

use super::{Room, Stage};
use crate::coach::analysis::{self, Analysis, Evaluation, PROOF};
use crate::coach::review::{self, Report, RetryOutcome};
use crate::coach::study::{Quiz, Study};
use crate::engine::Analyst;
use crate::rules::{Cell, CellSet, Position};
use crate::scene::{Aids, Shade};
use crate::series::SeriesState;
use crate::ui::actions::Action;
use crate::ui::board::{Gesture, Look};
use crate::ui::controller::Controller;
use crate::ui::thinker::Thinker;
use crate::ui::{Job, weakly};
use crate::wording::coach as words;
use panel::Panel;

#[derive(Clone, Copy, Debug, PartialEq)]
enum ReviewStatus {
    /// A mere replay.
    Unasked,
    Running(f64),
    Cancelled,
    Done,
}

/// What has been set going for the position on the board.
#[derive(Clone, Copy, PartialEq)]
struct Orders {
    position: Position,
    finding: bool,
    shades: bool,
    reply: bool,
}

/// How the game looked where it was played, in the language of the moment.
pub type Setting = Box<dyn Fn() -> Stage>;

pub struct StudyRoom {
    controller: Rc<Controller>,
    record: SeriesState,
    setting: Setting,
    study: RefCell<Study>,
    analysis: Slot<ReviewStatus>,
    shading: Slot<bool>,
    shades: RefCell<Vec<(Cell, Shade)>>,
    orders: Slot<Option<Orders>>,
    panel: Panel,
    examiner: Job,
    finder: Job,
    shader: Job,
    thinker: Thinker,
}

impl StudyRoom {
    pub fn replay(controller: &Rc<Controller>, record: SeriesState, setting: Setting) -> Rc<StudyRoom> {
        let this = Rc::new(StudyRoom {
            controller: controller.clone(),
            study: RefCell::new(Study::new(record.game.clone(), 0)),
            record,
            setting,
            analysis: Slot::new(ReviewStatus::Unasked),
            shading: Slot::default(),
            shades: RefCell::default(),
            orders: Slot::default(),
            panel: Panel::new(controller),
            examiner: Job::default(),
            finder: Job::default(),
            shader: Job::default(),
            thinker: Thinker::default(),
        });
        this.panel.connect(&this);
        controller.enter(this.clone());
        this
    }

    pub fn review(controller: &Rc<Controller>, record: SeriesState, setting: Setting) {
        let this = StudyRoom::replay(controller, record, setting);
        this.study.borrow_mut().go_to(usize::MAX);
        this.analyse_game();
    }

    fn analyse_game(self: &Rc<Self>) {
        let add_report = weakly(self, |this, reports: Vec<Report>| {
            let progress = reports.last().map_or(0.0, |report| report.progress);
            this.analysis.set(if progress < 1.0 { ReviewStatus::Running(progress) } else { ReviewStatus::Done });
            this.update(|study| reports.into_iter().for_each(|report| study.review.add_report(report)));
        });
        let game = self.record.game.clone();
        self.examiner.stream(move |stop, report| review::analyse_game(&game, PROOF, stop, report), add_report);
        self.analysis.set(ReviewStatus::Running(0.0));
        self.update(|_| ());
    }

    fn start_or_cancel(self: &Rc<Self>) {
        if matches!(self.analysis.replace(ReviewStatus::Cancelled), ReviewStatus::Running(_)) {
            self.examiner.cancel();
            self.update(|_| ());
        } else {
            self.analyse_game();
        }
    }

    fn update(self: &Rc<Self>, change: impl FnOnce(&mut Study)) {
        change(&mut self.study.borrow_mut());
        self.give_orders();
        self.controller.refresh();
    }

    fn give_orders(self: &Rc<Self>) {
        let study = self.study.borrow();
        let (position, may_tell) = (*study.shown().position(), self.may_tell(&study));
        let shades = may_tell && self.shading.get();
        let orders =
            Orders { position, finding: may_tell && study.is_off_record(), shades, reply: study.awaits_computer() };
        if self.orders.replace(Some(orders)) == Some(orders) {
            return;
        }
        [&self.finder, &self.shader].into_iter().for_each(Job::cancel);
        self.thinker.cancel();
        self.shades.take();
        if orders.finding {
            let learn = weakly(self, move |this, finding| this.update(|study| study.learn(position, finding)));
            self.finder.start(move |stop| Analysis::thorough(&mut Analyst::default(), &position, PROOF, stop), learn);
        }
        if orders.shades {
            let shade = weakly(self, |this, moves: Vec<(Cell, Evaluation)>| {
                this.shades.borrow_mut().extend(moves.into_iter().map(|(cell, standing)| (cell, shade_of(standing))));
                this.controller.refresh();
            });
            self.shader.stream(move |stop, report| analysis::evaluate_moves(position, stop).for_each(report), shade);
        }
        if orders.reply {
            let play = weakly(self, move |this, cell| {
                if this.orders.get() == Some(orders) {
                    this.update(|study| study.play(cell));
                }
            });
            let level = self.record.bout().level().unwrap_or(self.controller.session().record().options.level);
            self.thinker.ask(position, level, play);
        }
    }

    fn may_tell(&self, study: &Study) -> bool {
        self.analysis.get() != ReviewStatus::Unasked && !study.is_secret()
    }

    fn aids(&self, study: &Study) -> Aids {
        let finding = study.analysis().filter(|_| self.may_tell(study));
        let quiz = study.quiz().map(|(_, quiz)| quiz);
        let is_explaining = quiz.is_some() && study.verdict() != Some(RetryOutcome::Better) && !self.shading.get();
        let answer = finding.and_then(|finding| finding.best).filter(|_| quiz == Some(Quiz::Answered));
        Aids {
            marked: answer.map(CellSet::from).unwrap_or_default(),
            ghosts: finding.filter(|_| is_explaining).map(|finding| finding.sequence.clone()).unwrap_or_default(),
            shades: self.shades.borrow().clone(),
            ..Aids::default()
        }
    }

    fn step_by(self: &Rc<Self>, moves: isize) {
        self.update(|study| study.step_to(study.shown().moves().len().saturating_add_signed(moves)));
    }
}

impl Room for StudyRoom {
    fn panel(&self) -> gtk::Widget {
        self.panel.widget.clone().upcast()
    }

    fn stage(&self) -> Stage {
        let study = self.study.borrow();
        let setting = (self.setting)();
        Stage {
            game: study.shown().clone(),
            invites_move: study.shown().position().outcome().is_none() && !study.awaits_computer(),
            future: study.future().to_vec(),
            aids: self.aids(&study),
            status: words::commentary(&study, &setting.names, self.may_tell(&study)),
            ..setting
        }
    }

    fn show(&self, stage: &Stage, look: &Look) {
        self.panel.show(self, stage, look);
    }

    fn on_gesture(self: Rc<Self>, gesture: Gesture) {
        if let Gesture::Pick(cell) = gesture
            && !self.study.borrow().awaits_computer()
        {
            self.update(|study| study.play(cell));
        }
    }

    fn step_to(self: Rc<Self>, length: usize) -> bool {
        self.update(|study| study.step_to(length));
        true
    }

    fn offers(&self, action: Action) -> bool {
        let study = self.study.borrow();
        match action {
            Action::Undo => !study.shown().moves().is_empty(),
            Action::Redo => !study.future().is_empty(),
            Action::Hint => study.shown().position().outcome().is_none() && !study.awaits_computer(),
            Action::Review => matches!(self.analysis.get(), ReviewStatus::Unasked | ReviewStatus::Cancelled),
            _ => action == Action::History,
        }
    }

    fn activate(self: Rc<Self>, action: Action) {
        match action {
            Action::Undo => self.step_by(-1),
            Action::Redo => self.step_by(1),
            Action::Review => self.analyse_game(),
            _ => {}
        }
    }

    fn record(&self) -> Option<SeriesState> {
        Some(self.record.clone())
    }

    fn is_passing(&self) -> bool {
        true
    }
}

fn shade_of(standing: Evaluation) -> Shade {
    match standing {
        Evaluation::Won => Shade::Wins,
        Evaluation::Drawn => Shade::Draws,
        Evaluation::Lost => Shade::Loses,
        Evaluation::Estimated(score) => Shade::Guess(score),
    }
}
