//! How well the computer plays. The series stores it and the engine obeys it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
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
    pub const ALL: [Level; Level::VARIANTS.len()] = *Level::VARIANTS.first_chunk().unwrap();

    /// Levels are numbered from 1, the easiest, to 5.
    pub fn number(self) -> usize {
        self as usize
    }

    pub fn from_number(number: usize) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.number() == number)
    }

    pub const fn strength(self) -> Strength {
        Strength(match self {
            Level::VeryEasy => 10,
            Level::Easy => 35,
            Level::Medium => 55,
            Level::Hard => 80,
            Level::VeryHard => 100,
        })
    }
}

/// A point on the scale from 0 to 100. The levels are five of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Strength(u8);

impl Strength {
    pub const FULL: Strength = Level::VeryHard.strength();

    pub fn all() -> impl Iterator<Item = Strength> {
        (0..=Strength::FULL.0).map(Strength)
    }

    pub fn points(self) -> usize {
        self.0.into()
    }

    pub fn from_points(points: usize) -> Option<Strength> {
        Strength::all().nth(points)
    }

    /// Of two levels that are equally near, the lower one is chosen.
    pub fn nearest_level(self) -> Level {
        Level::ALL.into_iter().min_by_key(|level| level.strength().0.abs_diff(self.0)).expect("there are levels")
    }

    /// Reads a figure off the straight line between the two rows of a table that lie around this strength.
    /// Each row begins with its points of strength, and those must rise.
    pub fn interpolate<T>(self, table: &[(usize, T)], figure: impl Fn(&T) -> f64) -> f64 {
        let first_above = table.partition_point(|(points, _)| *points <= self.points());
        let upper = first_above.clamp(1, table.len() - 1);
        let (low_points, low_row) = &table[upper - 1];
        let (high_points, high_row) = &table[upper];
        let share = (self.points() - low_points) as f64 / (high_points - low_points) as f64;
        figure(low_row) + share * (figure(high_row) - figure(low_row))
    }
}

/// What the computer of a series plays at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Level(Level),
    /// The strength that the player's results have led to.
    Matched(Strength),
}

impl Difficulty {
    /// A matched strength is stored together with the nearest level, for readers that know only levels.
    pub fn from_parts(level: Level, matched: Option<Strength>) -> Difficulty {
        matched.map_or(Difficulty::Level(level), Difficulty::Matched)
    }

    pub fn strength(self) -> Strength {
        match self {
            Difficulty::Level(level) => level.strength(),
            Difficulty::Matched(strength) => strength,
        }
    }

    pub fn level(self) -> Level {
        self.strength().nearest_level()
    }

    pub fn matched(self) -> Option<Strength> {
        match self {
            Difficulty::Level(_) => None,
            Difficulty::Matched(strength) => Some(strength),
        }
    }
}

impl From<Strength> for usize {
    fn from(strength: Strength) -> usize {
        strength.points()
    }
}

impl TryFrom<usize> for Strength {
    type Error = &'static str;

    fn try_from(points: usize) -> Result<Strength, Self::Error> {
        Strength::from_points(points).ok_or("no such strength")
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
