//! The proved values of the first positions on 4×4×4.
//!
//! A line of the table has a position's moves, its value for the side to move, and a move that keeps a win or a draw,
//! with a tab between them. One line serves all symmetric positions.

mod solve;

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

pub use solve::solve;
use ttt3d_core::rules::{Cell, CellSet, Game, Position, Size};

use super::Value;
use super::board::{Board, BoardKey};
use super::book::ParseError;

pub const SIZE: Size = Size::Four;
/// The table has every position of up to so many pieces.
pub const MAX_PIECES: usize = 3;

#[derive(Clone, Copy)]
struct Solution {
    value: Value,
    keeping_move: Option<Cell>,
}

#[derive(Default)]
pub struct Openings(HashMap<BoardKey, Solution>);

impl Openings {
    pub fn embedded() -> &'static Openings {
        static EMBEDDED: LazyLock<Openings> = LazyLock::new(|| {
            let text = include_str!("../../../../../data/engine/openings-4.txt");
            Openings::parse(text).expect("the embedded table is tested")
        });
        &EMBEDDED
    }

    pub fn parse(text: &str) -> Result<Openings, ParseError> {
        let mut openings = Openings::default();
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            let (key, solution) = parse_line(line).ok_or(ParseError(number))?;
            openings.0.insert(key, solution);
        }
        Ok(openings)
    }

    /// Gives the value for the side to move, if the table has it.
    pub fn value(&self, position: &Position) -> Value {
        let (value, _) = self.look_up(&Board::of(position));
        value
    }

    /// Gives the value, and the moves that the table knows to keep a win or a draw.
    pub(super) fn look_up(&self, board: &Board) -> (Value, CellSet) {
        let mut value = Value::Unknown;
        let mut moves = CellSet::default();
        if board.size() != SIZE || board.piece_count() > MAX_PIECES {
            return (value, moves);
        }
        for symmetry in SIZE.symmetries() {
            if let Some(solution) = self.0.get(&board.key().map(|cells| symmetry.cells(cells))) {
                value = solution.value;
                moves = moves | solution.keeping_move.map(|cell| symmetry.origin_of(cell)).into_iter().collect();
            }
        }
        (value, moves)
    }

    /// Adds an entry, and returns the line that records it.
    fn add(&mut self, game: &Game, solution: Solution) -> String {
        self.0.insert(Board::of(game.position()).key(), solution);
        let keeping_move = SIZE.notation(solution.keeping_move);
        format!("{}\t{}\t{keeping_move}", game.notation(), solution.value.keyword()).trim_end().to_owned() + "\n"
    }
}

fn parse_line(line: &str) -> Option<(BoardKey, Solution)> {
    let mut fields = line.split('\t');
    let game = Game::from_notation(SIZE, fields.next()?).ok().filter(|game| game.moves().len() <= MAX_PIECES)?;
    let keyword = fields.next()?.trim();
    let value = [Value::Win, Value::Draw, Value::Loss].into_iter().find(|value| value.keyword() == keyword)?;
    let keeping_move = match fields.next() {
        Some(name) => Some(SIZE.parse_cell(name.trim()).ok().filter(|&cell| game.after(cell).is_ok())?),
        None => None,
    };
    Some((Board::of(game.position()).key(), Solution { value, keeping_move }))
}

/// Lists the positions of up to so many pieces, each once for its symmetries. Those with fewer pieces come first.
pub fn positions(max_pieces: usize) -> Vec<Game> {
    let mut games = vec![Game::new(SIZE)];
    let mut seen = HashSet::new();
    let mut next_parent = 0;
    while let Some(parent) = games.get(next_parent).filter(|game| game.moves().len() < max_pieces).cloned() {
        let children = SIZE.cells().filter_map(|cell| parent.after(cell).ok());
        games.extend(children.filter(|child| seen.insert(Board::of(child.position()).canonical_key())));
        next_parent += 1;
    }
    games
}

#[cfg(test)]
mod tests;
