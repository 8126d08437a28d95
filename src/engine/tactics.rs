//! What a short look settles about a position, and which moves are left to think about.

use super::board::Board;
use super::forcing::{Forcing, Reach};
use crate::rules::{Cell, CellSet};

/// For a position's own win, and for what the other side threatens there.
const LOOK: Reach = Reach { threats: 64, jumps: 2, nodes: 400 };
/// After each defence. What this misses is found when the defence is searched.
const GLANCE: Reach = Reach { threats: 64, jumps: 1, nodes: 100 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The side to move wins by force, starting here.
    Won(Cell),
    Lost,
    /// The best move is among these. There are none only on a full board.
    Open(CellSet),
}

pub fn examine(board: &Board, forcing: &mut Forcing) -> Finding {
    if let Some(sequence) = forcing.find(board, LOOK) {
        return Finding::Won(sequence.first_move());
    }
    let dangers = board.dangers();
    match dangers.len() {
        0 => {}
        1 => return Finding::Open(dangers),
        _ => return Finding::Lost,
    }
    let worthwhile = board.empty_cells() - dominated(board);
    match defences(board, worthwhile, forcing, LOOK, GLANCE) {
        moves if moves.is_empty() && !worthwhile.is_empty() => Finding::Lost,
        moves => Finding::Open(moves),
    }
}

/// The moves that [`examine`] left out of `open` because they lose, unless a mere block was forced.
pub fn losing_moves(board: &Board, open: CellSet) -> CellSet {
    if board.dangers().is_empty() { board.empty_cells() - dominated(board) - open } else { CellSet::default() }
}

/// The moves that are not found to lose to a forcing sequence. `threat` is the reach of the search
/// for what the other side threatens, and `reply` that of the search after each move that may parry it.
pub fn defences(board: &Board, mut moves: CellSet, forcing: &mut Forcing, threat: Reach, reply: Reach) -> CellSet {
    let passed = board.passed();
    let Some(sequence) = forcing.find(&passed, threat) else { return moves };
    moves = moves & sequence.weak_spots(&passed);
    for cell in moves.iter() {
        if moves.has(cell)
            && let Some(sequence) = forcing.find(&board.after(cell), reply)
        {
            // What wins against this move wins against any other that misses its weak spots.
            moves = (moves - cell.into()) & sequence.weak_spots(&passed);
        }
    }
    moves
}

/// Cells that need no trying, because another empty cell lies on all their open lines.
fn dominated(board: &Board) -> CellSet {
    let (empty, open) = (board.empty_cells(), board.own.open_lines() | board.foe.open_lines());
    let (once, twice) = board.coverage(open);
    let mut useful = twice;
    if once != twice {
        let lonely_lines =
            open.iter().map(|line| board.geometry.cells_of(line) & empty).filter(|&gaps| (gaps & twice).is_empty());
        useful = useful | lonely_lines.filter_map(CellSet::first).collect();
    }
    if useful.is_empty() {
        useful = empty.first().into_iter().collect();
    }
    empty - useful
}
