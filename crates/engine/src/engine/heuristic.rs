//! Scores a cell by the lines through it, without looking ahead.

use ttt3d_core::rules::Cell;

use super::board::{Board, SideLines};

/// Each open line of either side counts, and double for each piece that is on it.
pub fn cell_score(board: &Board, cell: Cell) -> u32 {
    let (through, edge) = (board.geometry.through(cell), board.size().edge());
    let count = |side: &SideLines| -> usize {
        side.by_missing().take(edge).map(|(missing, lines)| (lines & through).len() << (edge - missing)).sum()
    };
    (count(&board.us) + count(&board.them)) as u32
}
