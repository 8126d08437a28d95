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
        let [proof, disproof] = cost_lanes(goal).map(|lane| (self.0.0[lane] * BITS_PER_OUTPUT).clamp(0.0, MAX_COST));
        ProofCost { proof, disproof }
    }

    /// In a game between the engine and an opponent of this style.
    pub fn chances(self, style: Style, mover: Mover) -> Chances {
        // A softmax in which a draw has the logit 0.
        let [win, loss] = chance_lanes(style, mover).map(|lane| exp2(self.0.0[lane].clamp(-24.0, 24.0)));
        let scale = 1.0 / (1.0 + win + loss);
        Chances { win: win * scale, loss: loss * scale }
    }

    pub fn chances_by_style(self, mover: Mover) -> ByStyle<Chances> {
        Style::ALL.map(|style| self.chances(style, mover))
    }
}

/// For the proof and the disproof.
pub(super) fn cost_lanes(goal: Goal) -> [usize; 2] {
    [2 * goal as usize, 2 * goal as usize + 1]
}

/// For a win and a loss. The engine and an expert are alike, so they share theirs.
pub(super) fn chance_lanes(style: Style, mover: Mover) -> [usize; 2] {
    let mover = if style == Style::Expert { Mover::Engine } else { mover };
    let first = 2 * Goal::BOTH.len() + 4 * style as usize + 2 * mover as usize;
    [first, first + 1]
}
