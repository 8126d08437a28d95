//! Scores a cell by the lines through it, without looking ahead.

use ttt3d_core::rules::Cell;

use super::board::{Board, SideLines};

/// Counts each side's open lines through the cell. Each piece on a line doubles what the line counts.
pub fn cell_score(board: &Board, cell: Cell) -> u32 {
    let through = board.geometry.through(cell);
    let edge = board.size().edge();
    let count = |side: &SideLines| -> usize {
        side.by_missing().take(edge).map(|(missing, lines)| (lines & through).len() << (edge - missing)).sum()
    };
    (count(&board.us) + count(&board.them)) as u32
}
