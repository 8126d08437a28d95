//! How well the players of a game played when they sat down to it.

use ttt3d_core::level::{Level, Strength};
use ttt3d_core::rules::{PerSide, Side};
use ttt3d_core::series::GameRecord;
use ttt3d_engine::coach::review::Strengths;

use crate::store::history::{HistoryEntry, Ratings};

/// A game against the computer has the computer's strength, and one between rated people has their mean. `otherwise`
/// is for all others. Somebody without a rating is taken to be no better than the middle level.
pub fn strengths(record: &GameRecord, history: &[HistoryEntry], otherwise: Strength) -> Strengths {
    let place = history.iter().rposition(|entry| entry.record.game == record.game).unwrap_or(history.len());
    let earlier_ratings = Ratings::of(&history[..place]);
    let known = PerSide::from_fn(|side| known_strength(record, side, &earlier_ratings));
    let game = match record.difficulty() {
        Some(difficulty) => difficulty.strength(),
        None => mean(&known).unwrap_or(otherwise),
    };
    let unrated = game.min(Level::Medium.strength());
    Strengths { game, players: known.map(|strength| strength.unwrap_or(unrated)) }
}

fn known_strength(record: &GameRecord, side: Side, ratings: &Ratings) -> Option<Strength> {
    if let Some(difficulty) = record.difficulty_on(side) {
        return Some(difficulty.strength());
    }
    let size = record.game.size();
    let standing = ratings.standing(&record.players[side], size)?;
    Some(standing.rating.matching_strength(size))
}

fn mean(strengths: &PerSide<Option<Strength>>) -> Option<Strength> {
    let first = strengths[Side::First]?.points();
    let second = strengths[Side::Second]?.points();
    Strength::from_points(first.midpoint(second))
}
