//! One finished game, as one line of JSON.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::rules::Side;
use crate::series::GameRecord;

const VERSION: u64 = 1;
/// The end of the year 9999, past which calendars give up.
const LATEST: u64 = 253_402_200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Venue {
    Classic,
    Table,
    Network,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    version: u64,
    /// In seconds since 1970.
    pub finished: u64,
    pub venue: Venue,
    /// The side that played at another screen, in a network game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remote: Option<Side>,
    pub bout: GameRecord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl Entry {
    pub fn new(bout: GameRecord, venue: Venue, finished: u64) -> Entry {
        Entry { version: VERSION, finished, venue, remote: None, bout }
    }

    pub fn finished_now(bout: GameRecord, venue: Venue, remote: Option<Side>) -> Entry {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Entry { remote, ..Entry::new(bout, venue, now.as_secs()) }
    }

    /// Whether a person at this screen played a side.
    pub fn is_own(&self, side: Side) -> bool {
        self.remote != Some(side) && self.bout.player(side).level().is_none()
    }

    pub(super) fn to_line(&self) -> String {
        serde_json::to_string(self).expect("an entry holds only text and numbers") + "\n"
    }

    pub(super) fn from_line(line: &str) -> Result<Entry, Unreadable> {
        serde_json::from_str(line).ok().filter(Entry::is_sound).ok_or_else(|| match serde_json::from_str(line) {
            Ok(Header { version }) if version > VERSION => Unreadable::Newer,
            _ => Unreadable::Damaged,
        })
    }

    fn is_sound(&self) -> bool {
        self.version == VERSION && self.finished <= LATEST && self.bout.is_possible() && self.bout.outcome().is_some()
    }
}
