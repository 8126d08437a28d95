//! The evaluation: a small neural network that passes messages between cells and their lines.
//!
//! It treats every cell and line alike, so it respects the board's symmetries by construction.
//! It only guides the searches; nothing that they prove depends on it.

mod forward;
mod gradient;
mod selfplay;
mod training;
mod vector;

use std::sync::OnceLock;

pub use training::train;

use super::Goal;
use super::board::Board;
use super::numeric::exp2;
use crate::rules::{Cell, CellSet, Size};
pub use forward::Activations;
use forward::forward;
use vector::{Vector, WIDTH};

const ROUNDS: usize = 3;
/// Open for the mover and lacking 1 to 5 pieces, likewise for the other side, or untouched.
const LINE_KINDS: usize = 11;
const OUTPUTS: usize = 6;
/// The outputs for costs count in this many bits, which keeps them near 1.
const BITS_PER_OUTPUT: f32 = 8.0;
/// The cost of what cannot be proved at all.
pub const HOPELESS: f32 = 28.0;

/// Where each part of the network is among the rows of [`Network`].
mod row {
    use super::{LINE_KINDS, ROUNDS, WIDTH};

    pub const FIRST_KINDS: usize = 0;
    /// One row for a cell that is not among the moves, and one for a cell that is.
    pub const IS_MOVE: usize = FIRST_KINDS + LINE_KINDS;
    const ROUND: usize = IS_MOVE + 2;
    const ROUND_LENGTH: usize = LINE_KINDS + 2 * WIDTH + 1;
    pub const HEAD: usize = ROUND + ROUNDS * ROUND_LENGTH;
    pub const OUTPUT: usize = HEAD + WIDTH;
    pub const OUTPUT_BIAS: usize = OUTPUT + WIDTH;
    pub const COUNT: usize = OUTPUT_BIAS + 1;

    pub const fn kinds(round: usize) -> usize {
        ROUND + round * ROUND_LENGTH
    }

    pub const fn message(round: usize) -> usize {
        kinds(round) + LINE_KINDS
    }

    pub const fn pooled(round: usize) -> usize {
        message(round) + WIDTH
    }

    pub const fn bias(round: usize) -> usize {
        pooled(round) + WIDTH
    }
}

/// The work that a proof will take, as the base-2 logarithm of its nodes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub to_prove: f32,
    pub to_refute: f32,
}

/// Which of two unequal players is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// Always picks the move with the best score.
    Engine,
    /// Mostly plays by instinct.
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
    scores: [f32; 2],
    costs: [Cost; 2],
}

impl Estimate {
    pub fn score(&self, mover: Mover) -> f32 {
        self.scores[mover as usize]
    }

    pub(super) fn cost(&self, goal: Goal) -> Cost {
        self.costs[goal as usize]
    }

    fn from_outputs([engine, costs @ .., opponent]: [f32; OUTPUTS]) -> Estimate {
        let bits = costs.map(|output| (output * BITS_PER_OUTPUT).clamp(0.0, HOPELESS));
        Estimate {
            scores: [engine, opponent].map(|logit| 1.0 / (1.0 + exp2(-logit))),
            costs: [0, 2].map(|at| Cost { to_prove: bits[at], to_refute: bits[at + 1] }),
        }
    }
}

#[derive(Clone)]
pub struct Network {
    rows: Vec<Vector>,
}

impl Network {
    /// The smallest board is solved in an instant under any guidance, so it borrows the middle one's.
    pub fn embedded(size: Size) -> &'static Network {
        static FOUR: OnceLock<Network> = OnceLock::new();
        static FIVE: OnceLock<Network> = OnceLock::new();
        let (slot, bytes): (_, &[u8]) = match size {
            Size::Three | Size::Four => (&FOUR, include_bytes!("../../../data/engine/network-4.bin")),
            Size::Five => (&FIVE, include_bytes!("../../../data/engine/network-5.bin")),
        };
        slot.get_or_init(|| Network::from_bytes(bytes).expect("the embedded networks are tested"))
    }

    /// The weights in order, as little-endian 32-bit floats.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let weights: Vec<f32> = bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        (bytes.len() == 4 * WIDTH * row::COUNT)
            .then(|| Network { rows: weights.as_chunks().0.iter().copied().map(Vector).collect() })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.iter().flat_map(|row| row.0).flat_map(f32::to_le_bytes).collect()
    }

    /// An estimate for each of the moves, in cell order.
    pub(super) fn assess<'a>(
        &self,
        board: &Board,
        moves: CellSet,
        work: &'a mut Activations,
    ) -> impl Iterator<Item = (Cell, Estimate)> + use<'a> {
        forward(&self.rows, board, moves, work);
        moves.iter().map(|cell| (cell, Estimate::from_outputs(work.outputs[cell.index()])))
    }
}
