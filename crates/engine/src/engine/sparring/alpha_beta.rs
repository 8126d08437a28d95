//! The textbook program: alpha-beta search to a fixed depth, with a count of open lines at the leaves.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::SliceRandom;
use ttt3d_core::rules::Cell;

use crate::engine::board::{Board, SideLines};
use crate::engine::heuristic;

/// The depth counts free moves, and no forced blocks.
const DEPTH: u32 = 5;
/// How many of a position's moves are searched, the best by the heuristic.
const BREADTH: usize = 12;
const WIN: i32 = 1 << 20;
const INFINITY: i32 = 2 * WIN;

struct Search {
    /// Each piece on an open line makes it worth so many times as much.
    growth: i32,
}

/// Chooses a move in a position where neither side can fill a line at once.
pub fn choose(board: &Board, random: &mut impl Rng) -> Option<Cell> {
    let search = Search { growth: random.random_range(3..=5) };
    let mut moves: Vec<Cell> = board.empty_cells().iter().collect();
    moves.shuffle(random);
    let mut alpha = -INFINITY;
    let mut best = None;
    for cell in ordered(board, moves).take(2 * BREADTH) {
        let score = -search.negamax(&board.after(cell), DEPTH - 1, -INFINITY, -alpha);
        if score > alpha {
            alpha = score;
            best = Some(cell);
        }
    }
    best
}

fn ordered(board: &Board, mut moves: Vec<Cell>) -> impl Iterator<Item = Cell> + use<> {
    moves.sort_by_cached_key(|&cell| Reverse(heuristic::cell_score(board, cell)));
    moves.into_iter()
}

impl Search {
    fn negamax(&self, board: &Board, depth: u32, mut alpha: i32, beta: i32) -> i32 {
        // A win with fewer pieces on the board is worth more.
        let win = WIN - board.piece_count() as i32;
        if !board.winning_cells().is_empty() {
            return win;
        }
        let blocks = board.cells_to_block();
        if blocks.len() > 1 {
            return 1 - win;
        }
        if let Some(block) = blocks.first() {
            return -self.negamax(&board.after(block), depth, -beta, -alpha);
        }
        let forks = board.coverage(board.us.missing(2)).twice;
        if !forks.is_empty() {
            return win - 2;
        }
        if depth == 0 || board.empty_cells().is_empty() {
            return self.worth(board, &board.us) - self.worth(board, &board.them);
        }
        for cell in ordered(board, board.empty_cells().iter().collect()).take(BREADTH) {
            alpha = alpha.max(-self.negamax(&board.after(cell), depth - 1, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }

    fn worth(&self, board: &Board, side: &SideLines) -> i32 {
        let edge = board.size().edge();
        let begun = side.by_missing().take(edge - 1);
        begun.map(|(missing, lines)| lines.len() as i32 * self.growth.pow((edge - missing) as u32)).sum()
    }
}
