//! What to play where every move loses to a forcing sequence.

use ttt3d_core::rules::Cell;

use super::board::Board;
use super::budget::Budget;
use super::threat_search::{ThreatLimits, ThreatSearch};
use super::{heuristic, tactics};

/// The forcing sequences against a defence are compared up to this length.
const MAX_THREATS: u32 = 16;
const NODES_PER_THREAT_SEARCH: u32 = 2_000;

/// Returns the move that makes the opponent find the longest sequence.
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
