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

use super::board::Board;

/// A line that is not a position with the first player to move, a colon and an empty cell.
#[derive(Debug, PartialEq, Eq)]
pub struct ParseError(pub usize);

pub struct Book {
    size: Size,
    /// By the first player's pieces and the second's.
    moves: HashMap<(CellSet, CellSet), Cell>,
}

impl Book {
    pub(super) fn embedded(size: Size) -> &'static Book {
        static BOOKS: [OnceLock<Book>; 3] = [const { OnceLock::new() }; 3];
        BOOKS[size.rank()]
            .get_or_init(|| Book::parse(size, embedded_text(size)).expect("the embedded books are tested"))
    }

    pub fn parse(size: Size, text: &str) -> Result<Book, ParseError> {
        let entry = |line: &str| {
            let (moves, answer) = line.split_once(':')?;
            let cells: Vec<Cell> =
                moves.split_whitespace().map(|name| size.parse_cell(name).ok()).collect::<Option<_>>()?;
            let answer = size.parse_cell(answer.trim()).ok()?;
            let [first, second] = [0, 1].map(|skip| cells.iter().skip(skip).step_by(2).copied().collect::<CellSet>());
            let is_valid = first.len() == second.len() && (first | second).with(answer).len() == cells.len() + 1;
            is_valid.then_some(((first, second), answer))
        };
        let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#'));
        let moves = lines.map(|(line, number)| entry(line).ok_or(ParseError(number))).collect::<Result<_, _>>()?;
        Ok(Book { size, moves })
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// Whether the book's first move is this one, a symmetric one, or none yet.
    pub fn can_open_with(&self, cell: Cell) -> bool {
        let openings = self.moves(&Board::new(self.size, CellSet::default(), CellSet::default()));
        openings.is_empty() || openings.contains(&cell)
    }

    /// The book's move, once for each way in which the position matches.
    pub(super) fn moves(&self, board: &Board) -> Vec<Cell> {
        let matches = self.size.symmetries().iter().filter_map(|symmetry| {
            let image = (symmetry.cells(board.us.cells), symmetry.cells(board.them.cells));
            Some(symmetry.origin_of(*self.moves.get(&image)?))
        });
        matches.collect()
    }

    /// Returns the line that records the entry.
    fn add(&mut self, board: &Board, cell: Cell) -> String {
        self.moves.insert(board.key(), cell);
        let pieces = board.us.cells.iter().zip(board.them.cells.iter()).flat_map(<[Cell; 2]>::from);
        format!("{}: {}\n", self.size.notation(pieces), self.size.cell_name(cell))
    }
}

/// Nobody has solved the largest board, so its book is empty.
pub fn embedded_text(size: Size) -> &'static str {
    match size {
        Size::Three => include_str!("../../../../../data/engine/book-3.txt"),
        Size::Four => include_str!("../../../../../data/engine/book-4.txt"),
        Size::Five => "",
    }
}

#[cfg(test)]
mod tests;
