//! How well the computer plays. The series stores it and the engine obeys it.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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
