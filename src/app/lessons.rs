//! The lessons, one after another.

use super::attempt;
use super::board::{BoardState, Lineup};
use super::context::Context;
use super::effect::Effect;
use super::input::LessonsInput;
use super::job::{Job, JobOutput};
use super::mode::Mode;
use crate::coach::attempt::{Attempt, AttemptState};
use crate::coach::lesson::{Exercise, MoveExercise, Topic};
use crate::rules::{Cell, Side, Size};
use crate::scene::Aids;

pub struct Lessons {
    size: Size,
    index: usize,
    task: Task,
    is_finished: bool,
}

pub enum Task {
    Move(MoveExercise),
    Win(Attempt),
}

impl Task {
    fn of(topic: Topic, size: Size) -> Task {
        match topic.exercise(size) {
            Exercise::Move(exercise) => Task::Move(exercise),
            Exercise::Win(puzzle) => Task::Win(Attempt::new(puzzle)),
        }
    }
}

impl Lessons {
    pub fn new(size: Size) -> Lessons {
        Lessons { size, index: 0, task: Task::of(Topic::ALL[0], size), is_finished: false }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn is_task_done(&self) -> bool {
        match &self.task {
            Task::Move(exercise) => exercise.is_done,
            Task::Win(attempt) => attempt.state == AttemptState::Solved,
        }
    }

    /// Whether the player has gone on from the last lesson.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub fn update(&mut self, input: LessonsInput, cx: &mut Context) {
        match (input, &mut self.task) {
            (LessonsInput::Step(by), _) => {
                if self.is_task_done() {
                    cx.emit(Effect::FocusBoard);
                }
                let index = self.index.saturating_add_signed(by);
                match Topic::ALL.get(index) {
                    Some(&topic) => (self.index, self.task) = (index, Task::of(topic, self.size)),
                    None => self.is_finished = true,
                }
            }
            (LessonsInput::Attempt(input), Task::Win(attempt)) => attempt::update(attempt, input),
            (LessonsInput::Attempt(_), Task::Move(_)) => {}
        }
    }
}

impl Mode for Lessons {
    fn board(&self) -> BoardState {
        let board = match &self.task {
            Task::Move(exercise) => BoardState {
                accepts_move: !exercise.is_done,
                aids: Aids { marked: exercise.marked(), ..Aids::default() },
                ..BoardState::new(exercise.game.clone(), Lineup::of_exercise(Side::First))
            },
            Task::Win(attempt) => attempt.board(),
        };
        BoardState { proceeds: self.is_task_done(), aids: Aids { open_lines: true, ..board.aids }, ..board }
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) {
        match &mut self.task {
            Task::Move(exercise) => {
                exercise.choose(cell);
                if exercise.is_done {
                    cx.moved(&exercise.game);
                }
            }
            Task::Win(attempt) => Mode::play(attempt, cell, cx),
        }
    }

    fn proceed(&mut self, cx: &mut Context) {
        self.update(LessonsInput::Step(1), cx);
    }

    fn jobs(&self) -> Vec<Job> {
        if let Task::Win(attempt) = &self.task { attempt.jobs() } else { Vec::new() }
    }

    fn receive(&mut self, output: JobOutput, cx: &mut Context) {
        if let Task::Win(attempt) = &mut self.task {
            attempt.receive(output, cx);
        }
    }
}
