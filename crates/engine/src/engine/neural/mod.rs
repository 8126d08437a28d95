//! The evaluation: a small neural net that passes messages between cells and their lines.
//!
//! It treats every cell and line alike, so it respects the board's symmetries by construction.
//! It only guides the searches; nothing that they prove depends on it.

mod conditions;
mod estimate;
mod forward;
mod gradient;
mod layout;
mod selfplay;
mod target;
mod training;
mod vector;

use std::sync::OnceLock;

pub(super) use estimate::{Estimate, ProofCost};
pub(super) use forward::Activations;
use forward::forward;
use layout::{MAX_ROUNDS, row};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
pub use training::train;
use ttt3d_core::rules::{Cell, CellSet, Size};
use vector::{Vector, WIDTH};

use super::board::Board;

#[derive(Clone)]
pub struct NeuralNet {
    rows: Vec<Vector>,
}

impl NeuralNet {
    /// The smallest board is solved in an instant under any guidance, so it borrows the middle one's.
    pub(super) fn embedded(size: Size) -> &'static NeuralNet {
        static FOUR: OnceLock<NeuralNet> = OnceLock::new();
        static FIVE: OnceLock<NeuralNet> = OnceLock::new();
        let load = |bytes: &[u8]| NeuralNet::from_bytes(bytes).expect("the embedded neural nets are tested");
        match size {
            Size::Three | Size::Four => {
                FOUR.get_or_init(|| load(include_bytes!("../../../../../data/engine/network-4.bin")))
            }
            Size::Five => FIVE.get_or_init(|| load(include_bytes!("../../../../../data/engine/network-5.bin"))),
        }
    }

    pub fn untrained() -> NeuralNet {
        let mut random = Pcg64Mcg::seed_from_u64(0);
        let random_row = |_| Vector(std::array::from_fn(|_| random.random_range(-0.08..0.08)));
        NeuralNet { rows: (0..row::count(MAX_ROUNDS)).map(random_row).collect() }
    }

    /// Reads the weights in order, as little-endian 32-bit floats. Returns `None` if no neural net has that many.
    pub fn from_bytes(bytes: &[u8]) -> Option<NeuralNet> {
        let length_with = |rounds| size_of::<f32>() * WIDTH * row::count(rounds);
        if !(1..=MAX_ROUNDS).any(|rounds| bytes.len() == length_with(rounds)) {
            return None;
        }
        let (floats, _) = bytes.as_chunks();
        let weights: Vec<f32> = floats.iter().copied().map(f32::from_le_bytes).collect();
        let (rows, _) = weights.as_chunks();
        Some(NeuralNet { rows: rows.iter().copied().map(Vector).collect() })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.iter().flat_map(|row| row.0).flat_map(f32::to_le_bytes).collect()
    }

    /// An estimate for each of the moves, in cell order.
    pub(super) fn evaluate<'a>(
        &self,
        board: &Board,
        moves: CellSet,
        activations: &'a mut Activations,
    ) -> impl Iterator<Item = (Cell, Estimate<'a>)> + use<'a> {
        forward(&self.rows, board, moves, activations);
        let outputs = &activations.outputs;
        moves.iter().map(move |cell| (cell, Estimate(&outputs[cell.index()])))
    }
}
