//! The game-theoretic value of a position.

use super::goal::Goal;

/// What a position is worth to the side to move, as far as that is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win,
    Draw,
    Loss,
    Unknown,
}

impl Value {
    pub fn for_opponent(self) -> Value {
        match self {
            Value::Win => Value::Loss,
            Value::Loss => Value::Win,
            Value::Draw | Value::Unknown => self,
        }
    }

    /// Tells whether the side to move reaches a goal, if the value is known.
    pub(super) fn reaches(self, goal: Goal) -> Option<bool> {
        match self {
            Value::Win => Some(true),
            Value::Draw => Some(goal == Goal::AtLeastDraw),
            Value::Loss => Some(false),
            Value::Unknown => None,
        }
    }

    /// The untranslated name, which other programs read.
    pub fn keyword(self) -> &'static str {
        match self {
            Value::Win => "win",
            Value::Draw => "draw",
            Value::Loss => "loss",
            Value::Unknown => "unknown",
        }
    }
}
