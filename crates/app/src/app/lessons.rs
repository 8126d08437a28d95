//! The lessons, one after another.

use strum::IntoEnumIterator;
use ttt3d_core::rules::{Cell, Diagram, Side};
use ttt3d_engine::coach::attempt::{Attempt, AttemptState};
use ttt3d_engine::coach::lesson::{CellChoice, Topic};

use super::action::Action;
use super::attempt::{play_reply, poll_reply};
use super::board::{BoardState, Lineup};
use super::context::Context;
use super::dialog::ManualSection;
use super::effect::Effect;
use super::mode::{Mode, ModeInput};
use super::scheduler::Jobs;
use crate::store::Progress;

#[derive(Clone, Copy, Debug)]
pub enum LessonsInput {
    /// A step past the last lesson leaves the lessons.
    Step(isize),
}

pub struct Lessons {
    topic: Topic,
    exercise: Exercise,
    /// Whether the player has gone on from the last lesson.
    is_finished: bool,
}

pub enum Exercise {
    Choice(CellChoice),
    Puzzle(Box<Attempt>),
}

impl Lessons {
    pub fn new(topic: Topic) -> Lessons {
        let exercise = match topic.puzzle() {
            Some(puzzle) => Exercise::Puzzle(Box::new(Attempt::new(puzzle))),
            None => Exercise::Choice(CellChoice::default()),
        };
        Lessons { topic, exercise, is_finished: false }
    }

    pub fn is_done(topic: Topic, progress: &Progress) -> bool {
        progress.lessons.contains(topic.key())
    }

    pub fn first_not_done(progress: &Progress) -> Option<Topic> {
        Topic::iter().find(|&topic| !Lessons::is_done(topic, progress))
    }

    pub fn count_done(progress: &Progress) -> usize {
        Topic::iter().filter(|&topic| Lessons::is_done(topic, progress)).count()
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.exercise {
            Exercise::Puzzle(attempt) => Some(attempt),
            Exercise::Choice(_) => None,
        }
    }

    pub fn is_task_done(&self) -> bool {
        match &self.exercise {
            Exercise::Choice(choice) => choice.is_right(),
            Exercise::Puzzle(attempt) => attempt.is_solved(),
        }
    }

    fn step(&mut self, by: isize, cx: &mut Context) {
        if self.is_task_done() {
            cx.emit(Effect::FocusBoard);
        }
        let index = self.topic.index().saturating_add_signed(by);
        match Topic::iter().nth(index) {
            Some(topic) => *self = Lessons::new(topic),
            None => self.is_finished = true,
        }
    }

    /// Changes the attempt, if the exercise has one, and notes in the progress when the task is done.
    fn change_attempt(&mut self, cx: &mut Context, change: impl FnOnce(&mut Attempt, &mut Context)) {
        if let Exercise::Puzzle(attempt) = &mut self.exercise {
            change(attempt, cx);
        }
        if self.is_task_done() {
            cx.change_progress(|progress| {
                progress.lessons.insert(self.topic.key().to_owned());
            });
        }
    }
}

impl ModeInput for LessonsInput {
    type Mode = Lessons;

    fn apply(self, lessons: &mut Lessons, cx: &mut Context) {
        let LessonsInput::Step(by) = self;
        lessons.step(by, cx);
    }
}

impl Mode for Lessons {
    fn board(&self) -> BoardState {
        let board = match &self.exercise {
            Exercise::Choice(choice) => BoardState {
                accepts_move: !choice.is_right(),
                diagram: choice.diagram(),
                ..BoardState::new(choice.game(), Lineup::of_exercise(Side::First))
            },
            Exercise::Puzzle(attempt) if attempt.state == AttemptState::Fresh => {
                BoardState { diagram: self.topic.illustration(), ..attempt.board() }
            }
            Exercise::Puzzle(attempt) if attempt.is_over() || attempt.needs_another_try() => attempt.board(),
            Exercise::Puzzle(attempt) => {
                // The lesson's plane stays marked while the attempt goes on.
                let diagram = Diagram { plane: self.topic.illustration().plane, ..attempt.diagram() };
                BoardState { diagram, ..attempt.board() }
            }
        };
        BoardState { proceeds: self.is_task_done(), always_shows_open_lines: true, ..board }
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) {
        if let Exercise::Choice(choice) = &mut self.exercise {
            choice.chosen = Some(cell);
            if choice.is_right() {
                cx.moved(&choice.game());
            }
        }
        self.change_attempt(cx, |attempt, cx| Mode::play(attempt, cell, cx));
    }

    fn proceed(&mut self, cx: &mut Context) {
        self.step(1, cx);
    }

    fn allows(&self, action: Action) -> bool {
        self.attempt().is_some_and(|attempt| attempt.allows(action))
    }

    fn activate(&mut self, action: Action, cx: &mut Context) {
        self.change_attempt(cx, |attempt, cx| attempt.activate(action, cx));
    }

    fn show_answer(&mut self, cx: &mut Context) {
        self.change_attempt(cx, Attempt::show_answer);
    }

    fn manual_section(&self) -> ManualSection {
        ManualSection::Lessons
    }

    fn poll_jobs(&mut self, jobs: &mut Jobs, cx: &mut Context) {
        if let Some(reply) = poll_reply(self.attempt(), jobs) {
            self.change_attempt(cx, |attempt, cx| play_reply(attempt, reply, cx));
        }
    }

    fn is_finished(&self) -> bool {
        self.is_finished
    }
}
