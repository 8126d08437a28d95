//! The opening book: a winning move for the first player wherever no forcing sequence wins yet
//! and no block is forced.
//!
//! A line of a book is a position and its move, as `Aa1 Bb2: Dd4`. The position is written as
//! moves, though not always in an order that was played. One line serves all symmetric positions.

mod build;
mod verify;

use std::collections::HashMap;
use std::sync::OnceLock;

pub use build::{BuildError, build};
use ttt3d_core::rules::{Cell, CellSet, Size};
pub use verify::{Counterexample, verify};

use super::board::{Board, BoardKey};

/// The number of a bad line. A good one has a position with the first player to move, a colon and an empty cell.
#[derive(Debug, PartialEq, Eq)]
pub struct ParseError(pub usize);

pub struct Book {
    size: Size,
    /// The first player is to move in every position.
    moves: HashMap<BoardKey, Cell>,
}

impl Book {
    pub(super) fn embedded(size: Size) -> &'static Book {
        static BOOKS: [OnceLock<Book>; Size::ALL.len()] = [const { OnceLock::new() }; Size::ALL.len()];
        BOOKS[size.rank()]
            .get_or_init(|| Book::parse(size, embedded_text(size)).expect("the embedded books are tested"))
    }

    pub fn parse(size: Size, text: &str) -> Result<Book, ParseError> {
        let mut moves = HashMap::new();
        for (line, number) in text.lines().zip(1..) {
            if line.trim().is_empty() || line.starts_with('#') {
                continue;
            }
            let (position, answer) = parse_line(size, line).ok_or(ParseError(number))?;
            moves.insert(position, answer);
        }
        Ok(Book { size, moves })
    }

    pub fn entry_count(&self) -> usize {
        self.moves.len()
    }

    /// Tells whether the book opens with this move or a symmetric one, or has no first move yet.
    pub fn can_open_with(&self, cell: Cell) -> bool {
        let openings = self.moves(&Board::empty(self.size));
        openings.is_empty() || openings.contains(&cell)
    }

    /// The book's move, once for each way in which the position matches.
    pub(super) fn moves(&self, board: &Board) -> Vec<Cell> {
        let matches = self.size.symmetries().iter().filter_map(|symmetry| {
            let image = board.key().map(|cells| symmetry.cells(cells));
            let &cell = self.moves.get(&image)?;
            Some(symmetry.origin_of(cell))
        });
        matches.collect()
    }

    /// Adds an entry, and returns the line that records it.
    fn add(&mut self, board: &Board, cell: Cell) -> String {
        self.moves.insert(board.key(), cell);
        let pieces = board.us.cells.iter().zip(board.them.cells.iter()).flat_map(<[Cell; 2]>::from);
        format!("{}: {}\n", self.size.notation(pieces), self.size.cell_name(cell))
    }
}

fn parse_line(size: Size, line: &str) -> Option<(BoardKey, Cell)> {
    let (moves, answer) = line.split_once(':')?;
    let cells: Vec<Cell> = moves.split_whitespace().map(|name| size.parse_cell(name).ok()).collect::<Option<_>>()?;
    let answer = size.parse_cell(answer.trim()).ok()?;
    let first: CellSet = cells.iter().copied().step_by(2).collect();
    let second: CellSet = cells.iter().copied().skip(1).step_by(2).collect();
    let is_first_to_move = first.len() == second.len();
    let are_distinct = (first | second).with(answer).len() == cells.len() + 1;
    if !is_first_to_move || !are_distinct {
        return None;
    }
    Some((BoardKey { us: first, them: second }, answer))
}

/// The largest board is thought to be a draw, so its book is empty.
pub fn embedded_text(size: Size) -> &'static str {
    match size {
        Size::Three => include_str!("../../../../../data/engine/book-3.txt"),
        Size::Four => include_str!("../../../../../data/engine/book-4.txt"),
        Size::Five => "",
    }
}

#[cfg(test)]
mod tests;
