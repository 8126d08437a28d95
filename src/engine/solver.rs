//! Finds a position's value, by dividing the prover's time between a win and a draw.

use super::Value;
use super::board::Board;
use super::budget::Budget;
use super::goal::Goal;
use super::proof::{ProofNumbers, ProofStatus, Prover};
use crate::rules::CellSet;

const MIN_NODES_PER_ATTEMPT: u64 = 100;

/// What has been proved of one position so far.
pub struct Solver {
    board: Board,
    /// By goal, with the nodes that each has had.
    statuses: [(ProofStatus, u64); 2],
}

impl Solver {
    pub fn new(board: &Board) -> Solver {
        Solver {
            board: *board,
            statuses: [(ProofStatus { numbers: ProofNumbers::UNKNOWN, moves: CellSet::default() }, 0); 2],
        }
    }

    pub fn value(&self) -> Value {
        match Goal::BOTH.map(|goal| self.numbers(goal).solved()) {
            [Some(true), _] => Value::Win,
            [_, Some(false)] => Value::Loss,
            [Some(false), Some(true)] => Value::Draw,
            _ => Value::Unknown,
        }
    }

    /// Moves that are proved to reach a goal, though perhaps not all of them.
    pub fn moves_for(&self, goal: Goal) -> CellSet {
        let (status, _) = self.statuses[goal as usize];
        if status.numbers.solved() == Some(true) { status.moves } else { CellSet::default() }
    }

    /// Goes on until the value is known or the budget is spent.
    pub fn run(&mut self, prover: &mut Prover, budget: &Budget) {
        while self.value() == Value::Unknown && !budget.is_exhausted() {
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
