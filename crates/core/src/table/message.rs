//! What a host and a guest say to each other: one JSON object to a line.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::rules::PerSide;
use crate::table::{
    Announcement, Intent, Phase, Refusal, Round, SIGN_UP_TIME, Table, TableEffect, TableState, VisitorId,
};

pub const VERSION: u64 = 1;
/// A revision adds to the version. A guest who names no revision knows the first.
pub const REVISION: u64 = 2;
/// A line has at most so many bytes, with its line end.
pub const MAX_LINE_TO_HOST: usize = 1024;
pub const MAX_LINE_TO_GUEST: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToHost {
    /// All fields but the version are optional, so that another version's hello can be told from garbage.
    Hello {
        version: u64,
        #[serde(default)]
        code: String,
        #[serde(default)]
        name: String,
        /// The token of an earlier welcome leads back to the guest's place.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        token: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        revision: Option<u64>,
        /// A returning guest names the round that they last saw in play, and is told how it ended.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        round: Option<u32>,
    },
    Intend {
        intent: Intent,
    },
    /// Only the page for guests sends this, since its link leads to the table without asking for a name.
    Rename {
        name: String,
    },
    Pong {
        number: u32,
    },
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToGuest {
    /// `table` tells this table from a later one at the same address.
    Welcome {
        version: u64,
        table: u32,
        you: VisitorId,
        token: String,
    },
    Update(Box<Update>),
    Refused {
        refusal: Refusal,
    },
    Ping {
        number: u32,
    },
    Bye {
        reason: DisconnectReason,
    },
}

/// Why the host ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DisconnectReason {
    WrongVersion,
    WrongCode,
    TooManyTries,
    NameTooLong,
    Full,
    Garbage,
    TooLong,
    TooFast,
    Silent,
    NotReading,
    /// The same guest has connected again.
    Replaced,
    Closed,
    SentAway,
    #[serde(other)]
    Other,
}

impl DisconnectReason {
    /// Whether only the connection has failed, so that the guest's place is kept and they should try again.
    pub fn allows_return(self) -> bool {
        matches!(self, DisconnectReason::Silent | DisconnectReason::NotReading)
    }

    /// Whether the same invitation will never get the guest in again.
    pub fn is_final(self) -> bool {
        use DisconnectReason::{Closed, SentAway, WrongCode};
        matches!(self, WrongCode | Closed | SentAway)
    }
}

/// An update holds the whole table, so that a guest who has missed some needs nothing more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Update {
    pub state: TableState,
    /// The time until the deadline. It is sent as a span, so that the computers' clocks need not agree.
    pub remaining_ms: Option<u32>,
    /// The time on each side's clock, in a game that has clocks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clocks_ms: Option<PerSide<u32>>,
    pub announcements: Vec<Announcement>,
}

impl Update {
    pub fn of(table: &Table, effects: &[TableEffect], now: Instant) -> Update {
        let announcement = |effect: &TableEffect| match effect {
            TableEffect::Announce(announcement) => Some(announcement.clone()),
            TableEffect::Refuse(..) => None,
        };
        let remaining = table.deadline().map(|deadline| deadline.saturating_duration_since(now));
        let milliseconds = |time: &Duration| time.as_micros().div_ceil(1000) as u32;
        Update {
            state: table.state().clone(),
            remaining_ms: remaining.as_ref().map(milliseconds),
            clocks_ms: table.times_left(now).map(|times| times.map(milliseconds)),
            announcements: effects.iter().filter_map(announcement).collect(),
        }
    }

    /// Shows the table with an earlier, finished round on its board, for a player who has missed the end of it.
    pub fn with_earlier_round(&self, round: Round) -> Update {
        let state = TableState { phase: Phase::Open, round: Some(round), offer: None, ..self.state.clone() };
        Update { state, remaining_ms: None, clocks_ms: None, announcements: Vec::new() }
    }

    pub fn remaining(&self) -> Option<Duration> {
        self.remaining_ms.map(|time| Duration::from_millis(time.into()))
    }

    pub fn clocks(&self) -> Option<PerSide<Duration>> {
        self.clocks_ms.map(|times| times.map(|&time| Duration::from_millis(time.into())))
    }

    pub fn can_follow(&self, earlier: &TableState) -> bool {
        self.state.can_follow(earlier) && self.has_possible_times() && !self.announces_a_move_off_the_board()
    }

    fn has_possible_times(&self) -> bool {
        let allowance = self.state.time_control().allowance().unwrap_or_default();
        let longest = allowance.max(SIGN_UP_TIME);
        let is_deadline_possible = self.remaining().is_none_or(|time| time <= longest);
        let are_clocks_possible = self.clocks().is_none_or(|clocks| clocks.iter().all(|&time| time <= longest));
        is_deadline_possible && are_clocks_possible
    }

    fn announces_a_move_off_the_board(&self) -> bool {
        let board = self.state.size.all_cells();
        self.announcements.iter().any(|announcement| match announcement {
            Announcement::Moved(_, cell) => !board.contains(*cell),
            _ => false,
        })
    }
}

pub fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages hold only text and numbers") + "\n"
}
