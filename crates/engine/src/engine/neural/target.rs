//! What the neural net should have said of a move.

use super::estimate::{BITS_PER_OUTPUT, Estimate, MAX_COST, ProofCost, chance_lanes, cost_lanes};
use super::vector::Vector;
use crate::engine::chances::Chances;
use crate::engine::goal::Goal;
use crate::engine::opponent::{ByStyle, Mover, Style};

pub const PROVED: ProofCost = ProofCost { proof: 0.0, disproof: MAX_COST };
pub const DISPROVED: ProofCost = ProofCost { proof: MAX_COST, disproof: 0.0 };

/// Against the errors in the costs.
const CHANCE_WEIGHT: f32 = 0.6;
/// Keeps the weight of a chance near 0 or 1 finite.
const LEAST_VARIANCE: f32 = 0.002;

/// For the side that makes a move, or is to move in a position.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// By [`Mover`].
    pub chances: [ByStyle<Chances>; 2],
    /// By [`Goal`].
    pub costs: [ProofCost; 2],
}

impl Target {
    pub const WON: Target = Target { chances: [[Chances::WON; 4]; 2], costs: [PROVED; 2] };
    pub const DRAWN: Target = Target { chances: [[Chances::DRAWN; 4]; 2], costs: [DISPROVED, PROVED] };
    pub const LOST: Target = Target { chances: [[Chances::LOST; 4]; 2], costs: [DISPROVED; 2] };

    pub fn of(estimate: Estimate) -> Target {
        let chances = Mover::BOTH.map(|mover| estimate.chances_by_style(mover));
        Target { chances, costs: Goal::BOTH.map(|goal| estimate.cost(goal)) }
    }

    pub fn chances(&self, style: Style, mover: Mover) -> Chances {
        self.chances[mover as usize][style as usize]
    }

    pub fn cost(&self, goal: Goal) -> ProofCost {
        self.costs[goal as usize]
    }

    /// Of the move that led here, for the side that made it.
    pub fn one_move_earlier(self) -> Target {
        let one_more_node = |bits: f32| (bits.exp2() + 1.0).log2().min(MAX_COST);
        let negated = |goal: Goal| {
            let cost = self.cost(goal.of_opponent());
            ProofCost { proof: one_more_node(cost.disproof), disproof: one_more_node(cost.proof) }
        };
        let chances = Mover::BOTH.map(|mover| self.chances[mover.other() as usize].map(Chances::for_opponent));
        Target { chances, costs: Goal::BOTH.map(negated) }
    }

    /// By output: the derivatives of cross-entropy for the chances, and of squared error for the costs.
    pub fn errors(&self, outputs: &Vector) -> Vector {
        let mut errors = Vector::ZERO;
        for goal in Goal::BOTH {
            let ProofCost { proof, disproof } = self.cost(goal);
            for (lane, bits) in cost_lanes(goal).into_iter().zip([proof, disproof]) {
                errors.0[lane] = outputs.0[lane] - bits / BITS_PER_OUTPUT;
            }
        }
        for (style, mover) in Style::ALL.into_iter().flat_map(|style| Mover::BOTH.map(|mover| (style, mover))) {
            let (said, wanted) = (Estimate(outputs).chances(style, mover), self.chances(style, mover));
            let [win, loss] = chance_lanes(style, mover);
            errors.0[win] += chance_error(said.win, wanted.win);
            errors.0[loss] += chance_error(said.loss, wanted.loss);
        }
        errors
    }
}

/// In standard deviations. Otherwise the small chances of the opening would drown in the large ones of later moves.
fn chance_error(said: f32, wanted: f32) -> f32 {
    CHANCE_WEIGHT * (said - wanted) / (said * (1.0 - said) + LEAST_VARIANCE).sqrt()
}
