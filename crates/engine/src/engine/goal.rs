//! The two yes-or-no questions that together give a position's value.

/// What the side to move sets out to prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Win,
    /// At least a draw.
    AtLeastDraw,
}

impl Goal {
    pub const BOTH: [Goal; 2] = [Goal::Win, Goal::AtLeastDraw];

    /// The goal that the other side reaches exactly when this one fails.
    pub fn of_opponent(self) -> Goal {
        match self {
            Goal::Win => Goal::AtLeastDraw,
            Goal::AtLeastDraw => Goal::Win,
        }
    }
}
