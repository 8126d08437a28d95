//! Proves what each move of a position leads to.

use std::collections::BTreeMap;

use ttt3d_core::rules::{Cell, CellSet, MoveValue, Position};

use super::analyst::score_between_equals;
use super::board::Board;
use super::budget::Budget;
use super::goal::Goal;
use super::neural::NeuralNet;
use super::proof::Prover;
use super::solver::Solver;
use super::{Limits, Resources, Stop, Value, known};

/// Each open move gets so many nodes in the first pass.
const FIRST_PASS_NODES: u64 = 200;
/// Each pass gives so many times the nodes of the one before, so that no hard move holds up the easy ones.
const PASS_GROWTH: u64 = 3;

/// Each empty cell with its value, the one with the best estimate first.
pub type MoveValues = Vec<(Cell, MoveValue)>;

/// Moves that are the same by symmetry.
struct MoveClass {
    cells: CellSet,
    estimate: f32,
    /// This solver is for the position after the move, and so speaks for the opponent.
    solver: Solver,
}

impl MoveClass {
    fn value(&self) -> MoveValue {
        match self.solver.value().for_opponent() {
            Value::Win => MoveValue::Win,
            Value::Draw => MoveValue::Draw,
            Value::Loss => MoveValue::Loss,
            // An estimate must not look certain.
            Value::Unknown => MoveValue::Estimate((100.0 * self.estimate).round().clamp(1.0, 99.0) as u8),
        }
    }

    fn is_open(&self) -> bool {
        self.solver.value() == Value::Unknown
    }
}

/// It remembers its proofs, so that the position after a proved move is soon solved. All must be of one size.
pub struct MoveSolver {
    prover: Prover,
}

impl MoveSolver {
    pub fn new(resources: Resources) -> MoveSolver {
        MoveSolver { prover: Prover::new(resources.threads, resources.hash_megabytes) }
    }

    /// Goes on until every move is proved or a limit is reached, and reports the values whenever they change.
    /// The position must be unfinished.
    pub fn solve(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &Stop,
        mut report: impl FnMut(MoveValues),
    ) -> MoveValues {
        let board = Board::of(position);
        let budget = Budget::new(limits, stop);
        let mut classes = self.classes(&board);
        report(values_of(&classes));

        // A piece never harms its owner, so every move achieves what passing would.
        let mut after_pass = Solver::new(&board.after_null_move());
        let mut nodes = FIRST_PASS_NODES;
        while classes.iter().any(MoveClass::is_open) && !budget.is_exhausted() {
            after_pass.run(&mut self.prover, &budget.phase(1.0, nodes));
            for index in 0..classes.len() {
                let class = &mut classes[index];
                if !class.is_open() {
                    continue;
                }
                for goal in Goal::ALL.into_iter().filter(|&goal| after_pass.reaches(goal) == Some(false)) {
                    class.solver.settle(goal, false);
                }
                class.solver.run(&mut self.prover, &budget.phase(1.0, nodes));
                if !class.is_open() {
                    report(values_of(&classes));
                }
            }
            nodes = nodes.saturating_mul(PASS_GROWTH);
        }
        values_of(&classes)
    }

    /// Groups the moves, and puts the most promising first.
    fn classes(&mut self, board: &Board) -> Vec<MoveClass> {
        let (value, _) = known::look_up(board);
        let mut by_key = BTreeMap::new();
        let activations = &mut self.prover.workspace().activations;
        for (cell, estimate) in NeuralNet::embedded(board.size()).evaluate(board, board.empty_cells(), activations) {
            let class = by_key.entry(board.after(cell).canonical_key()).or_insert_with(|| MoveClass {
                cells: CellSet::default(),
                estimate: score_between_equals(estimate),
                solver: solver_after(board, value, cell),
            });
            class.cells = class.cells.with(cell);
        }
        let mut classes: Vec<MoveClass> = by_key.into_values().collect();
        classes.sort_by(|a, b| b.estimate.total_cmp(&a.estimate));
        classes
    }
}

/// Makes the solver for the position after a move, with all that is known without a search.
fn solver_after(board: &Board, value: Value, cell: Cell) -> Solver {
    let next = board.after(cell);
    let (next_value, _) =
        if board.winning_cells().contains(cell) { (Value::Loss, CellSet::default()) } else { known::look_up(&next) };
    let mut solver = Solver::new(&next);
    for goal in Goal::ALL {
        let follows_from_value = (value.reaches(goal.of_opponent()) == Some(false)).then_some(true);
        if let Some(is_reached) = next_value.reaches(goal).or(follows_from_value) {
            solver.settle(goal, is_reached);
        }
    }
    solver
}

fn values_of(classes: &[MoveClass]) -> MoveValues {
    classes.iter().flat_map(|class| class.cells.iter().map(|cell| (cell, class.value()))).collect()
}
