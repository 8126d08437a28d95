//! Browsing and solving puzzles.

use std::collections::HashSet;

use ttt3d_core::rules::{Cell, Game, Side, Size};
use ttt3d_engine::coach::attempt::Attempt;

use super::action::Action;
use super::board::{BoardState, Lineup};
use super::collections::{self, Collection, Listed};
use super::context::Context;
use super::effect::Effect;
use super::input::PuzzlesInput;
use super::job::{Job, JobOutput};
use super::mode::Mode;
use super::storage::StoreRequest;
use crate::store::{FirstTry, Progress, TryResult};

pub struct Puzzles {
    collection: Collection,
    listed: Vec<Listed>,
    /// That the collection was chosen on.
    day: i64,
    index: usize,
    /// Nothing in an empty collection.
    attempt: Option<Attempt>,
    rating: i32,
    /// As it was when this puzzle came up.
    earlier_rating: i32,
    /// The one to go on to.
    next: Option<usize>,
    /// Those from the player's games, once the history has been searched.
    own: Option<Vec<Listed>>,
    /// By their keys, so that leaving a puzzle does not undo its hint.
    hinted: HashSet<String>,
}

impl Puzzles {
    pub fn new(collection: Collection, cx: &mut Context) -> Puzzles {
        // Another window may have solved some meanwhile.
        cx.store(StoreRequest::Progress(cx.progress.clone()));
        let (listed, day, index, attempt, rating, earlier_rating, next, own, hinted) = Default::default();
        let mut puzzles =
            Puzzles { collection, listed, day, index, attempt, rating, earlier_rating, next, own, hinted };
        puzzles.choose(collection, cx);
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

    pub fn solved(&self, progress: &Progress) -> usize {
        self.listed.iter().filter(|listed| progress.solved.contains(&listed.key)).count()
    }

    pub fn is_solved(&self, progress: &Progress) -> bool {
        self.listed.get(self.index).is_some_and(|listed| progress.solved.contains(&listed.key))
    }

    /// With what this puzzle has changed.
    pub fn rating(&self) -> (i32, i32) {
        (self.rating, self.rating - self.earlier_rating)
    }

    pub fn is_searching(&self) -> bool {
        self.collection == Collection::Own && self.own.is_none()
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// Once this puzzle is over.
    pub fn may_go_on(&self) -> bool {
        self.attempt().is_some_and(Attempt::is_over) && (self.next.is_some() || self.collection != Collection::ForYou)
    }

    pub fn update(&mut self, input: PuzzlesInput, cx: &mut Context) {
        match input {
            PuzzlesInput::Choose(collection) if collection != self.collection => self.choose(collection, cx),
            PuzzlesInput::Choose(_) => {}
            PuzzlesInput::Step(by) => {
                if let Some(index) = self.index.checked_add_signed(by).filter(|&index| index < self.count()) {
                    self.go_to(index, &cx.progress);
                }
            }
            PuzzlesInput::Next => self.proceed(cx),
        }
    }

    /// Works out what follows from the progress.
    pub fn follow(&mut self, progress: &Progress) {
        self.rating = collections::rating(progress, |_| true);
        self.next = self.best_unsolved(progress, Some(self.index));
    }

    fn choose(&mut self, collection: Collection, cx: &Context) {
        (self.collection, self.day) = (collection, cx.now.day());
        self.listed = collection.puzzles(&cx.progress, self.day, self.own.as_deref().unwrap_or_default());
        self.follow(&cx.progress);
        self.go_to(self.best_unsolved(&cx.progress, None).unwrap_or(0), &cx.progress);
    }

    /// The nearest to the player's rating, and new if possible. Of the player's own, the next in order.
    fn best_unsolved(&self, progress: &Progress, after: Option<usize>) -> Option<usize> {
        let start = after.map_or(0, |index| index + 1);
        let mut unsolved = (start..self.count()).chain(0..after.unwrap_or(0).min(self.count()));
        let is_unsolved = |&index: &usize| !progress.solved.contains(&self.listed[index].key);
        if self.collection == Collection::Own {
            return unsolved.find(is_unsolved);
        }
        let misfit = |listed: &Listed| (!progress.is_new(&listed.key), listed.difficulty.abs_diff(self.rating));
        unsolved.filter(is_unsolved).min_by_key(|&index| misfit(&self.listed[index]))
    }

    fn go_to(&mut self, index: usize, progress: &Progress) {
        (self.index, self.attempt) = (index, self.listed.get(index).map(|listed| Attempt::new(listed.puzzle.clone())));
        self.follow(progress);
        self.earlier_rating = self.rating;
    }

    fn change_attempt(&mut self, cx: &mut Context, change: impl FnOnce(&mut Attempt, &mut Context)) {
        let Some(attempt) = &mut self.attempt else { return };
        change(attempt, cx);
        let (key, day) = (&self.listed[self.index].key, cx.now.day());
        self.hinted.extend(attempt.has_had_hint.then(|| key.clone()));
        let result = match attempt.is_solved() {
            true => Some(if self.hinted.contains(key) { TryResult::Hinted } else { TryResult::Solved }),
            false => (attempt.is_wrong() || attempt.has_seen_answer).then_some(TryResult::Failed),
        };
        cx.change_progress(|progress| {
            let result = result.filter(|_| progress.is_new(key) && self.collection != Collection::Own);
            progress.first_tries.extend(result.map(|result| FirstTry { puzzle: key.clone(), day, result }));
            if attempt.is_solved() {
                progress.solved.extend((!attempt.has_seen_answer).then(|| key.clone()));
                progress.daily.extend((self.collection == Collection::Daily).then_some(self.day));
            }
        });
        self.follow(&cx.progress);
    }
}

impl Mode for Puzzles {
    fn board(&self) -> BoardState {
        let empty = || BoardState::new(Game::new(Size::default()), Lineup::of_exercise(Side::First));
        let board = self.attempt().map_or_else(empty, Mode::board);
        BoardState { proceeds: self.attempt().is_some_and(Attempt::is_solved) && self.may_go_on(), ..board }
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) {
        self.change_attempt(cx, |attempt, cx| Mode::play(attempt, cell, cx));
    }

    fn proceed(&mut self, cx: &mut Context) {
        match self.next {
            _ if !self.may_go_on() => return,
            Some(index) => self.go_to(index, &cx.progress),
            None => self.choose(Collection::ForYou, cx),
        }
        cx.emit(Effect::FocusBoard);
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

    fn jobs(&self) -> Vec<Job> {
        self.attempt.iter().flat_map(Mode::jobs).chain(self.is_searching().then_some(Job::FindOwnPuzzles)).collect()
    }

    fn receive(&mut self, output: JobOutput, cx: &mut Context) {
        if let JobOutput::OwnPuzzles(own) = output {
            self.own = Some(own);
            self.choose(Collection::Own, cx);
        } else {
            self.change_attempt(cx, |attempt, cx| attempt.receive(output, cx));
        }
    }
}
