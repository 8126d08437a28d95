//! The puzzles and lessons that have been done.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::json_file::Persistent;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// By a key that is made from the position, so that the collection may change.
    pub solved: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub lessons: BTreeSet<String>,
    /// The days whose puzzle was solved, counted from 1970 in local time.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub daily: BTreeSet<i64>,
    /// The oldest first, and one for a puzzle at the most. The puzzle rating is worked out from them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub first_tries: Vec<FirstTry>,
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
        let known: BTreeSet<_> = self.first_tries.iter().map(|it| it.puzzle.clone()).collect();
        self.first_tries.extend(other.first_tries.into_iter().filter(|it| !known.contains(&it.puzzle)));
    }

    pub fn is_new(&self, puzzle: &str) -> bool {
        !self.solved.contains(puzzle) && self.first_tries.iter().all(|it| it.puzzle != puzzle)
    }

    /// Days in a row with their puzzle solved. Today's may still be to come.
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
