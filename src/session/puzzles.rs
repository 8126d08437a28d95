//! The puzzles as the player browses them: in collections, with those from their own games.

use std::collections::HashSet;

use crate::coach::puzzle::Puzzle;
use crate::engine::{Analyst, Stop};
use crate::level::Level;
use crate::rules::{Side, Size};
use crate::store::Progress;
use crate::store::history::Entry;

/// Older games are not searched for missed wins.
const GAMES_SEARCHED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    /// On 4×4×4.
    Grade(Level),
    Size(Size),
    Daily,
    Own,
}

impl Collection {
    pub const ALL: [Collection; 8] = {
        use {Collection::Grade, Level::*};
        let [small, large] = [Collection::Size(Size::Three), Collection::Size(Size::Five)];
        [Grade(Easy), Grade(Medium), Grade(Hard), Grade(VeryHard), small, large, Collection::Daily, Collection::Own]
    };

    fn puzzles(self, day: i64, own: &[Puzzle]) -> Vec<Puzzle> {
        let bundled =
            |keep: &dyn Fn(&Puzzle) -> bool| Puzzle::bundled().iter().filter(|it| keep(it)).cloned().collect();
        match self {
            Collection::Grade(grade) => bundled(&|puzzle| puzzle.game.size() == Size::Four && puzzle.grade == grade),
            Collection::Size(size) => bundled(&|puzzle| puzzle.game.size() == size),
            Collection::Daily => vec![Puzzle::of_the_day(day).clone()],
            Collection::Own => own.to_vec(),
        }
    }
}

pub struct Browser {
    pub progress: Progress,
    /// From [`missed_wins`], once the history has been searched.
    pub own: Option<Vec<Puzzle>>,
    pub collection: Collection,
    pub index: usize,
    /// The collection's, each with its key.
    puzzles: Vec<(Puzzle, String)>,
}

impl Browser {
    pub fn new(progress: Progress) -> Browser {
        Browser { progress, own: None, collection: Collection::ALL[0], index: 0, puzzles: Vec::new() }
    }

    /// Opens at the first unsolved puzzle. `day` is counted from 1970.
    pub fn choose(&mut self, collection: Collection, day: i64) {
        let puzzles = collection.puzzles(day, self.own.as_deref().unwrap_or_default());
        self.puzzles = puzzles.into_iter().map(|puzzle| (puzzle.clone(), puzzle.key())).collect();
        self.collection = collection;
        self.index = (0..self.count()).find(|&index| !self.is_solved(index)).unwrap_or(0);
    }

    pub fn current(&self) -> Option<&Puzzle> {
        self.puzzles.get(self.index).map(|(puzzle, _)| puzzle)
    }

    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    pub fn solved(&self) -> usize {
        (0..self.count()).filter(|&index| self.is_solved(index)).count()
    }

    pub fn is_solved(&self, index: usize) -> bool {
        self.puzzles.get(index).is_some_and(|(_, key)| self.progress.solved.contains(key))
    }

    /// Goes round to the start.
    pub fn next_unsolved(&self) -> Option<usize> {
        (self.index + 1..self.count()).chain(0..self.index).find(|&index| !self.is_solved(index))
    }
}

/// From the latest games first. Only people at this screen count.
pub fn missed_wins(entries: &[Entry], stop: &Stop) -> Vec<Puzzle> {
    let (mut analyst, mut keys) = (Analyst::default(), HashSet::new());
    let games = entries.iter().rev().take(GAMES_SEARCHED).take_while(|_| !stop.is_raised());
    let sides = games
        .flat_map(|entry| Side::BOTH.into_iter().filter(|&side| entry.is_own(side)).map(move |side| (entry, side)));
    let puzzles = sides.filter_map(|(entry, side)| Puzzle::missed_in(&entry.bout.game, side, &mut analyst));
    puzzles.filter(|puzzle| keys.insert(puzzle.key())).collect()
}
