//! Fills the table of openings. Each position is proved by itself, so that the values check each other.

use super::{MAX_PIECES, Openings, Solution, positions};
use crate::engine::board::Board;
use crate::engine::budget::Budget;
use crate::engine::goal::Goal;
use crate::engine::proof::Prover;
use crate::engine::solver::Solver;
use crate::engine::{Limits, ProofProgress, Resources, Stop, Value};

/// Each open position gets so many nodes in the first pass.
const FIRST_PASS_NODES: u64 = 100_000;
/// Each pass gives so many times the nodes of the one before. Easy proofs come first, and help with the hard ones.
const PASS_GROWTH: u64 = 4;

/// Proves the positions that the table lacks, until none is left or the limits are reached. Gives how many are left.
pub fn solve<E>(
    openings: &mut Openings,
    resources: Resources,
    limits: Limits,
    mut report: impl FnMut(ProofProgress) -> Result<(), E>,
) -> Result<usize, E> {
    let all = positions(MAX_PIECES);
    let mut prover = Prover::new(resources.threads, resources.hash_megabytes);
    let budget = Budget::new(limits, &Stop::default());
    let mut nodes = FIRST_PASS_NODES;
    loop {
        let unsolved: Vec<_> = all.iter().filter(|game| openings.value(game.position()) == Value::Unknown).collect();
        let mut open = unsolved.len();
        if open == 0 || budget.is_exhausted() {
            return Ok(open);
        }
        for game in unsolved {
            let mut solver = Solver::new(&Board::of(game.position()));
            solver.run(&mut prover, &budget.phase(1.0, nodes));
            let new_line = solution_of(&solver).map(|solution| openings.add(game, solution));
            open -= usize::from(new_line.is_some());
            report(ProofProgress {
                positions_done: all.len() - open,
                positions_known: all.len(),
                nodes: budget.nodes(),
                new_line: new_line.as_deref(),
            })?;
        }
        nodes = nodes.saturating_mul(PASS_GROWTH);
    }
}

fn solution_of(solver: &Solver) -> Option<Solution> {
    let value = solver.value();
    let goal = if value == Value::Win { Goal::Win } else { Goal::AtLeastDraw };
    (value != Value::Unknown).then(|| Solution { value, keeping_move: solver.moves_for(goal).first() })
}
