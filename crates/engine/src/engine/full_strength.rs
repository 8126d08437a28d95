//! Very hard: plays what it can prove, and otherwise what gives it the best chances.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use ttt3d_core::rules::{Cell, CellSet, Size};

use super::belief::Belief;
use super::best_first::{self, Tree};
use super::board::Board;
use super::book::Book;
use super::budget::Budget;
use super::goal::Goal;
use super::opponent::Style;
use super::proof::Prover;
use super::proved::Proved;
use super::ranking::RankedMove;
use super::solver::Solver;
use super::tactics::{self, TacticalResult};
use super::threat_search::ThreatLimits;
use super::{Answer, Request, Resources, Value, ranking, resistance};

/// However long the limit, the moves are ranked after so many nodes, so that a stop finds one ready.
const NODES_BEFORE_RANKING: u64 = 400_000;
/// Against an expert, so many of the best defences are compared by the work of refuting them.
const DEFENCES_COMPARED: usize = 6;
/// So likely a loss against an expert is no reason to give up a better move that is proved to lose.
const HOPELESS: f32 = 0.85;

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
        if let Some(cell) = self.known_win(board, budget, random) {
            self.proved.insert(&board.after(cell), Goal::AtLeastDraw, false);
            return Answer::new(cell, Value::Win);
        }
        let inherited = Goal::BOTH.map(|goal| self.proved.reaches(board, goal));
        let mut solver = Solver::inheriting(board, inherited);
        let only_moves = if board.empty_cells().len() == 1 { board.empty_cells() } else { board.cells_to_block() };
        let cell = match only_moves.first() {
            Some(cell) if request.needs_value && solver.value() == Value::Unknown => {
                solver.run(&mut self.prover, budget);
                cell
            }
            Some(cell) => cell,
            None => self.search(board, request, &mut solver, budget, random).expect("an unfinished game has a move"),
        };

        for (goal, is_reached) in Goal::BOTH.into_iter().filter_map(|goal| Some((goal, solver.reaches(goal)?))) {
            self.proved.insert(board, goal, is_reached);
            if is_reached && (only_moves | solver.moves_for(goal)).contains(cell) {
                self.proved.insert(&board.after(cell), goal.of_opponent(), false);
            }
        }
        let is_lower_bound = solver.value() == Value::Unknown && inherited[Goal::AtLeastDraw as usize] == Some(true);
        Answer { is_lower_bound, ..Answer::new(cell, if is_lower_bound { Value::Draw } else { solver.value() }) }
    }

    /// Runs whatever the limits, since the book counts on forcing sequences being found.
    fn known_win(&mut self, board: &Board, budget: &Budget, random: &mut impl Rng) -> Option<Cell> {
        let forced = self
            .prover
            .workspace()
            .threat_search
            .shortest_wins(board, ThreatLimits::DEEP, budget)
            .iter()
            .choose(random);
        let from_book = || self.resources.own_book.then(|| Book::embedded(self.size).moves(board));
        forced.or_else(|| from_book()?.choose(random).copied())
    }

    fn search(
        &mut self,
        board: &Board,
        request: &Request,
        solver: &mut Solver,
        budget: &Budget,
        random: &mut impl Rng,
    ) -> Option<Cell> {
        // On the largest board, proofs come only once the game is nearly decided.
        let is_largest = self.size == Size::Five;
        let [first_share, second_share] = if is_largest { [0.05, 0.2] } else { [0.5, 0.9] };
        solver.run(&mut self.prover, &budget.phase(first_share, NODES_BEFORE_RANKING));
        if let Some(cell) = solver.moves_for(Goal::Win).iter().choose(random) {
            return Some(cell);
        }
        let TacticalResult::Open(open) = tactics::classify(board, &mut self.prover.workspace().threat_search) else {
            return resistance::longest_defence(board, &mut self.prover.workspace().threat_search, budget);
        };

        let belief = Belief::after(board, &request.moves, self.prover.workspace());
        let resists_expert = solver.value() == Value::Loss && belief.in_style(Style::Expert) > 0.75;
        // Once the value is proved, only the opponent's mistakes are left to play for.
        let (share, nodes) = match solver.value() {
            Value::Loss => (if resists_expert { 0.4 } else { 1.0 }, 20_000),
            Value::Draw => (0.65, 3_000),
            Value::Win | Value::Unknown if is_largest => (0.9, u64::MAX),
            Value::Win | Value::Unknown => (0.5, 2_500),
        };
        let room = 2 * (self.resources.hash_megabytes << 20) / Tree::NODE_BYTES;
        let phase = budget.phase(share, nodes.min(room.min(open.len().pow(4)) as u64));
        let moves = ranking::distinct_moves(board, open, random);
        let searched = best_first::search(board, moves, belief, self.prover.workspaces(), &phase);
        let ranking = ranking::order(board, &searched, &request.experience.results(board, moves), random);
        let best = ranking.first().map(|it| it.cell);

        solver.run(&mut self.prover, &budget.phase(second_share, u64::MAX));
        match solver.value() {
            Value::Win => solver.moves_for(Goal::Win).iter().choose(random).or(best),
            Value::Loss if resists_expert => {
                let fresh = ranking.iter().filter(|it| !it.is_known_loss).take(DEFENCES_COMPARED);
                resistance::hardest_to_prove(board, &fresh.map(|it| it.cell).collect::<Vec<_>>(), budget).or(best)
            }
            Value::Loss => best,
            Value::Draw | Value::Unknown => {
                self.first_not_losing(board, &ranking, solver.moves_for(Goal::AtLeastDraw), budget).or(best)
            }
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
        let has_hope =
            |it: &&RankedMove| (it.against_expert.loss < HOPELESS && !it.is_known_loss) || safe.contains(it.cell);
        for &RankedMove { cell, .. } in ranking.iter().filter(has_hope) {
            if safe.contains(cell) {
                return Some(cell);
            }
            let next = board.after(cell);
            let loses = if budget.is_exhausted() {
                None
            } else if self.prover.workspace().threat_search.find(&next, ThreatLimits::DEEP).is_some() {
                Some(true)
            } else {
                let nodes = if safe.is_empty() { u64::MAX } else { 10_000 };
                self.prover.attempt(&next, Goal::Win, &budget.phase(0.6, nodes)).numbers.solved()
            };
            if loses == Some(false) {
                self.proved.insert(&next, Goal::Win, false);
            }
            if loses == Some(false) || (loses.is_none() && safe.is_empty()) {
                return Some(cell);
            }
        }
        safe.first()
    }
}
