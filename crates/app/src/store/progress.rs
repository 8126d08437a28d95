//! The puzzles and lessons that have been done.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::json_file::Persistent;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// A puzzle is known by a key that is made from its position, so that the collection may change.
    pub solved: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub lessons: BTreeSet<String>,
    /// The days whose puzzle was solved, counted from 1970 in local time.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub daily: BTreeSet<i64>,
    /// The oldest try comes first, and a puzzle has one at the most. The puzzle rating is worked out from them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub first_tries: Vec<FirstTry>,
    /// The puzzles that had a hint before their first try ended. Leaving a puzzle does not undo that.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub hinted: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstTry {
    pub puzzle: String,
    pub day: i64,
    pub result: TryResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TryResult {
    Solved,
    Hinted,
    Failed,
}

impl Progress {
    /// Takes in what another window has done.
    pub fn merge(&mut self, other: Progress) {
        self.solved.extend(other.solved);
        self.lessons.extend(other.lessons);
        self.daily.extend(other.daily);
        self.hinted.extend(other.hinted);
        let known: BTreeSet<_> = self.first_tries.iter().map(|first_try| first_try.puzzle.clone()).collect();
        let new_tries = other.first_tries.into_iter().filter(|first_try| !known.contains(&first_try.puzzle));
        self.first_tries.extend(new_tries);
    }

    pub fn is_new(&self, puzzle: &str) -> bool {
        !self.solved.contains(puzzle) && self.first_tries.iter().all(|first_try| first_try.puzzle != puzzle)
    }

    /// Counts the days in a row whose puzzle was solved. Today's puzzle may still be to come.
    pub fn streak(&self, today: i64) -> usize {
        let last = if self.daily.contains(&today) { today } else { today - 1 };
        (0..).take_while(|back| self.daily.contains(&(last - back))).count()
    }
}

impl Document for Progress {
    const FORMAT: &str = "ttt3d-progress";
    const VERSION: u64 = 1;
}

impl Persistent for Progress {
    const FILE_NAME: &str = "progress.json";
}
