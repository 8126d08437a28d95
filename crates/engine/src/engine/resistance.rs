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

/// The move after which the opponent's win takes the most nodes to prove. Of equals, the first.
pub fn hardest_to_prove(board: &Board, moves: &[Cell], budget: &Budget) -> Option<Cell> {
    let mut hardest = (0, *moves.first()?);
    for &cell in moves {
        let (before, attempt) = (budget.nodes(), budget.phase(1.0, MAX_NODES));
        let is_proved =
            Prover::new(1, TABLE_MEGABYTES).attempt(&board.after(cell), Goal::Win, &attempt).numbers.solved();
        if budget.nodes() - before > hardest.0 {
            hardest = (budget.nodes() - before, cell);
        }
        if is_proved != Some(true) {
            break;
        }
    }
    Some(hardest.1)
}

/// When every move loses to a forcing sequence: the one that makes the opponent find the longest.
pub fn longest_defence(board: &Board, threat_search: &mut ThreatSearch, budget: &Budget) -> Option<Cell> {
    let mut moves = board.empty_cells();
    for threats in (1..=16).take_while(|_| !budget.is_stopped()) {
        let limits = ThreatLimits::within(threats, 2_000);
        match tactics::defences(board, moves, threat_search, limits) {
            left if left.is_empty() => break,
            left => moves = left,
        }
    }
    moves.iter().max_by_key(|&cell| heuristic::cell_score(board, cell))
}
