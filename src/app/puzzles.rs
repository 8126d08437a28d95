//! Browsing and solving puzzles.

use super::action::Action;
use super::attempt;
use super::board::{BoardState, Lineup};
use super::collections::Collection;
use super::context::Context;
use super::effect::Effect;
use super::input::PuzzlesInput;
use super::job::{Job, JobOutput};
use super::mode::Mode;
use super::storage::StoreRequest;
use crate::coach::attempt::{Attempt, AttemptState};
use crate::coach::puzzle::Puzzle;
use crate::rules::{Cell, Game, Side, Size};
use crate::store::Progress;

pub struct Puzzles {
    collection: Collection,
    listed: Vec<Listed>,
    index: usize,
    /// Nothing in an empty collection.
    attempt: Option<Attempt>,
    /// Those from the player's games, once the history has been searched.
    own: Option<Vec<Puzzle>>,
}

struct Listed {
    puzzle: Puzzle,
    key: String,
    is_solved: bool,
}

impl Puzzles {
    pub fn new(cx: &mut Context) -> Puzzles {
        // Another window may have solved some meanwhile.
        cx.store(StoreRequest::Progress(cx.progress.clone()));
        let mut puzzles =
            Puzzles { collection: Collection::ALL[0], listed: Vec::new(), index: 0, attempt: None, own: None };
        puzzles.choose(puzzles.collection, cx);
        puzzles
    }

    pub fn collection(&self) -> Collection {
        self.collection
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn count(&self) -> usize {
        self.listed.len()
    }

    pub fn solved(&self) -> usize {
        self.listed.iter().filter(|listed| listed.is_solved).count()
    }

    pub fn is_solved(&self) -> bool {
        self.listed.get(self.index).is_some_and(|listed| listed.is_solved)
    }

    pub fn is_searching(&self) -> bool {
        self.collection == Collection::Own && self.own.is_none()
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// Once this puzzle is over. It goes round to the start.
    pub fn next_unsolved(&self) -> Option<usize> {
        let next = (self.index + 1..self.count()).chain(0..self.index).find(|&index| !self.listed[index].is_solved);
        next.filter(|_| self.attempt().is_some_and(Attempt::is_over))
    }

    pub fn update(&mut self, input: PuzzlesInput, cx: &mut Context) {
        match (input, &mut self.attempt) {
            (PuzzlesInput::Choose(collection), _) => self.choose(collection, cx),
            (PuzzlesInput::Step(by), _) => {
                if let Some(index) = self.index.checked_add_signed(by).filter(|&index| index < self.count()) {
                    self.go_to(index);
                }
            }
            (PuzzlesInput::NextUnsolved, _) => self.proceed(cx),
            (PuzzlesInput::Attempt(input), Some(attempt)) => attempt::update(attempt, input),
            (PuzzlesInput::Attempt(_), None) => {}
        }
    }

    pub fn mark_solved(&mut self, progress: &Progress) {
        self.listed.iter_mut().for_each(|listed| listed.is_solved = progress.solved.contains(&listed.key));
    }

    /// Opens at the first unsolved puzzle.
    fn choose(&mut self, collection: Collection, cx: &Context) {
        let puzzles = collection.puzzles(cx.now.day(), self.own.as_deref().unwrap_or_default());
        self.listed =
            puzzles.into_iter().map(|puzzle| Listed { key: puzzle.key(), puzzle, is_solved: false }).collect();
        self.collection = collection;
        self.mark_solved(&cx.progress);
        self.go_to(self.listed.iter().position(|listed| !listed.is_solved).unwrap_or(0));
    }

    fn go_to(&mut self, index: usize) {
        (self.index, self.attempt) = (index, self.listed.get(index).map(|listed| Attempt::new(listed.puzzle.clone())));
    }
}

impl Mode for Puzzles {
    fn board(&self) -> BoardState {
        let empty = || BoardState::new(Game::new(Size::default()), Lineup::of_exercise(Side::First));
        let board = self.attempt().map_or_else(empty, Mode::board);
        BoardState { proceeds: board.game.position().outcome().is_some() && self.next_unsolved().is_some(), ..board }
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) {
        let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.accepts_move()) else { return };
        Mode::play(attempt, cell, cx);
        if attempt.counts() {
            cx.progress.solved.insert(attempt.puzzle.key());
            // All of it, so that what could not be written before is tried again.
            cx.store(StoreRequest::Progress(cx.progress.clone()));
            self.mark_solved(&cx.progress);
        }
    }

    fn proceed(&mut self, cx: &mut Context) {
        if let Some(index) = self.next_unsolved() {
            self.go_to(index);
            cx.emit(Effect::FocusBoard);
        }
    }

    fn allows(&self, action: Action) -> bool {
        action == Action::Undo && self.attempt().is_some_and(|attempt| attempt.state != AttemptState::Fresh)
    }

    fn activate(&mut self, _undo: Action, _: &mut Context) {
        if let Some(attempt) = &mut self.attempt {
            attempt.restart();
        }
    }

    fn jobs(&self) -> Vec<Job> {
        self.attempt.iter().flat_map(Mode::jobs).chain(self.is_searching().then_some(Job::FindMissedWins)).collect()
    }

    fn receive(&mut self, output: JobOutput, cx: &mut Context) {
        match (output, &mut self.attempt) {
            (JobOutput::MissedWins(own), _) => {
                self.own = Some(own);
                self.choose(Collection::Own, cx);
            }
            (output, Some(attempt)) => attempt.receive(output, cx),
            (_, None) => {}
        }
    }
}
