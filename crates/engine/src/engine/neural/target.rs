//! What the neural net should have said of a move.

use super::estimate::{BITS_PER_OUTPUT, Estimate, MAX_COST, ProofCost, chance_lanes, cost_lanes};
use super::vector::Vector;
use crate::engine::chances::Chances;
use crate::engine::goal::{ByGoal, Goal};
use crate::engine::opponent::{ByMover, ByStyle, Mover, Style};

pub const PROVED: ProofCost = ProofCost { proof: 0.0, disproof: MAX_COST };
pub const DISPROVED: ProofCost = ProofCost { proof: MAX_COST, disproof: 0.0 };

/// How much an error in the chances weighs, compared with one in the costs.
const CHANCE_WEIGHT: f32 = 0.6;
/// This keeps the weight of a chance near 0 or 1 finite.
const LEAST_VARIANCE: f32 = 0.002;

/// The chances and proof costs of the side that makes a move, or that is to move in a position.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub chances: ByMover<ByStyle<Chances>>,
    pub costs: ByGoal<ProofCost>,
}

impl Target {
    pub const WON: Target = Target::settled(Chances::WON, [PROVED, PROVED]);
    pub const DRAWN: Target = Target::settled(Chances::DRAWN, [DISPROVED, PROVED]);
    pub const LOST: Target = Target::settled(Chances::LOST, [DISPROVED, DISPROVED]);

    const fn settled(chances: Chances, costs: ByGoal<ProofCost>) -> Target {
        Target { chances: [[chances; Style::ALL.len()]; Mover::ALL.len()], costs }
    }

    pub fn of(estimate: Estimate) -> Target {
        let chances = Mover::ALL.map(|mover| estimate.chances_by_style(mover));
        Target { chances, costs: Goal::ALL.map(|goal| estimate.cost(goal)) }
    }

    pub fn chances(&self, style: Style, mover: Mover) -> Chances {
        self.chances[mover as usize][style as usize]
    }

    pub fn cost(&self, goal: Goal) -> ProofCost {
        self.costs[goal as usize]
    }

    /// The target of the move that was made so many moves before this position, for the side that made it.
    pub fn earlier(self, moves: usize) -> Target {
        (0..moves).fold(self, |target, _| target.one_move_earlier())
    }

    fn one_move_earlier(self) -> Target {
        let one_more_node = |bits: f32| (bits.exp2() + 1.0).log2().min(MAX_COST);
        let negated = |goal: Goal| {
            let cost = self.cost(goal.of_opponent());
            ProofCost { proof: one_more_node(cost.disproof), disproof: one_more_node(cost.proof) }
        };
        let chances = Mover::ALL.map(|mover| self.chances[mover.other() as usize].map(Chances::for_opponent));
        Target { chances, costs: Goal::ALL.map(negated) }
    }

    /// The loss's derivative by each output. The loss is cross-entropy for chances, and squared error for costs.
    pub fn errors(&self, outputs: &Vector) -> Vector {
        let mut errors = Vector::ZERO;
        for goal in Goal::ALL {
            let ProofCost { proof, disproof } = self.cost(goal);
            for (lane, bits) in cost_lanes(goal).into_iter().zip([proof, disproof]) {
                errors.0[lane] = outputs.0[lane] - bits / BITS_PER_OUTPUT;
            }
        }
        for style in Style::ALL {
            for mover in Mover::ALL {
                let said = Estimate(outputs).chances(style, mover);
                let wanted = self.chances(style, mover);
                let [win, loss] = chance_lanes(style, mover);
                errors.0[win] += chance_error(said.win, wanted.win);
                errors.0[loss] += chance_error(said.loss, wanted.loss);
            }
        }
        errors
    }
}

/// Measures an error in standard deviations. Otherwise the small chances of the opening would drown in the large ones
/// of later moves.
fn chance_error(said: f32, wanted: f32) -> f32 {
    CHANCE_WEIGHT * (said - wanted) / (said * (1.0 - said) + LEAST_VARIANCE).sqrt()
}
