//! How the classic game's results get into the history, each of them once.

use ttt3d_core::series::{GameOrigin, SeriesState};

use crate::app::context::Context;
use crate::store::history::{HistoryEntry, Venue};
use crate::store::{GameId, SavedGame};

/// Marks a series that comes from a file or a paste. A game that has no move yet will be played here all the same.
pub fn imported(series: SeriesState, skin: String) -> SavedGame {
    if series.game.moves().is_empty() {
        return SavedGame::new(series, skin);
    }
    let id = GameId::of_import(&series.record());
    SavedGame { id: Some(id), ..SavedGame::new(SeriesState { origin: GameOrigin::Imported, ..series }, skin) }
}

pub fn record(series: &SeriesState, id: GameId, cx: &mut Context) {
    let entry = HistoryEntry::new(series.record(), Venue::Classic, cx.now.unix);
    cx.record(entry.with_id(id).with_origin(series.origin));
}

/// Records an autosave's finished game that still has its id, which shows that it never got into the history.
pub fn record_if_missing(game: &SavedGame, cx: &mut Context) {
    if let Some(id) = &game.id
        && game.series.result().is_some()
    {
        record(&game.series, id.clone(), cx);
    }
}
