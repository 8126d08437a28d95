//! What a short threat search settles about a position, and which moves are left to search.

use ttt3d_core::rules::{Cell, CellSet};

use super::board::Board;
use super::geometry::Coverage;
use super::threat_search::{ThreatLimits, ThreatSearch};

/// The limits of the search for the mover's own win, and for what the other side threatens.
const POSITION_LIMITS: ThreatLimits = ThreatLimits { threats: 64, jumps: 2, nodes: 400 };
/// The limits of the search after each defence. A win that it misses is found when that defence is searched.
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
    let moves = defences_within(board, candidates, threat_search, POSITION_LIMITS, REPLY_LIMITS);
    if moves.is_empty() && !candidates.is_empty() { TacticalResult::Lost } else { TacticalResult::Open(moves) }
}

/// The moves that [`classify`] left out of `open` because they lose. Where a block is forced, none is listed.
pub fn losing_moves(board: &Board, open: CellSet) -> CellSet {
    if !board.cells_to_block().is_empty() {
        return CellSet::default();
    }
    board.empty_cells() - dominated(board) - open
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
    let empty = board.empty_cells();
    let open = board.us.open_lines() | board.them.open_lines();
    let Coverage { once, twice } = board.coverage(open);
    let mut useful = twice;
    if once != twice {
        // On a line that crosses no other in an empty cell, the first empty cell stands for all.
        for line in open.iter() {
            let cells = board.geometry.cells_of(line) & empty;
            if (cells & twice).is_empty()
                && let Some(first) = cells.first()
            {
                useful = useful.with(first);
            }
        }
    }
    if useful.is_empty()
        && let Some(any) = empty.first()
    {
        useful = any.into();
    }
    empty - useful
}
