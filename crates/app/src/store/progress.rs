//! The puzzles and lessons that each person has done.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ttt3d_core::series::{Identity, Player, Rename};

use super::document::Document;
use super::json_file::Persistent;

/// One person's progress.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// A puzzle is known by a key that is made from its position, so that the collection may change.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub solved: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub lessons: BTreeSet<String>,
    /// The days whose puzzle was solved, counted from 1970 in local time.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub daily: BTreeSet<i64>,
    /// The oldest try comes first, and a puzzle has one at the most. The puzzle rating is worked out from them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub first_tries: Vec<FirstTry>,
    /// The puzzles that had a hint before their first try ended. Leaving a puzzle does not undo that.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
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
    /// Takes in what was done in another window, or under another name.
    pub fn merge(&mut self, other: Progress) {
        self.solved.extend(other.solved);
        self.lessons.extend(other.lessons);
        self.daily.extend(other.daily);
        self.hinted.extend(other.hinted);
        let known: BTreeSet<_> = self.first_tries.iter().map(|first_try| first_try.puzzle.clone()).collect();
        let new_tries = other.first_tries.into_iter().filter(|first_try| !known.contains(&first_try.puzzle));
        self.first_tries.extend(new_tries);
        self.first_tries.sort_by_key(|first_try| first_try.day);
    }

    pub fn is_empty(&self) -> bool {
        *self == Progress::default()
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

/// The progress of everybody who has been player 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct AllProgress {
    /// The key is the person's name, which is empty for Player 1.
    people: BTreeMap<String, Progress>,
    // Version 1 knew no people, and had the fields of one progress here. `#[serde(flatten)]` would hide which value in
    // them is at fault.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    solved: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    lessons: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    daily: BTreeSet<i64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    first_tries: Vec<FirstTry>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    hinted: BTreeSet<String>,
}

/// One change to the progress. A window writes only its changes, so it never undoes another's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressChange {
    Add(Identity, Progress),
    /// Gives this person what version 1 has stored.
    Adopt(Identity),
    Rename(Rename),
}

impl AllProgress {
    pub fn people(&self) -> impl Iterator<Item = Identity> {
        self.people.keys().map(|name| Identity::of_person(name, Player::One))
    }

    pub fn of(&self, person: &Identity) -> &Progress {
        static NONE: Progress = Progress {
            solved: BTreeSet::new(),
            lessons: BTreeSet::new(),
            daily: BTreeSet::new(),
            first_tries: Vec::new(),
            hinted: BTreeSet::new(),
        };
        self.key_of(person).map_or(&NONE, |key| &self.people[&key])
    }

    pub fn has_unowned(&self) -> bool {
        *self != AllProgress { people: self.people.clone(), ..AllProgress::default() }
    }

    pub fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::Add(person, progress) => self.add(person, progress.clone()),
            ProgressChange::Adopt(person) => {
                let AllProgress { people, solved, lessons, daily, first_tries, hinted } = std::mem::take(self);
                self.people = people;
                self.add(person, Progress { solved, lessons, daily, first_tries, hinted });
            }
            ProgressChange::Rename(Rename { from, to }) => {
                if let Some(progress) = self.key_of(from).and_then(|key| self.people.remove(&key)) {
                    self.add(&Identity::Named(to.clone()), progress);
                }
            }
        }
    }

    fn add(&mut self, person: &Identity, progress: Progress) {
        if !progress.is_empty() {
            let key = self.key_of(person).unwrap_or_else(|| person.given_name().to_owned());
            self.people.entry(key).or_default().merge(progress);
        }
    }

    fn key_of(&self, person: &Identity) -> Option<String> {
        self.people().find(|known| known.is_same(person)).map(|known| known.given_name().to_owned())
    }
}

impl Document for AllProgress {
    const FORMAT: &str = "ttt3d-progress";
    const VERSION: u64 = 2;
}

impl Persistent for AllProgress {
    const FILE_NAME: &str = "progress.json";
}
