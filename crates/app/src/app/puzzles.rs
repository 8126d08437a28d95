//! Browsing and solving puzzles.

use std::time::{Duration, Instant};

use ttt3d_core::rules::{Cell, Game, Side, Size};
use ttt3d_core::series::Identity;
use ttt3d_engine::Stop;
use ttt3d_engine::coach::attempt::Attempt;

use super::action::Action;
use super::attempt::{play_reply, poll_reply};
use super::board::{BoardState, Lineup};
use super::collections::{self, Collection, Listed};
use super::context::Context;
use super::dialog::ManualSection;
use super::effect::Effect;
use super::job::Job;
use super::job_context::JobContext;
use super::mode::{Mode, ModeInput};
use super::scheduler::Jobs;
use crate::store::{FirstTry, Progress, ProgressChange, TryResult};

/// A timer stands still while the computer sleeps, so the date is looked at this often at least.
const LONGEST_DATE_CHECK: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug)]
pub enum PuzzlesInput {
    Choose(Collection),
    Step(isize),
    Next,
}

pub struct Puzzles {
    collection: Collection,
    listed: Vec<Listed>,
    /// The day on which the collection was chosen.
    day: i64,
    next_date_check: Instant,
    index: usize,
    /// An empty collection has no attempt.
    attempt: Option<Attempt>,
    rating: i32,
    /// The rating when this puzzle came up.
    earlier_rating: i32,
    /// The index of the puzzle to go on to.
    next: Option<usize>,
    /// Whether the history is still being searched for the player's own puzzles.
    is_searching: bool,
}

