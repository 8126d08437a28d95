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
    /// In seconds since 1970.
    pub finished: u64,
    pub venue: Venue,
    /// The side that played at another screen, in a network game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remote: Option<Side>,
    /// As in the game's autosave.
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
        static FIRST: Identity = Identity::Numbered(1);
        let player = &self.record.players[side];
        let is_alone_here = self.remote.is_some() || self.record.level().is_some();
        let is_table_number = self.venue == Venue::Network && is_alone_here && matches!(player, Identity::Numbered(_));
        (self.remote != Some(side)).then_some(if is_table_number { &FIRST } else { player })
    }

    /// Whether a person at this screen played a side.
    pub fn is_own(&self, side: Side) -> bool {
        self.local_player(side).is_some_and(|player| player.level().is_none())
    }

    /// One person played both sides.
    pub fn is_solo(&self) -> bool {
        self.remote.is_none() && self.record.is_solo()
    }

    pub(super) fn to_line(&self) -> String {
        serde_json::to_string(self).expect("an entry holds only text and numbers") + "\n"
    }

    pub(super) fn from_line(bytes: &[u8]) -> Result<HistoryEntry, Unreadable> {
        let line = &*encoding_rs::UTF_8.decode(bytes).0;
        serde_json::from_str(line).ok().filter(HistoryEntry::is_sound).ok_or_else(|| match serde_json::from_str(line) {
            Ok(EntryHeader { version }) if version > VERSION => Unreadable::Newer,
            _ => Unreadable::Damaged,
        })
    }

    fn is_sound(&self) -> bool {
        self.version == VERSION
            && self.finished <= LATEST
            && self.record.is_possible()
            && self.record.outcome().is_some()
    }
}
