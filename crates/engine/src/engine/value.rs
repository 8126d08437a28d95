//! The game-theoretic value of a position.

/// What a position is worth to the side to move, as far as that is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win,
    Draw,
    Loss,
    Unknown,
}

impl Value {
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
