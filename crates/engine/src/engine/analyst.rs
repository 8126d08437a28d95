//! The engine's answers to questions other than what to play. Every position given is unfinished.

use ttt3d_core::rules::{Cell, CellSet, Position, Side};

use super::belief::Belief;
use super::board::Board;
use super::book::Book;
use super::budget::Budget;
use super::depth_limited::{DepthLimitedSearch, OutOfNodes};
use super::goal::Goal;
use super::neural::{Estimate, NeuralNet};
use super::opponent::Mover;
use super::proof::Prover;
use super::solver::Solver;
use super::threat_search::ThreatLimits;
use super::{Limits, Resources, Stop, Value, tactics};

const DEFENCE_LIMITS: ThreatLimits = ThreatLimits::within(64, 20_000);

/// Remembers its proofs, so it is for positions of one size.
pub struct Analyst {
    prover: Prover,
}

impl Default for Analyst {
    fn default() -> Analyst {
        Analyst { prover: Prover::new(1, Resources::default().hash_megabytes) }
    }
}

impl Analyst {
    /// The shortest win by threats alone that is found for `side`, were it to move: both sides'
    /// moves, up to the one that fills a line.
    pub fn forced_win(&mut self, position: &Position, side: Side) -> Option<Vec<Cell>> {
        self.shortest_forced_win(
            &Board::new(position.size(), position.pieces(side), position.pieces(side.other())),
            ThreatLimits::DEEP,
        )
    }

    /// Like [`Analyst::forced_win`] for the side to move, within so many of its moves, and much quicker.
    pub fn short_forced_win(&mut self, position: &Position, moves: usize) -> Option<Vec<Cell>> {
        self.shortest_forced_win(&Board::of(position), ThreatLimits::within(moves as u32 - 1, 5_000))
    }

    /// The moves that are not found to lose by force. With none, the position is lost. A lone
    /// block counts, whatever comes of it.
    pub fn defences(&mut self, position: &Position) -> CellSet {
        let board = Board::of(position);
        match (board.winning_cells(), board.cells_to_block()) {
            (winning_cells, _) if !winning_cells.is_empty() => winning_cells,
            (_, cells_to_block) if cells_to_block.len() == 1 => cells_to_block,
            _ => tactics::defences(
                &board,
                board.empty_cells(),
                &mut self.prover.workspace().threat_search,
                DEFENCE_LIMITS,
            ),
        }
    }

    /// The value as far as it is proved, and the moves known to keep a win or a draw.
    pub fn prove(&mut self, position: &Position, limits: Limits, stop: &Stop) -> (Value, CellSet) {
        let board = Board::of(position);
        let book = Book::embedded(board.size());
        let is_after_book_move = |last: Cell| {
            book.moves(&Board::new(board.size(), board.them.cells - last.into(), board.us.cells)).contains(&last)
        };
        if position.side_to_move() == Side::Second && board.them.cells.iter().any(is_after_book_move) {
            return (Value::Loss, CellSet::default());
        }
        let known: CellSet = book.moves(&board).into_iter().collect();
        if !known.is_empty() {
            return (Value::Win, known);
        }
        let mut solver = Solver::new(&board);
        solver.run(&mut self.prover, &Budget::new(limits, stop));
        (solver.value(), solver.moves_for(if solver.value() == Value::Win { Goal::Win } else { Goal::AtLeastDraw }))
    }

    /// A guess for each move, from 0 for a loss to 1 for a win, between players of equal strength.
    pub fn estimate(&mut self, position: &Position, moves: CellSet) -> Vec<(Cell, f32)> {
        let estimates = NeuralNet::embedded(position.size()).evaluate(
            &Board::of(position),
            moves,
            &mut self.prover.workspace().activations,
        );
        let score = |estimate: Estimate, mover| Belief::PRIOR.mean(estimate.chances_by_style(mover)).score();
        estimates.map(|(cell, it)| (cell, score(it, Mover::Engine).midpoint(score(it, Mover::Opponent)))).collect()
    }

    /// A move that wins within so many of the mover's own, against every defence.
    pub fn win_within(&mut self, position: &Position, moves: usize, nodes: u64) -> Result<Option<Cell>, OutOfNodes> {
        DepthLimitedSearch::new(&mut self.prover.workspace().threat_search, nodes).find_win(&Board::of(position), moves)
    }

    /// The side to move's most stubborn defence against a win within so many of the other's moves.
    pub fn resistance(&mut self, position: &Position, moves: usize, nodes: u64) -> Cell {
        let promising = self.defences(position);
        let reply = DepthLimitedSearch::new(&mut self.prover.workspace().threat_search, nodes).longest_defence(
            &Board::of(position),
            moves,
            promising,
        );
        reply.expect("an unfinished game has a move")
    }

    fn shortest_forced_win(&mut self, board: &Board, limits: ThreatLimits) -> Option<Vec<Cell>> {
        let threat_search = &mut self.prover.workspace().threat_search;
        let mut best = threat_search.find_any(board, limits)?.clone();
        let mut find = |limits| threat_search.find(board, limits).cloned();
        // From above, since a win is found far sooner than it is ruled out.
        while let Some(shorter) =
            (best.threats() > 1).then(|| find(ThreatLimits { threats: best.threats() - 1, ..limits })).flatten()
        {
            best = shorter;
        }
        Some(best.moves(board))
    }
}
