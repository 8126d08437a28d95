//! Finds a position's value, by dividing the prover's time between a win and a draw.

use ttt3d_core::rules::CellSet;

use super::Value;
use super::board::Board;
use super::budget::Budget;
use super::goal::Goal;
use super::proof::{ProofNumbers, ProofStatus, Prover};

const MIN_NODES_PER_ATTEMPT: u64 = 100;

/// What has been proved of one position so far.
pub struct Solver {
    board: Board,
    /// By goal, with the nodes that each has had.
    statuses: [(ProofStatus, u64); 2],
    /// By goal, what earlier proofs imply. Unlike a status, that names no move.
    inherited: [Option<bool>; 2],
}

impl Solver {
    pub fn new(board: &Board) -> Solver {
        Solver::inheriting(board, [None; 2])
    }

    pub fn inheriting(board: &Board, inherited: [Option<bool>; 2]) -> Solver {
        let [win, at_least_draw] = inherited;
        let inherited = [win.or(at_least_draw.filter(|&holds| !holds)), at_least_draw.or(win.filter(|&wins| wins))];
        let statuses = inherited.map(|known| {
            let numbers = if known == Some(false) { ProofNumbers::DISPROVED } else { ProofNumbers::UNKNOWN };
            (ProofStatus { numbers, moves: CellSet::default() }, 0)
        });
        Solver { board: *board, statuses, inherited }
    }

    /// Whether a goal can be reached, as far as that is proved.
    pub fn reaches(&self, goal: Goal) -> Option<bool> {
        self.numbers(goal).solved().or(self.inherited[goal as usize])
    }

    pub fn value(&self) -> Value {
        value_of(Goal::BOTH.map(|goal| self.reaches(goal)))
    }

    /// Whether the value is known, and a move that keeps it.
    pub fn is_done(&self) -> bool {
        value_of(Goal::BOTH.map(|goal| self.numbers(goal).solved())) != Value::Unknown
    }

    /// Moves that are proved to reach a goal, though perhaps not all of them.
    pub fn moves_for(&self, goal: Goal) -> CellSet {
        let (status, _) = self.statuses[goal as usize];
        if status.numbers.solved() == Some(true) { status.moves } else { CellSet::default() }
    }

    /// Goes on until it is done or the budget is spent.
    pub fn run(&mut self, prover: &mut Prover, budget: &Budget) {
        while !self.is_done() && !budget.is_exhausted() {
            let goal = self.most_promising_goal();
            let (status, spent) = &mut self.statuses[goal as usize];
            let before = budget.nodes();
            *status = prover.attempt(&self.board, goal, &budget.phase(1.0, MIN_NODES_PER_ATTEMPT + *spent / 2));
            *spent += budget.nodes() - before;
        }
    }

    fn numbers(&self, goal: Goal) -> ProofNumbers {
        self.statuses[goal as usize].0.numbers
    }

    /// The goal that belongs to the value which looks cheapest to prove. Nodes already spent count
    /// against a goal, so that a wrong guess cannot starve the other.
    fn most_promising_goal(&self) -> Goal {
        // The move that keeps an inherited result comes first. The table usually has it.
        let lacks_move = |&goal: &Goal| self.reaches(goal) == Some(true) && self.numbers(goal).solved().is_none();
        if let Some(goal) = Goal::BOTH.into_iter().find(lacks_move) {
            return goal;
        }
        let [win, at_least_draw] = Goal::BOTH.map(|goal| self.numbers(goal));
        let draw = win.disproof + at_least_draw.proof;
        let expected_cost = |goal: Goal, decisive: f32| {
            let (status, spent) = self.statuses[goal as usize];
            if status.numbers.solved().is_some() { f32::INFINITY } else { decisive.min(draw) + spent as f32 / 4.0 }
        };
        if expected_cost(Goal::Win, win.proof) <= expected_cost(Goal::AtLeastDraw, at_least_draw.disproof) {
            Goal::Win
        } else {
            Goal::AtLeastDraw
        }
    }
}

fn value_of(reaches: [Option<bool>; 2]) -> Value {
    match reaches {
        [Some(true), _] => Value::Win,
        [_, Some(false)] => Value::Loss,
        [Some(false), Some(true)] => Value::Draw,
        _ => Value::Unknown,
    }
}
