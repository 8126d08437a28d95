//! One finished game, as one line of JSON.

use serde::{Deserialize, Serialize};
use ttt3d_core::rules::Side;
use ttt3d_core::series::{GameRecord, Identity};

use crate::store::GameId;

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
pub struct HistoryEntry {
    version: u64,
    /// When the game ended, in seconds since 1970.
    pub finished: u64,
    pub venue: Venue,
    /// The side that played at another screen, in a network game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remote: Option<Side>,
    /// The id that the game had in its autosave.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<GameId>,
    #[serde(rename = "bout")]
    pub record: GameRecord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct EntryHeader {
    version: u64,
}

impl HistoryEntry {
    pub fn new(record: GameRecord, venue: Venue, finished: u64) -> HistoryEntry {
        HistoryEntry { version: VERSION, finished, venue, remote: None, id: None, record }
    }

    pub fn with_id(self, id: GameId) -> HistoryEntry {
        HistoryEntry { id: Some(id), ..self }
    }

    pub fn with_remote(self, remote: Option<Side>) -> HistoryEntry {
        HistoryEntry { remote, ..self }
    }

    /// Who played a side at this screen, the computer included.
    ///
    /// A network table numbers people without a name by their arrival. At this screen, that person is Player 1.
    pub fn local_player(&self, side: Side) -> Option<&Identity> {
        static PLAYER_ONE: Identity = Identity::Numbered(1);
        if self.remote == Some(side) {
            return None;
        }
        let player = &self.record.players[side];
        let is_alone_here = self.remote.is_some() || self.record.level().is_some();
        let is_numbered_by_table = self.venue == Venue::Network && matches!(player, Identity::Numbered(_));
        if is_alone_here && is_numbered_by_table { Some(&PLAYER_ONE) } else { Some(player) }
    }

    /// Whether a person at this screen played a side.
    pub fn is_own(&self, side: Side) -> bool {
        self.local_player(side).is_some_and(|player| player.level().is_none())
    }

    /// Whether one person played both sides.
    pub fn is_solo(&self) -> bool {
        self.remote.is_none() && self.record.is_solo()
    }

    pub(super) fn to_line(&self) -> String {
        serde_json::to_string(self).expect("an entry holds only text and numbers") + "\n"
    }

    pub(super) fn from_line(bytes: &[u8]) -> Result<HistoryEntry, Unreadable> {
        let (line, ..) = encoding_rs::UTF_8.decode(bytes);
        if let Ok(entry) = serde_json::from_str::<HistoryEntry>(&line)
            && entry.is_sound()
        {
            return Ok(entry);
        }
        match serde_json::from_str(&line) {
            Ok(EntryHeader { version }) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn is_sound(&self) -> bool {
        self.version == VERSION
            && self.finished <= LATEST
            && self.record.is_possible()
            && self.record.outcome().is_some()
    }
}
