//! Simple players for the engine to be measured against. None uses the neural net.

mod alpha_beta;
mod rote;

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rote::Repertoire;
use ttt3d_core::rules::{Cell, CellSet, Game, Side};

use super::board::Board;
use super::threat_search::{ThreatLimits, ThreatSearch};
use super::{heuristic, tactics};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartnerKind {
    /// Takes any empty cell.
    Random,
    /// Fills a line or blocks one, like all that follow, and otherwise takes any cell.
    Blocker,
    /// Takes the cell with the most and fullest open lines.
    Counter,
    /// A counter that plays forcing sequences and avoids the opponent's.
    Forcer,
    AlphaBeta,
    /// Wins its first games from the book, and repeats them wherever it can. Elsewhere it is a counter.
    Rote,
}

impl PartnerKind {
    pub const BY_NAME: [(&str, PartnerKind); 6] = [
        ("random", PartnerKind::Random),
        ("blocker", PartnerKind::Blocker),
        ("counter", PartnerKind::Counter),
        ("forcer", PartnerKind::Forcer),
        ("alphabeta", PartnerKind::AlphaBeta),
        ("rote", PartnerKind::Rote),
    ];
}

pub struct Partner {
    kind: PartnerKind,
    random: Pcg64Mcg,
    threat_search: ThreatSearch,
    repertoire: Repertoire,
}

impl Partner {
    pub fn new(kind: PartnerKind, seed: u64) -> Partner {
        let random = Pcg64Mcg::seed_from_u64(seed);
        Partner { kind, random, threat_search: ThreatSearch::new(), repertoire: Repertoire::default() }
    }

    /// The game is not over.
    pub fn choose(&mut self, game: &Game) -> Cell {
        let board = Board::of(game.position());
        let urgent = [board.winning_cells(), board.cells_to_block()].into_iter().find(|cells| !cells.is_empty());
        let choice = match (self.kind, urgent) {
            (PartnerKind::Random, _) | (PartnerKind::Blocker, None) => {
                board.empty_cells().iter().choose(&mut self.random)
            }
            (_, Some(urgent)) => urgent.iter().choose(&mut self.random),
            (PartnerKind::Counter, None) => self.by_counting(&board, board.empty_cells()),
            (PartnerKind::Forcer, None) => self.by_forcing(&board),
            (PartnerKind::AlphaBeta, None) => alpha_beta::choose(&board, &mut self.random),
            (PartnerKind::Rote, None) => {
                let known = self.repertoire.choose(&board, &mut self.threat_search, &mut self.random);
                known.or_else(|| self.by_counting(&board, board.empty_cells()))
            }
        };
        choice.expect("an unfinished game has an empty cell")
    }

    pub fn note_win(&mut self, game: &Game, side: Side) {
        if self.kind == PartnerKind::Rote {
            self.repertoire.learn(game, side);
        }
    }

    fn by_forcing(&mut self, board: &Board) -> Option<Cell> {
        if let Some(sequence) = self.threat_search.find(board, ThreatLimits::DEEP) {
            return Some(sequence.first_move());
        }
        let safe = tactics::defences(board, board.empty_cells(), &mut self.threat_search, ThreatLimits::DEEP);
        let quiet = safe - board.empty_cells_on(board.us.missing(2));
        [quiet, safe, board.empty_cells()].into_iter().find_map(|moves| self.by_counting(board, moves))
    }

    fn by_counting(&mut self, board: &Board, moves: CellSet) -> Option<Cell> {
        let mut noisy = |cell| heuristic::cell_score(board, cell) as f32 + 1.5 * self.random.random::<f32>();
        moves.iter().map(|cell| (cell, noisy(cell))).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
    }
}
