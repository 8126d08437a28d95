//! What to play in a lost position against an opponent who is unlikely to slip.

use ttt3d_core::rules::Cell;

use super::board::Board;
use super::budget::Budget;
use super::goal::Goal;
use super::proof::Prover;
use super::threat_search::{ThreatLimits, ThreatSearch};
use super::{heuristic, tactics};

/// Each proof starts afresh, so that none profits from the one before.
const TABLE_MEGABYTES: usize = 8;
/// A win that takes more nodes than this is as good as hidden.
const MAX_NODES: u64 = 20_000;
/// The forcing sequences against a defence are compared up to this length.
const MAX_THREATS: u32 = 16;
const NODES_PER_THREAT_SEARCH: u32 = 2_000;

/// The move after which the opponent's win takes the most nodes to prove. Of equal moves, the first is taken.
pub fn hardest_to_prove(board: &Board, moves: &[Cell], budget: &Budget) -> Option<Cell> {
    let mut hardest = *moves.first()?;
    let mut most_nodes = 0;
    for &cell in moves {
        let nodes_before = budget.nodes();
        let phase = budget.phase(1.0, MAX_NODES);
        let status = Prover::new(1, TABLE_MEGABYTES).attempt(&board.after(cell), Goal::Win, &phase);
        let nodes = budget.nodes() - nodes_before;
        if nodes > most_nodes {
            hardest = cell;
            most_nodes = nodes;
        }
        if status.numbers.solved() != Some(true) {
            break;
        }
    }
    Some(hardest)
}

/// Where every move loses to a forcing sequence, returns the one that makes the opponent find the longest.
pub fn longest_defence(board: &Board, threat_search: &mut ThreatSearch, budget: &Budget) -> Option<Cell> {
    let mut moves = board.empty_cells();
    for threats in 1..=MAX_THREATS {
        if budget.is_stopped() {
            break;
        }
        let limits = ThreatLimits::within(threats, NODES_PER_THREAT_SEARCH);
        let surviving = tactics::defences(board, moves, threat_search, limits);
        if surviving.is_empty() {
            break;
        }
        moves = surviving;
    }
    moves.iter().max_by_key(|&cell| heuristic::cell_score(board, cell))
}
