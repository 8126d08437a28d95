//! Puts the searched moves in the order in which Very hard would play them.

use std::collections::{BTreeMap, HashMap};

use rand::Rng;
use rand::seq::IteratorRandom;
use ttt3d_core::rules::{Cell, CellSet};

use super::best_first::RootMove;
use super::board::Board;
use super::chances::{Best, Chances, Mean};
use super::experience::Results;

/// Moves within this regret of the best may be played in its place, which varies the games.
const VARIETY: f32 = 0.01;
/// Likewise in the opening, where it varies them in substance.
const OPENING_VARIETY: f32 = 0.15;
const OPENING_PIECES: usize = 6;
/// The regret that a move is charged while nothing confirms its estimate. It shrinks with the visits.
const UNCERTAINTY: f32 = 0.15;
/// The search's view of a move counts as so many games, beside those that were played with it.
const SEARCH_WEIGHT: f32 = 4.0;

/// Of each set of symmetric moves, one at random.
pub fn distinct_moves(board: &Board, moves: CellSet, random: &mut impl Rng) -> CellSet {
    if !board.may_be_symmetric() {
        return moves;
    }
    let mut alike = BTreeMap::<_, Vec<Cell>>::new();
    for cell in moves.iter() {
        alike.entry(board.after(cell).canonical_key()).or_default().push(cell);
    }
    alike.into_values().filter_map(|cells| cells.into_iter().choose(random)).collect()
}

pub struct RankedMove {
    pub cell: Cell,
    pub is_known_loss: bool,
    pub against_expert: Chances,
}

/// The best first, and known losses last.
pub fn order(
    board: &Board,
    moves: &[RootMove],
    past: &HashMap<Cell, Results>,
    random: &mut impl Rng,
) -> Vec<RankedMove> {
    let results = |it: &RootMove| past.get(&it.cell).copied().unwrap_or_default();
    let chances = |it: &RootMove| {
        let (searched, Results { wins, losses, .. }) = (Mean::default().with(SEARCH_WEIGHT, it.chances), results(it));
        searched.with(wins as f32, Chances::WON).with(losses as f32, Chances::LOST).value().unwrap_or(it.chances)
    };
    let best = Best::of(moves.iter().map(chances));
    let variety = if board.piece_count() < OPENING_PIECES { OPENING_VARIETY } else { VARIETY };
    let rank = |it: &RootMove| {
        let uncertainty = it.visits.map_or(0.0, |visits| UNCERTAINTY / (visits as f32 + 1.0).sqrt());
        // There are too few good first moves to give one up for a single loss.
        let is_known_loss = results(it).is_known_loss() && !board.us.cells.is_empty();
        let charge = best.regret(chances(it)) + uncertainty + variety * random.random::<f32>();
        (RankedMove { cell: it.cell, is_known_loss, against_expert: it.against_expert }, charge)
    };
    let mut ranked: Vec<(RankedMove, f32)> = moves.iter().map(rank).collect();
    ranked.sort_by(|a, b| a.0.is_known_loss.cmp(&b.0.is_known_loss).then(a.1.total_cmp(&b.1)));
    ranked.into_iter().map(|(it, _)| it).collect()
}
