//! Trains a network by self-play, with Adam.

use std::collections::VecDeque;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::Network;
use super::estimate::{BITS_PER_OUTPUT, Estimate};
use super::forward::{Activations, forward};
use super::gradient::{self, OutputSlopes};
use super::layout::{OUTPUTS, row};
use super::selfplay::{Example, SelfPlay};
use super::vector::{Vector, WIDTH};
use crate::rules::Size;

const BATCH: usize = 64;
/// How often each example is learnt from, on average.
const REUSE: usize = 2;
const REMEMBERED_EXAMPLES: usize = 40_000;
const FIRST_RATE: f32 = 2e-3;
/// Differences in score are small beside differences in cost, yet they choose the moves.
const SCORE_WEIGHT: f32 = 6.0;

/// `progress` gets the positions done and the recent loss.
pub fn train(size: Size, mut network: Network, positions: usize, mut progress: impl FnMut(usize, f32)) -> Network {
    let mut random = Pcg64Mcg::seed_from_u64(positions as u64);
    let (mut play, mut work, mut adam) = (SelfPlay::new(), Activations::new(), Adam::new());
    let mut examples = VecDeque::new();
    let (mut done, mut recent_loss) = (0, 0.0);
    while done < positions {
        let fresh = play.game(&network, size, &mut random);
        done += fresh.len();
        examples.extend(fresh);
        examples.drain(..examples.len().saturating_sub(REMEMBERED_EXAMPLES));

        while adam.steps * BATCH < done * REUSE {
            let mut gradient = vec![Vector::ZERO; row::COUNT];
            let transposed = gradient::transposed(&network.rows);
            for _ in 0..BATCH {
                let example = &examples[random.random_range(0..examples.len())];
                recent_loss +=
                    (learn_from(&network, &transposed, example, &mut work, &mut gradient) - recent_loss) / 20_000.0;
            }
            adam.step(&mut network.rows, &gradient, FIRST_RATE * (1.01 - done as f32 / positions as f32).max(0.0));
        }
        progress(done, recent_loss);
    }
    network
}

/// Adds one example's gradient, and returns its mean squared error.
fn learn_from(
    network: &Network,
    transposed: &[Vector],
    example: &Example,
    work: &mut Activations,
    gradient: &mut [Vector],
) -> f32 {
    forward(&network.rows, &example.board, example.moves, work);
    let slopes = example.targets.iter().map(|(cell, target)| (*cell, errors(work.outputs[cell.index()], target)));
    let slopes: Vec<OutputSlopes> = slopes.collect();
    gradient::accumulate(transposed, work, example.moves, &slopes, gradient);
    slopes.iter().flat_map(|(_, errors)| errors).map(|error| error * error).sum::<f32>() / slopes.len() as f32
}

/// The slopes of cross-entropy for the score, and of squared error for the costs.
fn errors(outputs: [f32; OUTPUTS], target: &Estimate) -> [f32; OUTPUTS] {
    let scores = Estimate::from_outputs(outputs).scores;
    let bits = target.costs.map(|cost| [cost.to_prove, cost.to_refute]);
    let score_error = |mover: usize| SCORE_WEIGHT * (scores[mover] - target.scores[mover]);
    std::array::from_fn(|output| match output {
        0 => score_error(0),
        1..=4 => outputs[output] - bits.as_flattened()[output - 1] / BITS_PER_OUTPUT,
        _ => score_error(1),
    })
}

struct Adam {
    /// For each weight, the running means of its gradient and of that squared.
    moments: Vec<(f32, f32)>,
    steps: usize,
}

impl Adam {
    fn new() -> Adam {
        Adam { moments: vec![(0.0, 0.0); row::COUNT * WIDTH], steps: 0 }
    }

    fn step(&mut self, rows: &mut [Vector], gradient: &[Vector], rate: f32) {
        /// The means start at zero, so the first steps are kept short until they have settled.
        const WARM_UP_STEPS: f32 = 500.0;
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARM_UP_STEPS).min(1.0);
        let weights = rows.iter_mut().flat_map(|row| &mut row.0).zip(gradient.iter().flat_map(|row| &row.0));
        for ((weight, &slope), (mean, square)) in weights.zip(&mut self.moments) {
            // The tiny term keeps an idle weight's means out of the slow denormal range.
            let slope = slope + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-6);
        }
    }
}
