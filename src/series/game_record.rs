//! One game together with who played it and how it ended, apart from any series.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::{MAX_NAME_LENGTH, tidy_name};
use crate::level::Level;
use crate::rules::{Game, Outcome, Side};

/// Who a player is, in no particular language.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Identity {
    #[serde(rename = "name", deserialize_with = "read_name")]
    Named(String),
    /// A person who gave no name.
    #[serde(rename = "player")]
    Numbered(u16),
    #[serde(rename = "computer")]
    Computer(Level),
}

impl Identity {
    pub fn level(&self) -> Option<Level> {
        if let Identity::Computer(level) = self { Some(*level) } else { None }
    }
}

fn read_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let name = tidy_name(&String::deserialize(deserializer)?);
    let fits = (1..=MAX_NAME_LENGTH).contains(&name.chars().count());
    fits.then_some(name).ok_or_else(|| D::Error::custom("a name that is empty or too long"))
}

/// A loss that did not happen on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    pub loser: Side,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Time,
    Left,
    Quit,
    Connection,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRecord {
    /// The one who moved first, then the other.
    pub players: [Identity; 2],
    pub game: Game,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// Whether undo or a hint was used.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
}

impl GameRecord {
    pub fn player(&self, side: Side) -> &Identity {
        &self.players[side as usize]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome().or(self.forfeit.map(|forfeit| Outcome::Win(forfeit.loser.other())))
    }

    /// Nobody, once the game is over.
    pub fn side_to_move(&self) -> Option<Side> {
        self.outcome().is_none().then(|| self.game.position().side_to_move())
    }

    /// One person played both sides.
    pub fn is_solo(&self) -> bool {
        self.players[0] == self.players[1]
    }

    /// The computer's, if it played.
    pub fn level(&self) -> Option<Level> {
        self.players.iter().find_map(Identity::level)
    }

    /// Whether such a game can have been played, for one that comes from outside.
    pub fn is_possible(&self) -> bool {
        let ends_twice = self.forfeit.is_some() && self.game.position().outcome().is_some();
        !ends_twice && self.players.iter().any(|player| player.level().is_none())
    }
}
