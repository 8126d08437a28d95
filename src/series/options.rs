//! What the players choose about a series.

use serde::{Deserialize, Serialize};

use super::{Identity, PerPlayer, Player};
use crate::level::Level;

/// The longest name, in characters.
pub const MAX_NAME_LENGTH: usize = 32;

/// Who plays as player 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    #[default]
    Computer,
    Human,
}

/// What makes a player's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Person,
    Computer(Level),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub opponent: Opponent,
    pub level: Level,
    pub starter: Player,
    /// Whether `starter` starts every game, rather than only the first.
    pub absolute_order: bool,
    /// An empty name stands for a default in the user's language.
    pub names: PerPlayer<String>,
}

impl Options {
    pub fn seat(&self, player: Player) -> Seat {
        match (player, self.opponent) {
            (Player::Two, Opponent::Computer) => Seat::Computer(self.level),
            _ => Seat::Person,
        }
    }

    pub fn identity(&self, player: Player) -> Identity {
        match (self.seat(player), self.names[player].as_str()) {
            (Seat::Computer(level), _) => Identity::Computer(level),
            (Seat::Person, "") => Identity::Numbered(player as u16 + 1),
            (Seat::Person, name) => Identity::Named(name.to_owned()),
        }
    }

    /// Seats player 2. A person leaves the level as it is, for the computer's return.
    pub fn set_opponent(&mut self, seat: Seat) {
        match seat {
            Seat::Person => self.opponent = Opponent::Human,
            Seat::Computer(level) => (self.opponent, self.level) = (Opponent::Computer, level),
        }
    }

    pub(super) fn starter_after(&self, previous: Player) -> Player {
        if self.absolute_order { self.starter } else { previous.other() }
    }
}

/// A name as it can be shown on one line, without stray white space or control characters.
pub fn tidy_name(typed: &str) -> String {
    // These would turn round the rest of any sentence that holds the name.
    let overrides_direction = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control() || overrides_direction(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
