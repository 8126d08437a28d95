//! How well the players of a game played when they sat down to it.

use ttt3d_core::level::Strength;
use ttt3d_core::rules::Side;
use ttt3d_core::series::GameRecord;

use crate::store::history::{HistoryEntry, Ratings};

/// A game against the computer has the computer's strength, and one between rated people has their mean. `otherwise`
/// is for all others.
pub fn game_strength(record: &GameRecord, history: &[HistoryEntry], otherwise: Strength) -> Strength {
    if let Some(difficulty) = record.difficulty() {
        return difficulty.strength();
    }
    let place = history.iter().rposition(|entry| entry.record.game == record.game).unwrap_or(history.len());
    mean_strength(record, &history[..place]).unwrap_or(otherwise)
}

fn mean_strength(record: &GameRecord, history: &[HistoryEntry]) -> Option<Strength> {
    let size = record.game.size();
    let points = |side: Side| {
        let standing = Ratings::of(&record.players[side], history).standing(size)?;
        Some(standing.rating.matching_strength(size).points())
    };
    Strength::from_points(points(Side::First)?.midpoint(points(Side::Second)?))
}
