//! What a short threat search settles about a position, and which moves are left to search.

use ttt3d_core::rules::{Cell, CellSet};

use super::board::Board;
use super::threat_search::{ThreatLimits, ThreatSearch};

/// For a position's own win, and for what the other side threatens there.
const POSITION_LIMITS: ThreatLimits = ThreatLimits { threats: 64, jumps: 2, nodes: 400 };
/// After each defence. What this misses is found when the defence is searched.
const REPLY_LIMITS: ThreatLimits = ThreatLimits { threats: 64, jumps: 1, nodes: 100 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TacticalResult {
    /// The side to move wins by force, starting here.
    Won(Cell),
    Lost,
    /// The best move is among these. There are none only on a full board.
    Open(CellSet),
}

pub fn classify(board: &Board, threat_search: &mut ThreatSearch) -> TacticalResult {
    if let Some(sequence) = threat_search.find(board, POSITION_LIMITS) {
        return TacticalResult::Won(sequence.first_move());
    }
    let cells_to_block = board.cells_to_block();
    match cells_to_block.len() {
        0 => {}
        1 => return TacticalResult::Open(cells_to_block),
        _ => return TacticalResult::Lost,
    }
    let candidates = board.empty_cells() - dominated(board);
    match defences_within(board, candidates, threat_search, POSITION_LIMITS, REPLY_LIMITS) {
        moves if moves.is_empty() && !candidates.is_empty() => TacticalResult::Lost,
        moves => TacticalResult::Open(moves),
    }
}

/// The moves that [`classify`] left out of `open` because they lose, unless a mere block was forced.
pub fn losing_moves(board: &Board, open: CellSet) -> CellSet {
    if board.cells_to_block().is_empty() { board.empty_cells() - dominated(board) - open } else { CellSet::default() }
}

/// The moves that are not found to lose to a forcing sequence.
pub fn defences(board: &Board, moves: CellSet, threat_search: &mut ThreatSearch, limits: ThreatLimits) -> CellSet {
    defences_within(board, moves, threat_search, limits, limits)
}

/// `threat_limits` bound the search for what the other side threatens, and `reply_limits` the search after each move
/// that may parry it.
fn defences_within(
    board: &Board,
    mut moves: CellSet,
    threat_search: &mut ThreatSearch,
    threat_limits: ThreatLimits,
    reply_limits: ThreatLimits,
) -> CellSet {
    let after_null_move = board.after_null_move();
    let Some(sequence) = threat_search.find(&after_null_move, threat_limits) else { return moves };
    moves = moves & sequence.relevance_zone(&after_null_move);
    for cell in moves.iter() {
        if moves.contains(cell)
            && let Some(sequence) = threat_search.find(&board.after(cell), reply_limits)
        {
            // What wins against this move wins against any other that misses its relevance zone.
            moves = (moves - cell.into()) & sequence.relevance_zone(&after_null_move);
        }
    }
    moves
}

/// Cells that need no trying, because another empty cell lies on all their open lines.
fn dominated(board: &Board) -> CellSet {
    let (empty, open) = (board.empty_cells(), board.us.open_lines() | board.them.open_lines());
    let (once, twice) = board.coverage(open);
    let mut useful = twice;
    if once != twice {
        let isolated_lines = open
            .iter()
            .map(|line| board.geometry.cells_of(line) & empty)
            .filter(|&empty_cells| (empty_cells & twice).is_empty());
        useful = useful | isolated_lines.filter_map(CellSet::first).collect();
    }
    if useful.is_empty() {
        useful = empty.first().into_iter().collect();
    }
    empty - useful
}
