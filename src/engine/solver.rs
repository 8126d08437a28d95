//! Finds a position's value, by dividing the prover's time between a win and a draw.

use super::Value;
use super::board::Board;
use super::budget::Budget;
use super::goal::Goal;
use super::proof::{Attempt, Numbers, Prover};
use crate::rules::CellSet;

const SMALLEST_INSTALMENT: u64 = 100;

/// What has been proved of one position so far.
pub struct Solver {
    board: Board,
    /// By goal, with the nodes that each has had.
    attempts: [(Attempt, u64); 2],
}

impl Solver {
    pub fn new(board: &Board) -> Solver {
        Solver { board: *board, attempts: [(Attempt { numbers: Numbers::UNKNOWN, moves: CellSet::default() }, 0); 2] }
    }

    pub fn value(&self) -> Value {
        match Goal::BOTH.map(|goal| self.numbers(goal).verdict()) {
            [Some(true), _] => Value::Win,
            [_, Some(false)] => Value::Loss,
            [Some(false), Some(true)] => Value::Draw,
            _ => Value::Unknown,
        }
    }

    /// Moves that are proved to reach a goal, though perhaps not all of them.
    pub fn moves_for(&self, goal: Goal) -> CellSet {
        let (attempt, _) = self.attempts[goal as usize];
        if attempt.numbers.verdict() == Some(true) { attempt.moves } else { CellSet::default() }
    }

    /// Goes on until the value is known or the budget is spent.
    pub fn run(&mut self, prover: &mut Prover, budget: &Budget) {
        while self.value() == Value::Unknown && !budget.is_spent() {
            let goal = self.most_promising_goal();
            let (attempt, spent) = &mut self.attempts[goal as usize];
            let before = budget.nodes();
            *attempt = prover.attempt(&self.board, goal, &budget.phase(1.0, SMALLEST_INSTALMENT + *spent / 2));
            *spent += budget.nodes() - before;
        }
    }

    fn numbers(&self, goal: Goal) -> Numbers {
        self.attempts[goal as usize].0.numbers
    }

    /// The goal that belongs to the value which looks cheapest to prove. Nodes already spent count
    /// against a goal, so that a wrong guess cannot starve the other.
    fn most_promising_goal(&self) -> Goal {
        let [win, hold] = Goal::BOTH.map(|goal| self.numbers(goal));
        let draw = win.to_refute + hold.to_prove;
        let outlook = |goal: Goal, decisive: f32| {
            let (attempt, spent) = self.attempts[goal as usize];
            if attempt.numbers.verdict().is_some() { f32::INFINITY } else { decisive.min(draw) + spent as f32 / 4.0 }
        };
        if outlook(Goal::Win, win.to_prove) <= outlook(Goal::Hold, hold.to_refute) { Goal::Win } else { Goal::Hold }
    }
}
