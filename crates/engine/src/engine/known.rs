//! What the embedded book and the table of openings say of a position, without a search.

use ttt3d_core::rules::{Cell, CellSet};

use super::Value;
use super::board::Board;
use super::book::Book;
use super::openings::Openings;

/// Gives the value for the side to move, and the moves that are known to keep a win or a draw.
pub fn look_up(board: &Board) -> (Value, CellSet) {
    let book = Book::embedded(board.size());
    let book_moves: CellSet = book.moves(board).into_iter().collect();
    if !book_moves.is_empty() {
        return (Value::Win, book_moves);
    }
    let was_book_move = |last_move: Cell| {
        let before = Board::from_key(board.size(), board.key().before(last_move));
        book.moves(&before).contains(&last_move)
    };
    if board.them.cells.iter().any(was_book_move) {
        return (Value::Loss, CellSet::default());
    }
    Openings::embedded().look_up(board)
}
