//! What is chosen by whoever opens a table.

use std::num::NonZeroU8;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::clock::TURN_TIME;
use crate::rules::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableOptions {
    pub size: Size,
    #[serde(flatten)]
    pub rules: MatchRules,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchRules {
    pub clock: TimeControl,
    pub starter: NextStarter,
    /// The wins that take a match. Without it, the score just runs on.
    pub wins: Option<NonZeroU8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeControl {
    #[default]
    PerMove,
    /// A player has this time for all their moves in a game.
    Minutes(NonZeroU8),
    Unlimited,
}

impl TimeControl {
    /// The time that a player has at the start.
    pub fn allowance(self) -> Option<Duration> {
        match self {
            TimeControl::PerMove => Some(TURN_TIME),
            TimeControl::Minutes(minutes) => Some(Duration::from_secs(60 * u64::from(minutes.get()))),
            TimeControl::Unlimited => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum NextStarter {
    #[default]
    Winner,
    InTurn,
}
