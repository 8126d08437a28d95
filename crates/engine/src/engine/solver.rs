//! Finds a position's value, by dividing the prover's time between a win and a draw.

use ttt3d_core::rules::CellSet;

use super::Value;
use super::board::Board;
use super::budget::Budget;
use super::goal::{ByGoal, Goal};
use super::proof::{ProofNumbers, ProofStatus, Prover};

const MIN_NODES_PER_ATTEMPT: u64 = 100;

#[derive(Clone, Copy)]
struct GoalProgress {
    status: ProofStatus,
    nodes_spent: u64,
}

/// What has been proved of one position so far.
pub struct Solver {
    board: Board,
    progress: ByGoal<GoalProgress>,
    /// What earlier proofs imply about each goal. Unlike a proof's status, it names no move.
    inherited: ByGoal<Option<bool>>,
}

impl Solver {
    pub fn new(board: &Board) -> Solver {
        Solver::inheriting(board, ByGoal::default())
    }

    pub fn inheriting(board: &Board, inherited: ByGoal<Option<bool>>) -> Solver {
        // A side that cannot draw cannot win, and a side that wins at least draws.
        let inherited = match inherited {
            [None, Some(false)] => [Some(false), Some(false)],
            [Some(true), None] => [Some(true), Some(true)],
            _ => inherited,
        };
        let progress = inherited.map(|known| {
            let numbers = if known == Some(false) { ProofNumbers::DISPROVED } else { ProofNumbers::UNKNOWN };
            GoalProgress { status: ProofStatus { numbers, moves: CellSet::default() }, nodes_spent: 0 }
        });
        Solver { board: *board, progress, inherited }
    }

    /// Takes a goal as settled by other means. No move will be known for it.
    pub fn settle(&mut self, goal: Goal, is_reached: bool) {
        let numbers = if is_reached { ProofNumbers::PROVED } else { ProofNumbers::DISPROVED };
        self.progress[goal as usize].status = ProofStatus { numbers, moves: CellSet::default() };
    }

    /// Whether a goal can be reached, as far as that is proved.
    pub fn reaches(&self, goal: Goal) -> Option<bool> {
        self.numbers(goal).solved().or(self.inherited[goal as usize])
    }

    pub fn value(&self) -> Value {
        value_of(Goal::ALL.map(|goal| self.reaches(goal)))
    }

    /// Tells whether both the value and a move that keeps it are known.
    fn is_done(&self) -> bool {
        value_of(Goal::ALL.map(|goal| self.numbers(goal).solved())) != Value::Unknown
    }

    /// Moves that are proved to reach a goal, though perhaps not all of them.
    pub fn moves_for(&self, goal: Goal) -> CellSet {
        let status = self.progress[goal as usize].status;
        if status.numbers.solved() == Some(true) { status.moves } else { CellSet::default() }
    }

    /// Goes on until it is done or the budget is spent.
    pub fn run(&mut self, prover: &mut Prover, budget: &Budget) {
        while !self.is_done() && !budget.is_exhausted() {
            let goal = self.most_promising_goal();
            let progress = &mut self.progress[goal as usize];
            let nodes_before = budget.nodes();
            let phase = budget.phase(1.0, MIN_NODES_PER_ATTEMPT + progress.nodes_spent / 2);
            progress.status = prover.attempt(&self.board, goal, &phase);
            progress.nodes_spent += budget.nodes() - nodes_before;
        }
    }

    fn numbers(&self, goal: Goal) -> ProofNumbers {
        self.progress[goal as usize].status.numbers
    }

    /// The goal that belongs to the value which looks cheapest to prove. Nodes already spent count
    /// against a goal, so that a wrong guess cannot starve the other.
    fn most_promising_goal(&self) -> Goal {
        // The move that keeps an inherited result comes first. The table usually has it.
        let lacks_move = |&goal: &Goal| self.reaches(goal) == Some(true) && self.numbers(goal).solved().is_none();
        if let Some(goal) = Goal::ALL.into_iter().find(lacks_move) {
            return goal;
        }
        let win = self.numbers(Goal::Win);
        let at_least_draw = self.numbers(Goal::AtLeastDraw);
        // Proving a draw takes both goals. Proving a win or a loss, which is decisive, takes one.
        let draw_cost = win.disproof + at_least_draw.proof;
        let expected_cost = |goal: Goal, decisive_cost: f32| {
            let GoalProgress { status, nodes_spent } = self.progress[goal as usize];
            if status.numbers.solved().is_some() {
                return f32::INFINITY;
            }
            decisive_cost.min(draw_cost) + nodes_spent as f32 / 4.0
        };
        if expected_cost(Goal::Win, win.proof) <= expected_cost(Goal::AtLeastDraw, at_least_draw.disproof) {
            Goal::Win
        } else {
            Goal::AtLeastDraw
        }
    }
}

fn value_of(reaches: ByGoal<Option<bool>>) -> Value {
    match reaches {
        [Some(true), _] => Value::Win,
        [_, Some(false)] => Value::Loss,
        [Some(false), Some(true)] => Value::Draw,
        _ => Value::Unknown,
    }
}
