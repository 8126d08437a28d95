//! A player's memory of won games.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use ttt3d_core::rules::{Cell, Game, Side};

use crate::engine::board::{Board, BoardKey};
use crate::engine::book::Book;
use crate::engine::threat_search::{ThreatLimits, ThreatSearch};

/// Until it has won so many games, it plays from the book.
const WINS_SHOWN: usize = 3;

#[derive(Default)]
pub struct Repertoire {
    wins: usize,
    /// What its moves in those games led to.
    positions: HashSet<BoardKey>,
}

impl Repertoire {
    pub fn choose(&self, board: &Board, threat_search: &mut ThreatSearch, random: &mut impl Rng) -> Option<Cell> {
        if self.wins < WINS_SHOWN {
            let forced = threat_search.find(board, ThreatLimits::DEEP).map(|sequence| sequence.first_move());
            return forced.or_else(|| Book::embedded(board.size()).moves(board).choose(random).copied());
        }
        let known =
            board.empty_cells().iter().filter(|&cell| self.positions.contains(&board.after(cell).canonical_key()));
        known.choose(random)
    }

    pub fn learn(&mut self, game: &Game, side: Side) {
        self.wins += 1;
        let own_moves = (1..game.moves().len()).filter(|&length| Side::of_move(length - 1) == side);
        self.positions.extend(own_moves.map(|length| Board::of(game.up_to(length).position()).canonical_key()));
    }
}
