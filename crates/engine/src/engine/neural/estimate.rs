//! What the neural net's outputs mean.

use super::vector::Vector;
use crate::engine::chances::Chances;
use crate::engine::goal::Goal;
use crate::engine::numeric::exp2;
use crate::engine::opponent::{ByStyle, Mover, Style};

/// The outputs for costs count in this many bits, which keeps them near 1.
pub const BITS_PER_OUTPUT: f32 = 8.0;
/// The cost of what cannot be proved at all.
pub const MAX_COST: f32 = 28.0;
const MAX_LOGIT: f32 = 24.0;

/// The work that a proof will take, as the base-2 logarithm of its nodes.
#[derive(Clone, Copy, Debug, Default)]
pub struct ProofCost {
    pub proof: f32,
    pub disproof: f32,
}

/// What the side to move may expect of a move. Each figure is worked out only when it is asked for.
#[derive(Clone, Copy, Debug)]
pub struct Estimate<'a>(pub(super) &'a Vector);

impl Estimate<'_> {
    pub fn cost(self, goal: Goal) -> ProofCost {
        let bits = |lane| (self.output(lane) * BITS_PER_OUTPUT).clamp(0.0, MAX_COST);
        let [proof, disproof] = cost_lanes(goal).map(bits);
        ProofCost { proof, disproof }
    }

    /// The mover's chances in a game between the engine and an opponent of this style.
    pub fn chances(self, style: Style, mover: Mover) -> Chances {
        // This is a softmax in which a draw has the logit 0.
        let [win, loss] = chance_lanes(style, mover).map(|lane| exp2(self.output(lane).clamp(-MAX_LOGIT, MAX_LOGIT)));
        let scale = 1.0 / (1.0 + win + loss);
        Chances { win: win * scale, loss: loss * scale }
    }

    pub fn chances_by_style(self, mover: Mover) -> ByStyle<Chances> {
        Style::ALL.map(|style| self.chances(style, mover))
    }

    fn output(self, lane: usize) -> f32 {
        let Estimate(outputs) = self;
        outputs.0[lane]
    }
}

/// The lanes of the outputs for the costs of a goal's proof and of its disproof.
pub(super) fn cost_lanes(goal: Goal) -> [usize; 2] {
    [2 * goal as usize, 2 * goal as usize + 1]
}

/// The lanes of the outputs for the chances of a win and of a loss. The engine and an expert are alike, so they share
/// their lanes.
pub(super) fn chance_lanes(style: Style, mover: Mover) -> [usize; 2] {
    let mover = if style == Style::Expert { Mover::Engine } else { mover };
    // Each goal has a pair of lanes, and after those each style has a pair for each mover.
    let pair = Goal::ALL.len() + Mover::ALL.len() * style as usize + mover as usize;
    [2 * pair, 2 * pair + 1]
}
