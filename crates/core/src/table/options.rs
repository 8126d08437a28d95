//! What is chosen by whoever opens a table.

use std::num::NonZeroU8;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::clock::TURN_TIME;
use crate::rules::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenOptions", into = "WrittenOptions")]
pub struct TableOptions {
    pub size: Size,
    pub rules: MatchRules,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenOptions", into = "WrittenOptions")]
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
    Loser,
    InTurn,
}

/// The options as they are stored, and without their size as they are sent.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct WrittenOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<Size>,
    clock: TimeControl,
    starter: NextStarter,
    wins: Option<NonZeroU8>,
    /// Older programs refuse a `starter` that they do not know. They pass over this field, and get the nearest rule.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    loser_starts: bool,
}

impl From<MatchRules> for WrittenOptions {
    fn from(MatchRules { clock, starter, wins }: MatchRules) -> WrittenOptions {
        let loser_starts = starter == NextStarter::Loser;
        let starter = if loser_starts { NextStarter::InTurn } else { starter };
        WrittenOptions { size: None, clock, starter, wins, loser_starts }
    }
}

impl From<WrittenOptions> for MatchRules {
    fn from(WrittenOptions { clock, starter, wins, loser_starts, .. }: WrittenOptions) -> MatchRules {
        let starter = if loser_starts { NextStarter::Loser } else { starter };
        MatchRules { clock, starter, wins }
    }
}

impl From<TableOptions> for WrittenOptions {
    fn from(TableOptions { size, rules }: TableOptions) -> WrittenOptions {
        WrittenOptions { size: Some(size), ..rules.into() }
    }
}

impl From<WrittenOptions> for TableOptions {
    fn from(written: WrittenOptions) -> TableOptions {
        TableOptions { size: written.size.unwrap_or_default(), rules: written.into() }
    }
}
