//! Very hard: plays what it can prove, and otherwise what gives it the best chances.

use rand::Rng;
use rand::seq::IteratorRandom;
use ttt3d_core::rules::{Cell, CellSet, Size};

use super::belief::Belief;
use super::best_first::{self, Tree};
use super::board::Board;
use super::budget::Budget;
use super::goal::Goal;
use super::proof::Prover;
use super::proved::Proved;
use super::ranking::RankedMove;
use super::solver::Solver;
use super::tactics::{self, TacticalResult};
use super::threat_search::ThreatLimits;
use super::{Answer, Request, Resources, Value, known, ranking, resistance};

/// However long the limit, the moves are ranked after so many nodes, so that a stop finds one ready.
const NODES_BEFORE_RANKING: u64 = 400_000;
/// A move with this chance of losing to an expert is not worth playing in place of a better one that is proved to lose.
const HOPELESS: f32 = 0.85;
/// Once some move is proved safe, a better one gets only so many nodes to be proved safe too.
const NODES_FOR_BETTER_SAFE_MOVE: u64 = 10_000;

pub struct FullStrength {
    size: Size,
    resources: Resources,
    prover: Prover,
    proved: Proved,
}

impl FullStrength {
    pub fn new(size: Size, resources: Resources) -> FullStrength {
        let prover = Prover::new(resources.threads, resources.hash_megabytes);
        FullStrength { size, resources, prover, proved: Proved::default() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn choose(&mut self, board: &Board, request: &Request, budget: &Budget, random: &mut impl Rng) -> Answer {
        if let Some(answer) = self.without_search(board, budget, random) {
            return answer;
        }
        let inherited = Goal::ALL.map(|goal| self.proved.reaches(board, goal));
        let mut solver = Solver::inheriting(board, inherited);
        let only_moves = if board.empty_cells().len() == 1 { board.empty_cells() } else { board.cells_to_block() };
        let cell = match only_moves.first() {
            Some(cell) => {
                if request.needs_value && solver.value() == Value::Unknown {
                    solver.run(&mut self.prover, budget);
                }
                cell
            }
            None => self.search(board, request, &mut solver, budget, random).expect("an unfinished game has a move"),
        };
        self.record_proofs(board, &solver, cell, only_moves.contains(cell));

        let inherits_draw = inherited[Goal::AtLeastDraw as usize] == Some(true);
        if solver.value() == Value::Unknown && inherits_draw {
            return Answer { is_lower_bound: true, ..Answer::new(cell, Value::Draw) };
        }
        Answer::new(cell, solver.value())
    }

    /// Keeps what the solver has proved of this position, and what follows for the position after `cell`.
    fn record_proofs(&mut self, board: &Board, solver: &Solver, cell: Cell, is_forced: bool) {
        for goal in Goal::ALL {
            let Some(is_reached) = solver.reaches(goal) else { continue };
            self.proved.insert(board, goal, is_reached);
            if is_reached && (is_forced || solver.moves_for(goal).contains(cell)) {
                self.proved.insert(&board.after(cell), goal.of_opponent(), false);
            }
        }
    }

    /// Looks for a forcing sequence, and then in the book and the table of openings. It ignores the limits, since the
    /// book counts on forcing sequences being found.
    fn without_search(&mut self, board: &Board, budget: &Budget, random: &mut impl Rng) -> Option<Answer> {
        let forced_wins = self.prover.workspace().threat_search.shortest_wins(board, ThreatLimits::DEEP, budget);
        let (value, keeping_moves) = if !forced_wins.is_empty() {
            (Value::Win, forced_wins)
        } else if self.resources.own_book {
            known::look_up(board)
        } else {
            return None;
        };
        if value == Value::Loss {
            self.proved.insert(board, Goal::AtLeastDraw, false);
        }
        let cell = keeping_moves.iter().choose(random)?;
        let failed_goal = if value == Value::Win { Goal::AtLeastDraw } else { Goal::Win };
        self.proved.insert(&board.after(cell), failed_goal, false);
        Some(Answer::new(cell, value))
    }

    /// Runs the solver, ranks the moves, and runs the solver again.
    fn search(
        &mut self,
        board: &Board,
        request: &Request,
        solver: &mut Solver,
        budget: &Budget,
        random: &mut impl Rng,
    ) -> Option<Cell> {
        // On the largest board, proofs come only once the game is nearly decided, so the solver gets less.
        let is_largest = self.size == Size::Five;
        let share_before_ranking = if is_largest { 0.05 } else { 0.5 };
        let share_after_ranking = if is_largest { 0.2 } else { 0.9 };

        solver.run(&mut self.prover, &budget.phase(share_before_ranking, NODES_BEFORE_RANKING));
        if let Some(cell) = solver.moves_for(Goal::Win).iter().choose(random) {
            return Some(cell);
        }
        let threat_search = &mut self.prover.workspace().threat_search;
        let TacticalResult::Open(open) = tactics::classify(board, threat_search) else {
            return resistance::longest_defence(board, threat_search, budget);
        };

        let mut belief = Belief::after(board, &request.moves, self.prover.workspace());
        if solver.value() == Value::Loss {
            belief = belief.without_expert();
        }
        let phase = self.ranking_phase(budget, solver.value(), open);
        let moves = ranking::distinct_moves(board, open, random);
        let searched = best_first::search(board, moves, belief, self.prover.workspaces(), &phase);
        let ranking = ranking::order(board, &searched, &request.experience.results(board, moves), random);

        solver.run(&mut self.prover, &budget.phase(share_after_ranking, u64::MAX));
        let by_proof = match solver.value() {
            Value::Win => solver.moves_for(Goal::Win).iter().choose(random),
            Value::Loss => None,
            Value::Draw | Value::Unknown => {
                self.first_not_losing(board, &ranking, solver.moves_for(Goal::AtLeastDraw), budget)
            }
        };
        let best_ranked = ranking.first().map(|ranked| ranked.cell);
        by_proof.or(best_ranked)
    }

    /// The budget of the best-first search, which ranks the `open` moves.
    fn ranking_phase(&self, budget: &Budget, value: Value, open: CellSet) -> Budget {
        let nodes_in_memory = 2 * (self.resources.hash_megabytes << 20) / Tree::NODE_BYTES;
        let max_nodes = nodes_in_memory.min(open.len().pow(4)) as u64;
        let phase = |share, nodes: u64| budget.phase(share, nodes.min(max_nodes));
        // Once the value is proved, only the opponent's mistakes are left to play for.
        match value {
            Value::Loss => phase(1.0, 20_000),
            Value::Draw => phase(0.65, 3_000),
            Value::Win | Value::Unknown if self.size == Size::Five => phase(0.9, u64::MAX),
            Value::Win | Value::Unknown => phase(0.5, 2_500),
        }
    }

    /// The best move that is not proved to lose. If some moves are proved `safe`, it must be proved safe too.
    fn first_not_losing(
        &mut self,
        board: &Board,
        ranking: &[RankedMove],
        safe: CellSet,
        budget: &Budget,
    ) -> Option<Cell> {
        let max_nodes = if safe.is_empty() { u64::MAX } else { NODES_FOR_BETTER_SAFE_MOVE };
        for &RankedMove { cell, is_known_loss, against_expert } in ranking {
            if safe.contains(cell) {
                return Some(cell);
            }
            let has_hope = against_expert.loss < HOPELESS && !is_known_loss;
            if !has_hope {
                continue;
            }
            let next = board.after(cell);
            match self.mover_wins(&next, budget, max_nodes) {
                Some(false) => {
                    self.proved.insert(&next, Goal::Win, false);
                    return Some(cell);
                }
                None if safe.is_empty() => return Some(cell),
                Some(true) | None => {}
            }
        }
        safe.first()
    }

    /// Tells whether the side to move wins, if that can be proved either way within a share of the budget.
    fn mover_wins(&mut self, board: &Board, budget: &Budget, max_nodes: u64) -> Option<bool> {
        if budget.is_exhausted() {
            return None;
        }
        if self.prover.workspace().threat_search.find(board, ThreatLimits::DEEP).is_some() {
            return Some(true);
        }
        self.prover.attempt(board, Goal::Win, &budget.phase(0.6, max_nodes)).numbers.solved()
    }
}
