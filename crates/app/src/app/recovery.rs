//! Mends what a kill or a full disk has left between the history and an autosave.
//!
//! A finished game goes into the history first, so it is the autosave that may be behind.

use crate::store::StoredSeries;
use crate::store::history::{HistoryEntry, Venue};

/// Gives a game the ending that the history has for it, so that it is not played and counted again.
pub fn catch_up(stored: &mut StoredSeries, recent: &[HistoryEntry]) {
    let (series, written) = (&mut stored.game.series, stored.written);
    let entry = match &stored.game.id {
        Some(id) => recent.iter().find(|entry| entry.id.as_ref() == Some(id)),
        // Older autosaves have no id, and are known by their moves.
        None => recent.last().filter(|entry| {
            (entry.venue, entry.record.assisted) == (Venue::Classic, series.assisted)
                && series.is_in_progress()
                && entry.finished >= written
                && entry.record.players == series.record().players
                && entry.record.game.moves().starts_with(series.game.moves())
        }),
    };
    if let Some(HistoryEntry { record, .. }) = entry.filter(|entry| entry.record.game.size() == series.size()) {
        (series.game, series.forfeit, series.assisted) = (record.game.clone(), record.forfeit, record.assisted);
        series.lowest_difficulty = record.difficulty().filter(|&it| it != series.options.difficulty());
        stored.game.id = None;
    }
}
