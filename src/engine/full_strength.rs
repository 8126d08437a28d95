//! Very hard: plays what it can prove, and otherwise what gives it the best chances.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::best_first::{self, BestFirstSearch};
use super::board::Board;
use super::book::Book;
use super::budget::Budget;
use super::goal::Goal;
use super::proof::Prover;
use super::solver::Solver;
use super::tactics::{self, TacticalResult};
use super::threat_search::ThreatLimits;
use super::workspace::Workspace;
use super::{Resources, Value, heuristic};
use crate::rules::{Cell, CellSet, Size};

/// However long the limit, the moves are ranked after so many nodes, so that a stop finds one ready.
const NODES_BEFORE_RANKING: u64 = 400_000;
/// Scores this close count as equal, which varies the games.
const TIE_MARGIN: f32 = 0.004;

pub struct FullStrength {
    size: Size,
    own_book: bool,
    prover: Prover,
    workspace: Workspace,
}

impl FullStrength {
    pub fn new(size: Size, resources: Resources) -> FullStrength {
        let prover = Prover::new(resources.threads, resources.hash_megabytes);
        FullStrength { size, own_book: resources.own_book, prover, workspace: Workspace::new() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn choose(&mut self, board: &Board, budget: &Budget, random: &mut impl Rng) -> (Cell, Value) {
        if let Some(cell) = self.known_win(board, budget, random) {
            return (cell, Value::Win);
        }
        let mut solver = Solver::new(board);
        let only_moves = if board.empty_cells().len() == 1 { board.empty_cells() } else { board.cells_to_block() };
        if let Some(cell) = only_moves.first() {
            // The move is decided, but a short search often settles the value too.
            solver.run(&mut self.prover, &budget.phase(0.5, 500));
            return (cell, solver.value());
        }

        // On the largest board, proofs come only once the game is nearly decided.
        let proof_share = if self.size == Size::Five { 0.15 } else { 0.7 };
        solver.run(&mut self.prover, &budget.phase(proof_share, NODES_BEFORE_RANKING));
        let mut ranking = Vec::new();
        if solver.value() != Value::Win {
            ranking = self.rank(board, solver.value(), &budget.phase(0.65, u64::MAX), random);
            solver.run(&mut self.prover, &budget.phase(proof_share, u64::MAX));
        }
        let cell = match solver.value() {
            Value::Win => solver.moves_for(Goal::Win).iter().choose(random),
            Value::Loss => ranking.first().copied(),
            Value::Draw | Value::Unknown => {
                self.first_not_losing(board, &ranking, solver.moves_for(Goal::AtLeastDraw), budget)
            }
        };
        (cell.expect("an unfinished game has a move"), solver.value())
    }

    /// Runs whatever the limits, since the book counts on forcing sequences being found.
    fn known_win(&mut self, board: &Board, budget: &Budget, random: &mut impl Rng) -> Option<Cell> {
        let forced =
            self.workspace.threat_search.shortest_wins(board, ThreatLimits::DEEP, budget).iter().choose(random);
        forced.or_else(|| self.own_book.then(|| Book::embedded(self.size).moves(board))?.choose(random).copied())
    }

    /// The best move first.
    fn rank(&mut self, board: &Board, value: Value, budget: &Budget, random: &mut impl Rng) -> Vec<Cell> {
        let TacticalResult::Open(moves) = tactics::classify(board, &mut self.workspace.threat_search) else {
            return self.longest_defence(board, budget).into_iter().collect();
        };
        // Once the value is proved, only the opponent's mistakes are left to play for.
        let nodes = match value {
            Value::Loss => 20_000,
            Value::Draw => 3_000,
            Value::Win | Value::Unknown => best_first::MAX_NODES,
        };
        let budget = budget.phase(1.0, nodes.min(moves.len().pow(3) as u64));
        let mut scores = BestFirstSearch::new(&mut self.workspace).rank(board, moves, &budget);
        for (cell, score) in &mut scores {
            *score *= 1.0 + TIE_MARGIN * random.random::<f32>();
            if self.size == Size::Five && value == Value::Unknown {
                *score -= opponent_attack_penalty(&board.after(*cell));
            }
        }
        scores.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        scores.into_iter().map(|(cell, _)| cell).collect()
    }

    /// When every move loses to a forcing sequence: the one that makes the opponent find the longest.
    fn longest_defence(&mut self, board: &Board, budget: &Budget) -> Option<Cell> {
        let mut moves = board.empty_cells();
        for threats in (1..=16).take_while(|_| !budget.is_stopped()) {
            let limits = ThreatLimits::within(threats, 2_000);
            match tactics::defences(board, moves, &mut self.workspace.threat_search, limits, limits) {
                left if left.is_empty() => break,
                left => moves = left,
            }
        }
        moves.iter().max_by_key(|&cell| heuristic::cell_score(board, cell))
    }

    /// The best move that is not proved to lose. If some moves are proved `safe`, it must be proved safe too.
    fn first_not_losing(&mut self, board: &Board, ranking: &[Cell], safe: CellSet, budget: &Budget) -> Option<Cell> {
        for &cell in ranking {
            if safe.has(cell) {
                return Some(cell);
            }
            let next = board.after(cell);
            let loses = if budget.is_exhausted() {
                None
            } else if self.workspace.threat_search.find(&next, ThreatLimits::DEEP).is_some() {
                Some(true)
            } else {
                let nodes = if safe.is_empty() { u64::MAX } else { 10_000 };
                self.prover.attempt(&next, Goal::Win, &budget.phase(0.6, nodes)).numbers.solved()
            };
            if loses == Some(false) || (loses.is_none() && safe.is_empty()) {
                return Some(cell);
            }
        }
        safe.first().or(ranking.first().copied())
    }
}

/// What is deducted from a move's score for letting the opponent's attack grow. `next` is the board after it.
///
/// On the largest board, an opponent who gathers enough half-filled lines wins by sequences too
/// long for the search to see coming. Below the limit, the engine is free to attack.
fn opponent_attack_penalty(next: &Board) -> f32 {
    const LIMIT: f32 = 16.0;
    const COST_PER_LINE: f32 = 0.05;
    let weighted =
        [(4, 0.25), (3, 1.0), (2, 2.5)].map(|(missing, weight)| weight * next.us.missing(missing).len() as f32);
    COST_PER_LINE * (weighted.iter().sum::<f32>() - LIMIT).max(0.0)
}
