//! How well the players of a game played when they sat down to it.

use ttt3d_core::level::{Level, Strength};
use ttt3d_core::rules::{PerSide, Side};
use ttt3d_core::series::GameRecord;
use ttt3d_engine::coach::review::Strengths;

use crate::store::history::{HistoryEntry, Ratings};

/// A game against the computer has the computer's strength, and one between rated people has their mean. `otherwise`
/// is for all others. Somebody without a rating is taken to be no better than the middle level.
pub fn strengths(record: &GameRecord, history: &[HistoryEntry], otherwise: Strength) -> Strengths {
    let earlier = history.iter().rposition(|entry| entry.record.game == record.game).unwrap_or(history.len());
    let (ratings, size) = (Ratings::of(&history[..earlier]), record.game.size());
    let known = PerSide::from_fn(|side| match record.difficulty_on(side) {
        Some(difficulty) => Some(difficulty.strength()),
        None => ratings.standing(&record.players[side], size).map(|it| it.rating.matching_strength(size)),
    });
    let mean = || Strength::from_points(known[Side::First]?.points().midpoint(known[Side::Second]?.points()));
    let game = record.difficulty().map(|it| it.strength()).or_else(mean).unwrap_or(otherwise);
    Strengths { game, players: known.map(|it| it.unwrap_or(game.min(Level::Medium.strength()))) }
}
