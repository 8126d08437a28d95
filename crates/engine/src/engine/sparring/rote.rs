//! A player's memory of won games.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use ttt3d_core::rules::{Cell, Game, Side};

use crate::engine::board::{Board, BoardKey};
use crate::engine::book::Book;
use crate::engine::threat_search::{ThreatLimits, ThreatSearch};

/// The player uses the book until it has won so many games.
const WINS_SHOWN: usize = 3;

#[derive(Default)]
pub struct Repertoire {
    wins: usize,
    /// The positions after the player's moves in the games that it won, in canonical orientation.
    positions: HashSet<BoardKey>,
}

impl Repertoire {
    pub fn choose(&self, board: &Board, threat_search: &mut ThreatSearch, random: &mut impl Rng) -> Option<Cell> {
        if self.wins < WINS_SHOWN {
            if let Some(sequence) = threat_search.find(board, ThreatLimits::DEEP) {
                return Some(sequence.first_move());
            }
            return Book::embedded(board.size()).moves(board).choose(random).copied();
        }
        let is_known = |&cell: &Cell| self.positions.contains(&board.after(cell).canonical_key());
        board.empty_cells().iter().filter(is_known).choose(random)
    }

    pub fn learn(&mut self, game: &Game, side: Side) {
        self.wins += 1;
        for length in 1..game.moves().len() {
            if Side::of_move(length - 1) == side {
                let board = Board::of(game.up_to(length).position());
                self.positions.insert(board.canonical_key());
            }
        }
    }
}
