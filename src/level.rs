//! How well the computer plays. The series stores it and the engine obeys it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub enum Level {
    VeryEasy = 1,
    #[default]
    Easy,
    Medium,
    Hard,
    VeryHard,
}

impl Level {
    pub const ALL: [Level; 5] = [Level::VeryEasy, Level::Easy, Level::Medium, Level::Hard, Level::VeryHard];

    /// From 1 for the easiest to 5.
    pub fn number(self) -> usize {
        self as usize
    }

    pub fn from_number(number: usize) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.number() == number)
    }
}

impl From<Level> for usize {
    fn from(level: Level) -> usize {
        level.number()
    }
}

impl TryFrom<usize> for Level {
    type Error = &'static str;

    fn try_from(number: usize) -> Result<Level, Self::Error> {
        Level::from_number(number).ok_or("no such level")
    }
}
