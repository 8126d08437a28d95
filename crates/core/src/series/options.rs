//! What the players choose about a series.

use serde::{Deserialize, Serialize};

use super::{Identity, PerPlayer, Player, Rename};
use crate::level::{Difficulty, Level, Strength};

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
    /// While the computer matches the player, this is the level nearest to its strength.
    pub level: Level,
    pub matched: Option<Strength>,
    pub starter: Player,
    /// Whether `starter` starts every game, rather than only the first.
    pub absolute_order: bool,
    /// An empty name stands for a default in the user's language.
    pub names: PerPlayer<String>,
}

impl Options {
    pub fn difficulty(&self) -> Difficulty {
        Difficulty::from_parts(self.level, self.matched)
    }

    #[must_use]
    pub fn with_difficulty(&self, difficulty: Difficulty) -> Options {
        Options { level: difficulty.level(), matched: difficulty.matched(), ..self.clone() }
    }

    /// Whether the computer plays, at a strength that follows the player's results.
    pub fn is_matching(&self) -> bool {
        self.opponent == Opponent::Computer && self.matched.is_some()
    }

    pub fn seat(&self, player: Player) -> Seat {
        match (player, self.opponent) {
            (Player::Two, Opponent::Computer) => Seat::Computer(self.level),
            _ => Seat::Person,
        }
    }

    pub fn identity(&self, player: Player) -> Identity {
        match self.seat(player) {
            Seat::Computer(level) => Identity::Computer(level),
            Seat::Person => Identity::of_person(&self.names[player], player),
        }
    }

    /// A computer without a name does not take that of Player 2.
    pub fn rename(&mut self, rename: &Rename) {
        for player in Player::BOTH {
            if self.seat(player) == Seat::Person || !self.names[player].is_empty() {
                rename.apply_to_name(&mut self.names[player], player);
            }
        }
    }

    /// Seats player 2. A person leaves the level as it is, for the computer's return.
    pub fn set_opponent(&mut self, seat: Seat) {
        match seat {
            Seat::Person => self.opponent = Opponent::Human,
            Seat::Computer(level) => {
                self.opponent = Opponent::Computer;
                self.level = level;
                self.matched = None;
            }
        }
    }

    /// Whether a score earned under these options also belongs to the players of `new`.
    ///
    /// The computer is one opponent at every level.
    pub fn has_same_players(&self, new: &Options) -> bool {
        let is_same_person =
            |player: Player| self.seat(player) != Seat::Person || self.identity(player).is_same(&new.identity(player));
        self.opponent == new.opponent && Player::BOTH.into_iter().all(is_same_person)
    }

    pub fn starter_after(&self, previous: Player) -> Player {
        if self.absolute_order { self.starter } else { previous.other() }
    }
}
