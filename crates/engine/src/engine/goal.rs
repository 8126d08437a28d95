//! The two yes-or-no questions that together give a position's value.

use strum::VariantArray;

/// What the side to move sets out to prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Goal {
    Win,
    AtLeastDraw,
}

pub type ByGoal<T> = [T; Goal::ALL.len()];

impl Goal {
    pub const ALL: [Goal; Goal::VARIANTS.len()] = *Goal::VARIANTS.first_chunk().unwrap();

    /// The goal that the other side reaches exactly when this one fails.
    pub fn of_opponent(self) -> Goal {
        match self {
            Goal::Win => Goal::AtLeastDraw,
            Goal::AtLeastDraw => Goal::Win,
        }
    }
}
