//! Mends what a kill or a full disk has left between the history and an autosave.
//!
//! A finished game goes into the history first, so it is the autosave that may be behind.

use ttt3d_core::series::GameOrigin;

use crate::store::StoredSeries;
use crate::store::history::{HistoryEntry, Venue};

/// Gives a game the ending that the history has for it, so that it is not played and counted again.
pub fn catch_up(stored: &mut StoredSeries, recent: &[HistoryEntry]) {
    let Some(HistoryEntry { record, .. }) = find_entry(stored, recent) else { return };
    let series = &mut stored.game.series;
    if record.game.size() != series.size() {
        return;
    }
    series.game = record.game.clone();
    series.forfeit = record.forfeit;
    series.assisted = record.assisted;
    series.lowest_difficulty = record.difficulty().filter(|&difficulty| difficulty != series.options.difficulty());
    stored.game.id = None;
}

fn find_entry<'a>(stored: &StoredSeries, recent: &'a [HistoryEntry]) -> Option<&'a HistoryEntry> {
    // An imported game may be played again under its id, and gets no second result anyway.
    if stored.game.series.origin == GameOrigin::Imported {
        return None;
    }
    match &stored.game.id {
        Some(id) => recent.iter().find(|entry| entry.id.as_ref() == Some(id)),
        // Older autosaves have no id, and are known by their moves.
        None => recent.last().filter(|entry| is_ending_of(entry, stored)),
    }
}

fn is_ending_of(entry: &HistoryEntry, stored: &StoredSeries) -> bool {
    let series = &stored.game.series;
    series.is_in_progress()
        && entry.venue == Venue::Classic
        && entry.finished >= stored.written
        && entry.record.assisted == series.assisted
        && entry.record.players == series.record().players
        && entry.record.game.begins_with(&series.game)
}
