//! The engine's answers to questions other than what to play. Every position given is unfinished.

use ttt3d_core::rules::{Cell, CellSet, Position, Side};

use super::belief::Belief;
use super::board::Board;
use super::budget::Budget;
use super::depth_limited::{DepthLimitedSearch, OutOfNodes};
use super::goal::Goal;
use super::neural::{Estimate, NeuralNet};
use super::opponent::Mover;
use super::proof::Prover;
use super::solver::Solver;
use super::threat_search::{ThreatLimits, ThreatSearch};
use super::{Limits, Resources, Stop, Value, known, tactics};

const DEFENCE_LIMITS: ThreatLimits = ThreatLimits::within(64, 20_000);
const SHORT_WIN_NODES: u32 = 5_000;

/// An analyst remembers its proofs, so all the positions that it is given must be of one size.
pub struct Analyst {
    prover: Prover,
}

impl Default for Analyst {
    fn default() -> Analyst {
        Analyst { prover: Prover::new(1, Resources::default().hash_megabytes) }
    }
}

impl Analyst {
    /// Looks for the shortest win by threats alone that `side` would have if it were to move. Returns both sides'
    /// moves, up to the one that fills a line.
    pub fn forced_win(&mut self, position: &Position, side: Side) -> Option<Vec<Cell>> {
        self.shortest_forced_win(&board_with_move_for(position, side), ThreatLimits::DEEP)
    }

    /// Says whether [`Analyst::forced_win`] would find a win, without the time that shortening it takes.
    pub fn has_forced_win(&mut self, position: &Position, side: Side) -> bool {
        self.threat_search().find_any(&board_with_move_for(position, side), ThreatLimits::DEEP).is_some()
    }

    /// Does what [`Analyst::forced_win`] does for the side to move, but within so many of its moves, and much faster.
    pub fn short_forced_win(&mut self, position: &Position, moves: usize) -> Option<Vec<Cell>> {
        self.shortest_forced_win(&Board::of(position), ThreatLimits::within(moves as u32 - 1, SHORT_WIN_NODES))
    }

    /// The moves that are not found to lose by force. If there are none, the position is lost. A single forced
    /// block always counts, whatever follows it.
    pub fn defences(&mut self, position: &Position) -> CellSet {
        let board = Board::of(position);
        let winning_cells = board.winning_cells();
        if !winning_cells.is_empty() {
            return winning_cells;
        }
        let cells_to_block = board.cells_to_block();
        if cells_to_block.len() == 1 {
            return cells_to_block;
        }
        tactics::defences(&board, board.empty_cells(), self.threat_search(), DEFENCE_LIMITS)
    }

    /// The value as far as it is proved, and the moves known to keep a win or a draw.
    pub fn prove(&mut self, position: &Position, limits: Limits, stop: &Stop) -> (Value, CellSet) {
        let board = Board::of(position);
        let (known_value, known_moves) = known::look_up(&board);
        if known_value != Value::Unknown {
            return (known_value, known_moves);
        }
        let mut solver = Solver::new(&board);
        solver.run(&mut self.prover, &Budget::new(limits, stop));
        let value = solver.value();
        let goal = if value == Value::Win { Goal::Win } else { Goal::AtLeastDraw };
        (value, solver.moves_for(goal))
    }

    /// Guesses each move's score between players of equal strength, from 0 for a loss to 1 for a win.
    pub fn estimate(&mut self, position: &Position, moves: CellSet) -> Vec<(Cell, f32)> {
        let board = Board::of(position);
        let activations = &mut self.prover.workspace().activations;
        let estimates = NeuralNet::embedded(board.size()).evaluate(&board, moves, activations);
        estimates.map(|(cell, estimate)| (cell, score_between_equals(estimate))).collect()
    }

    /// Looks for a move that wins within so many of the mover's own moves, against every defence.
    pub fn win_within(&mut self, position: &Position, moves: usize, nodes: u64) -> Result<Option<Cell>, OutOfNodes> {
        DepthLimitedSearch::new(self.threat_search(), nodes).find_win(&Board::of(position), moves)
    }

    /// The mover's most stubborn defence against a win within so many of the other side's moves.
    pub fn resistance(&mut self, position: &Position, moves: usize, nodes: u64) -> Cell {
        let promising = self.defences(position);
        let mut search = DepthLimitedSearch::new(self.threat_search(), nodes);
        search.longest_defence(&Board::of(position), moves, promising).expect("an unfinished game has a move")
    }

    fn shortest_forced_win(&mut self, board: &Board, limits: ThreatLimits) -> Option<Vec<Cell>> {
        let threat_search = self.threat_search();
        let mut best = threat_search.find_any(board, limits)?.clone();
        // The limit comes down from above, since a win is found far sooner than it is ruled out.
        while best.threats() > 1 {
            let tighter = ThreatLimits { threats: best.threats() - 1, ..limits };
            let Some(shorter) = threat_search.find(board, tighter) else { break };
            best = shorter.clone();
        }
        Some(best.moves(board))
    }

    fn threat_search(&mut self) -> &mut ThreatSearch {
        &mut self.prover.workspace().threat_search
    }
}

fn board_with_move_for(position: &Position, side: Side) -> Board {
    Board::new(position.size(), position.pieces(side), position.pieces(side.other()))
}

/// The mean of a move's score as the engine's move and as its opponent's.
pub(super) fn score_between_equals(estimate: Estimate) -> f32 {
    let score = |mover| Belief::PRIOR.mean(estimate.chances_by_style(mover)).score();
    score(Mover::Engine).midpoint(score(Mover::Opponent))
}
