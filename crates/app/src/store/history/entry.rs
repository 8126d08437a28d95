//! One finished game, as one line of JSON.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ttt3d_core::rules::{Outcome, Side};
use ttt3d_core::series::{GameOrigin, GameRecord, Identity, Rename};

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
    pub(super) version: u64,
    /// When the game ended, in seconds since 1970.
    pub finished: u64,
    pub venue: Venue,
    /// The side that played at another screen, in a network game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remote: Option<Side>,
    /// The id that the game had in its autosave.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<GameId>,
    /// Earlier releases did not note this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<GameOrigin>,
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
        HistoryEntry {
            version: VERSION,
            finished,
            venue,
            remote: None,
            id: None,
            origin: Some(GameOrigin::Played),
            record,
        }
    }

    pub fn with_id(self, id: GameId) -> HistoryEntry {
        HistoryEntry { id: Some(id), ..self }
    }

    pub fn with_remote(self, remote: Option<Side>) -> HistoryEntry {
        HistoryEntry { remote, ..self }
    }

    pub fn with_origin(self, origin: GameOrigin) -> HistoryEntry {
        HistoryEntry { origin: Some(origin), ..self }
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

    /// The side that a person played at this screen.
    pub fn side_of(&self, person: &Identity) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.local_player(side).is_some_and(|player| player.is_same(person)))
    }

    /// Whether one person played both sides.
    pub fn is_solo(&self) -> bool {
        self.remote.is_none() && self.record.players[Side::First].is_same(&self.record.players[Side::Second])
    }

    pub fn is_imported(&self) -> bool {
        self.origin == Some(GameOrigin::Imported)
    }

    /// Whether two players have played the game here, from the empty board. Only then is its result theirs.
    pub fn is_counted(&self) -> bool {
        !self.is_solo() && !self.is_imported() && !self.record.game.moves().is_empty()
    }

    /// Whether the game changes the rating of the person who played the computer on this side. Help spares no loss.
    pub fn is_rated(&self, side: Side) -> bool {
        let is_loss = self.record.outcome() == Some(Outcome::Win(side.other()));
        let is_fair = match self.origin {
            Some(GameOrigin::Played) => !self.record.assisted || is_loss,
            Some(GameOrigin::Reopened | GameOrigin::Imported) => false,
            // In an older entry, `assisted` also marks a pasted game and a second ending.
            None => !self.record.assisted,
        };
        is_fair && self.is_counted() && self.is_own(side) && self.record.difficulty_on(side.other()).is_some()
    }

    /// Whether the history would gain nothing by this entry, since it has `known`.
    pub(super) fn repeats(&self, known: &HistoryEntry) -> bool {
        let has_same_id = self.id.is_some() && self.id == known.id;
        has_same_id || (self.is_imported() && self.record.game == known.record.game)
    }

    /// Gives a line with a person's new name in it, if it has the old one. What is not understood in the line stays.
    pub(super) fn renamed_line(bytes: &[u8], rename: &Rename) -> Option<String> {
        let entry = HistoryEntry::from_line(bytes).ok()?;
        entry.side_of(&rename.from)?;
        let (line, ..) = encoding_rs::UTF_8.decode(bytes);
        let mut stored: Value = serde_json::from_str(&line).ok()?;
        for (index, side) in Side::BOTH.into_iter().enumerate() {
            if entry.local_player(side).is_some_and(|player| player.is_same(&rename.from)) {
                *stored.pointer_mut(&format!("/bout/players/{index}"))? = json!(Identity::Named(rename.to.clone()));
            }
        }
        Some(stored.to_string())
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
