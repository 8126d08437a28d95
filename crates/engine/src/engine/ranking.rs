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
/// The margin is wider in the opening, so that games differ in more than details.
const OPENING_VARIETY: f32 = 0.15;
const OPENING_PIECES: usize = 6;
/// The regret that a move is charged while nothing confirms its estimate. It shrinks with the visits.
const UNCERTAINTY: f32 = 0.15;
/// The search's view of a move counts as so many games, beside those that were played with it.
const SEARCH_WEIGHT: f32 = 4.0;

/// Keeps one move at random from each set of symmetric moves.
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

/// Puts the best move first, and known losses last.
pub fn order(
    board: &Board,
    moves: &[RootMove],
    past: &HashMap<Cell, Results>,
    random: &mut impl Rng,
) -> Vec<RankedMove> {
    let results = |searched: &RootMove| past.get(&searched.cell).copied().unwrap_or_default();
    let chances = |searched: &RootMove| with_results(searched.chances, results(searched));
    let best = Best::of(moves.iter().map(chances));
    let variety = if board.piece_count() < OPENING_PIECES { OPENING_VARIETY } else { VARIETY };
    // There are too few good first moves to give one up for a single loss.
    let is_first_move = board.us.cells.is_empty();

    let mut charged = Vec::with_capacity(moves.len());
    for searched in moves {
        let uncertainty = searched.visits.map_or(0.0, |visits| UNCERTAINTY / (visits as f32 + 1.0).sqrt());
        let charge = best.regret(chances(searched)) + uncertainty + variety * random.random::<f32>();
        let ranked = RankedMove {
            cell: searched.cell,
            is_known_loss: results(searched).is_known_loss() && !is_first_move,
            against_expert: searched.against_expert,
        };
        charged.push((ranked, charge));
    }
    charged.sort_by(|(a, a_charge), (b, b_charge)| {
        a.is_known_loss.cmp(&b.is_known_loss).then(a_charge.total_cmp(b_charge))
    });
    // With no past games to go by, the best first move would always be the same, and so would the way to beat it.
    if is_first_move && past.is_empty() && charged.len() > 1 && random.random() {
        charged.swap(0, 1);
    }
    charged.into_iter().map(|(ranked, _)| ranked).collect()
}

/// Mixes the results of past games into the chances that the search gives a move.
fn with_results(searched: Chances, results: Results) -> Chances {
    let mean = Mean::default()
        .with(SEARCH_WEIGHT, searched)
        .with(results.wins as f32, Chances::WON)
        .with(results.losses as f32, Chances::LOST);
    mean.value().unwrap_or(searched)
}
