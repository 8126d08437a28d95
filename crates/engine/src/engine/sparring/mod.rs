//! Simple players for the engine to be measured against. None uses the neural net.

mod alpha_beta;
mod rote;

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rote::Repertoire;
use strum::{Display, EnumIter, EnumString};
use ttt3d_core::rules::{Cell, CellSet, Game, Side};

use super::board::Board;
use super::threat_search::{ThreatLimits, ThreatSearch};
use super::{heuristic, tactics};

/// The most that is added at random to a cell's score, when a partner counts lines.
const COUNTING_NOISE: f32 = 1.5;

/// Every kind but `Random` fills a line if it can, and otherwise blocks one if it must.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum PartnerKind {
    /// Takes any empty cell.
    Random,
    /// Fills a line or blocks one, and otherwise takes any cell.
    Blocker,
    /// Takes the cell with the most and fullest open lines.
    Counter,
    /// A counter that plays forcing sequences and avoids the opponent's.
    Forcer,
    AlphaBeta,
    /// Wins its first games from the book, and repeats them wherever it can. Elsewhere it is a counter.
    Rote,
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

    /// Chooses a move. The game must not be over.
    pub fn choose(&mut self, game: &Game) -> Cell {
        let board = Board::of(game.position());
        let urgent = board.urgent_cells();
        let choice = if self.kind == PartnerKind::Random || urgent.is_empty() {
            self.free_move(&board)
        } else {
            urgent.iter().choose(&mut self.random)
        };
        choice.expect("an unfinished game has an empty cell")
    }

    pub fn note_win(&mut self, game: &Game, side: Side) {
        if self.kind == PartnerKind::Rote {
            self.repertoire.learn(game, side);
        }
    }

    fn free_move(&mut self, board: &Board) -> Option<Cell> {
        match self.kind {
            PartnerKind::Random | PartnerKind::Blocker => board.empty_cells().iter().choose(&mut self.random),
            PartnerKind::Counter => self.by_counting(board, board.empty_cells()),
            PartnerKind::Forcer => self.by_forcing(board),
            PartnerKind::AlphaBeta => alpha_beta::choose(board, &mut self.random),
            PartnerKind::Rote => {
                let known = self.repertoire.choose(board, &mut self.threat_search, &mut self.random);
                known.or_else(|| self.by_counting(board, board.empty_cells()))
            }
        }
    }

    fn by_forcing(&mut self, board: &Board) -> Option<Cell> {
        if let Some(sequence) = self.threat_search.find(board, ThreatLimits::DEEP) {
            return Some(sequence.first_move());
        }
        let safe = tactics::defences(board, board.empty_cells(), &mut self.threat_search, ThreatLimits::DEEP);
        let quiet = safe - board.threat_cells();
        [quiet, safe, board.empty_cells()].into_iter().find_map(|moves| self.by_counting(board, moves))
    }

    fn by_counting(&mut self, board: &Board, moves: CellSet) -> Option<Cell> {
        let mut noisy_score =
            |cell| heuristic::cell_score(board, cell) as f32 + COUNTING_NOISE * self.random.random::<f32>();
        let scores = moves.iter().map(|cell| (cell, noisy_score(cell)));
        scores.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(cell, _)| cell)
    }
}