impl Puzzles {
    pub fn new(collection: Collection, cx: &mut Context) -> Puzzles {
        // Another window may have solved some meanwhile.
        cx.store_progress(ProgressChange::Add(cx.person(), Progress::default()));
        let mut puzzles = Puzzles {
            collection,
            listed: Vec::new(),
            day: 0,
            next_date_check: cx.now.instant,
            index: 0,
            attempt: None,
            rating: 0,
            earlier_rating: 0,
            next: None,
            is_searching: false,
        };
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

    pub fn rating(&self) -> i32 {
        self.rating
    }

    /// Says how much this puzzle has changed the rating.
    pub fn rating_change(&self) -> i32 {
        self.rating - self.earlier_rating
    }

    pub fn is_searching(&self) -> bool {
        self.is_searching
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// Says whether this puzzle is over, and another can follow.
    pub fn may_go_on(&self) -> bool {
        self.attempt().is_some_and(Attempt::is_over) && (self.next.is_some() || self.collection != Collection::ForYou)
    }

    fn choose(&mut self, collection: Collection, cx: &Context) {
        self.collection = collection;
        self.day = cx.now.day();
        self.listed = collection.puzzles(cx.progress(), self.day);
        self.is_searching = collection == Collection::Own;
        self.follow_progress(cx.progress());
        let first = self.best_unsolved(cx.progress(), 0..self.count());
        self.go_to(first.unwrap_or(0), cx.progress());
    }

    /// The first of the player's own puzzles that is unsolved comes up as soon as it is found.
    fn take_in(&mut self, found: OwnPuzzle, progress: &Progress) {
        match found {
            OwnPuzzle::Another(listed) => self.listed.push(listed),
            OwnPuzzle::NoMore => self.is_searching = false,
        }
        if self.attempt.is_none() {
            match self.best_unsolved(progress, 0..self.count()) {
                Some(index) => self.go_to(index, progress),
                None if !self.is_searching => self.go_to(0, progress),
                None => {}
            }
        }
        self.follow_progress(progress);
    }

    /// Picks, among these indices, the puzzle nearest to the player's rating, and a new one if possible. The player's
    /// own puzzles go in order.
    fn best_unsolved(&self, progress: &Progress, indices: impl Iterator<Item = usize>) -> Option<usize> {
        let mut unsolved = indices.filter(|&index| !progress.solved.contains(&self.listed[index].key));
        if self.collection == Collection::Own {
            return unsolved.next();
        }
        unsolved.min_by_key(|&index| {
            let listed = &self.listed[index];
            let is_known = !progress.is_new(&listed.key);
            (is_known, listed.suited_rating.abs_diff(self.rating))
        })
    }

    fn go_to(&mut self, index: usize, progress: &Progress) {
        self.index = index;
        self.attempt = self.listed.get(index).map(|listed| Attempt::new(listed.puzzle.clone()));
        self.follow_progress(progress);
        self.earlier_rating = self.rating;
    }

    /// Changes the attempt, and notes in the progress what has come of it.
    fn change_attempt(&mut self, cx: &mut Context, change: impl FnOnce(&mut Attempt, &mut Context)) {
        let Some(attempt) = &mut self.attempt else { return };
        change(attempt, cx);
        let key = &self.listed[self.index].key;
        let today = cx.now.day();
        cx.change_progress(|progress| {
            let is_rated = progress.is_new(key) && self.collection != Collection::Own;
            if is_rated && attempt.has_had_hint {
                progress.hinted.insert(key.clone());
            }
            if is_rated && let Some(result) = try_result(attempt, progress.hinted.contains(key)) {
                progress.first_tries.push(FirstTry { puzzle: key.clone(), day: today, result });
            }
            if attempt.is_solved() && !attempt.has_seen_answer {
                progress.solved.insert(key.clone());
            }
            if attempt.is_solved() && self.collection == Collection::Daily {
                progress.daily.insert(self.day);
            }
        });
        self.follow_progress(cx.progress());
    }
}

/// A try that goes on has no result yet.
fn try_result(attempt: &Attempt, has_had_hint: bool) -> Option<TryResult> {
    if attempt.is_solved() {
        Some(if has_had_hint { TryResult::Hinted } else { TryResult::Solved })
    } else if attempt.is_wrong() || attempt.has_seen_answer {
        Some(TryResult::Failed)
    } else {
        None
    }
}

impl ModeInput for PuzzlesInput {
    type Mode = Puzzles;

    fn apply(self, puzzles: &mut Puzzles, cx: &mut Context) {
        match self {
            PuzzlesInput::Choose(collection) => {
                if collection != puzzles.collection {
                    puzzles.choose(collection, cx);
                }
            }
            PuzzlesInput::Step(by) => {
                if let Some(index) = puzzles.index.checked_add_signed(by)
                    && index < puzzles.count()
                {
                    puzzles.go_to(index, cx.progress());
                }
            }
            PuzzlesInput::Next => puzzles.proceed(cx),
        }
    }
}

impl Mode for Puzzles {
    fn board(&self) -> BoardState {
        match self.attempt() {
            Some(attempt) => BoardState { proceeds: attempt.is_solved() && self.may_go_on(), ..attempt.board() },
            None => BoardState::new(Game::new(Size::default()), Lineup::of_exercise(Side::First)),
        }
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) {
        self.change_attempt(cx, |attempt, cx| Mode::play(attempt, cell, cx));
    }

    fn proceed(&mut self, cx: &mut Context) {
        if !self.may_go_on() {
            return;
        }
        match self.next {
            Some(index) => self.go_to(index, cx.progress()),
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

    fn manual_section(&self) -> ManualSection {
        ManualSection::Puzzles
    }

    fn poll_jobs(&mut self, jobs: &mut Jobs, cx: &mut Context) {
        if let Some(reply) = poll_reply(self.attempt(), jobs) {
            self.change_attempt(cx, |attempt, cx| play_reply(attempt, reply, cx));
        }
        if self.is_searching
            && let Some(found) = jobs.poll(FindOwnPuzzles(cx.person()))
        {
            self.take_in(found, cx.progress());
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.next_date_check = cx.now.instant + cx.now.until_midnight().min(LONGEST_DATE_CHECK);
        if self.collection == Collection::Daily && self.day != cx.now.day() {
            self.choose(Collection::Daily, cx);
        }
    }

    fn next_change(&self, _: Instant) -> Option<Instant> {
        (self.collection == Collection::Daily).then_some(self.next_date_check)
    }

    fn follow_progress(&mut self, progress: &Progress) {
        self.rating = collections::rating(progress);
        let later = self.index + 1..self.count();
        let earlier = 0..self.index.min(self.count());
        self.next = self.best_unsolved(progress, later.chain(earlier));
    }
}

#[derive(Debug, PartialEq)]
struct FindOwnPuzzles(Identity);

enum OwnPuzzle {
    Another(Listed),
    NoMore,
}

impl Job for FindOwnPuzzles {
    type Output = OwnPuzzle;

    fn run(&self, context: &JobContext, stop: &Stop, report: &dyn Fn(OwnPuzzle)) {
        let entries = context.history().recent();
        collections::find_own_puzzles(&self.0, &entries, stop, |listed| report(OwnPuzzle::Another(listed)));
        report(OwnPuzzle::NoMore);
    }
}
