//! One game together with who played it and how it ended, apart from any series.

use serde::{Deserialize, Serialize};

use super::Identity;
use crate::level::{Difficulty, Level, Strength};
use crate::rules::{Game, Outcome, PerSide, Side};

/// A loss that did not happen on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    pub loser: Side,
    pub cause: Cause,
}

impl Forfeit {
    pub fn outcome(self) -> Outcome {
        Outcome::Win(self.loser.other())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Time,
    Left,
    Quit,
    Connection,
}

/// How a game came onto the board, which decides what its result counts for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameOrigin {
    /// It was played here, from the empty board.
    #[default]
    Played,
    /// It has had a result, which Undo has taken back.
    Reopened,
    /// Its first moves came from a file, a paste or a network table. An origin that is not understood earns no more.
    #[serde(other)]
    Imported,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRecord {
    pub players: PerSide<Identity>,
    pub game: Game,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// Whether undo or a hint was used.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    /// The computer's strength, if it matched the player. Its level is then the nearest one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub matched: Option<Strength>,
}

impl GameRecord {
    pub fn new(players: PerSide<Identity>, game: Game) -> GameRecord {
        GameRecord { players, game, forfeit: None, assisted: false, matched: None }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome().or(self.forfeit.map(Forfeit::outcome))
    }

    /// Nobody is to move once the game is over.
    pub fn side_to_move(&self) -> Option<Side> {
        self.outcome().is_none().then(|| self.game.position().side_to_move())
    }

    /// Whether one person played both sides.
    pub fn is_solo(&self) -> bool {
        self.players[Side::First] == self.players[Side::Second]
    }

    /// The computer's level, if it played.
    pub fn level(&self) -> Option<Level> {
        self.players.iter().find_map(Identity::level)
    }

    /// A side that a person played has no difficulty.
    pub fn difficulty_on(&self, side: Side) -> Option<Difficulty> {
        let level = self.players[side].level()?;
        Some(Difficulty::from_parts(level, self.matched))
    }

    /// The computer's difficulty, if it played.
    pub fn difficulty(&self) -> Option<Difficulty> {
        Some(Difficulty::from_parts(self.level()?, self.matched))
    }

    /// Checks that a game which comes from outside can have been played.
    pub fn is_possible(&self) -> bool {
        let ends_twice = self.forfeit.is_some() && self.game.position().outcome().is_some();
        let has_a_person = self.players.iter().any(|player| player.level().is_none());
        has_a_person && !ends_twice
    }
}
