//! What the neural net's outputs mean.

use super::layout::OUTPUTS;
use crate::engine::goal::Goal;
use crate::engine::numeric::exp2;

/// The outputs for costs count in this many bits, which keeps them near 1.
pub const BITS_PER_OUTPUT: f32 = 8.0;
/// The cost of what cannot be proved at all.
pub const MAX_COST: f32 = 28.0;

/// The work that a proof will take, as the base-2 logarithm of its nodes.
#[derive(Clone, Copy, Debug, Default)]
pub struct ProofCost {
    pub proof: f32,
    pub disproof: f32,
}

/// Which of two unequal players is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// Always picks the move with the best score.
    Engine,
    /// Mostly plays by the heuristic.
    Opponent,
}

impl Mover {
    pub fn other(self) -> Mover {
        match self {
            Mover::Engine => Mover::Opponent,
            Mover::Opponent => Mover::Engine,
        }
    }
}

/// What the side to move may expect of a move or a position.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    /// By [`Mover`], from 0 for a loss to 1 for a win.
    pub(super) scores: [f32; 2],
    /// By [`Goal`].
    pub(super) costs: [ProofCost; 2],
}

impl Estimate {
    pub fn score(&self, mover: Mover) -> f32 {
        self.scores[mover as usize]
    }

    pub fn cost(&self, goal: Goal) -> ProofCost {
        self.costs[goal as usize]
    }

    pub(super) fn from_outputs([engine, costs @ .., opponent]: [f32; OUTPUTS]) -> Estimate {
        let bits = costs.map(|output| (output * BITS_PER_OUTPUT).clamp(0.0, MAX_COST));
        Estimate {
            scores: [engine, opponent].map(|logit| 1.0 / (1.0 + exp2(-logit))),
            costs: [0, 2].map(|at| ProofCost { proof: bits[at], disproof: bits[at + 1] }),
        }
    }

    /// The estimate of the move that led here, for the side that made it.
    pub(super) fn one_move_earlier(self) -> Estimate {
        let one_more_node = |bits: f32| (bits.exp2() + 1.0).log2().min(MAX_COST);
        let negated = |goal: Goal| {
            let cost = self.cost(goal.of_opponent());
            ProofCost { proof: one_more_node(cost.disproof), disproof: one_more_node(cost.proof) }
        };
        let scores = [Mover::Opponent, Mover::Engine].map(|replier| 1.0 - self.score(replier));
        Estimate { scores, costs: Goal::BOTH.map(negated) }
    }
}
