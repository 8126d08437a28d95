//! Trains a neural net by self-play, with Adam.

use std::collections::VecDeque;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use ttt3d_core::rules::Size;

use super::NeuralNet;
use super::forward::{Activations, forward};
use super::gradient::{self, OutputGradient};
use super::selfplay::{Example, SelfPlay};
use super::vector::{Vector, WIDTH};

const BATCH_SIZE: usize = 64;
/// How often each example is learnt from, on average.
const REPLAY_RATIO: usize = 2;
const REPLAY_BUFFER_SIZE: usize = 40_000;
const INITIAL_LEARNING_RATE: f32 = 1e-3;
/// The reported loss is a running mean over about so many examples.
const LOSS_WINDOW: f32 = 20_000.0;

/// `progress` gets the positions done and the recent loss.
pub fn train(
    size: Size,
    mut neural_net: NeuralNet,
    positions: usize,
    mut progress: impl FnMut(usize, f32),
) -> NeuralNet {
    let mut random = Pcg64Mcg::seed_from_u64(positions as u64);
    let mut self_play = SelfPlay::new();
    let mut activations = Activations::new();
    let mut adam = Adam::new(neural_net.rows.len());
    let mut examples = VecDeque::new();
    let mut done = 0;
    let mut recent_loss = 0.0;
    while done < positions {
        let fresh = self_play.play_game(&neural_net, size, &mut random);
        done += fresh.len();
        examples.extend(fresh);
        examples.drain(..examples.len().saturating_sub(REPLAY_BUFFER_SIZE));

        while adam.steps * BATCH_SIZE < done * REPLAY_RATIO {
            let mut gradient = vec![Vector::ZERO; neural_net.rows.len()];
            let transposed = gradient::transposed(&neural_net.rows);
            for _ in 0..BATCH_SIZE {
                let example = &examples[random.random_range(0..examples.len())];
                let loss = add_gradient(&neural_net, &transposed, example, &mut activations, &mut gradient);
                recent_loss += (loss - recent_loss) / LOSS_WINDOW;
            }
            let share_done = done as f32 / positions as f32;
            let learning_rate = INITIAL_LEARNING_RATE * (1.01 - share_done).max(0.0);
            adam.step(&mut neural_net.rows, &gradient, learning_rate);
        }
        progress(done, recent_loss);
    }
    neural_net
}

/// Adds one example's gradient, and returns its mean squared error.
fn add_gradient(
    neural_net: &NeuralNet,
    transposed: &[Vector],
    example: &Example,
    activations: &mut Activations,
    gradient: &mut [Vector],
) -> f32 {
    forward(&neural_net.rows, &example.board, example.moves, activations);
    let outputs = &activations.outputs;
    let deltas: Vec<OutputGradient> =
        example.targets.iter().map(|(cell, target)| (*cell, target.errors(&outputs[cell.index()]))).collect();
    gradient::backward(transposed, activations, example.moves, &deltas, gradient);
    let errors = deltas.iter().flat_map(|(_, errors)| errors.0);
    errors.map(|error| error * error).sum::<f32>() / deltas.len() as f32
}

/// The running means of one weight's derivative, and of its square.
#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f32,
    square: f32,
}

struct Adam {
    moments: Vec<Moments>,
    steps: usize,
}

impl Adam {
    fn new(rows: usize) -> Adam {
        Adam { moments: vec![Moments::default(); rows * WIDTH], steps: 0 }
    }

    fn step(&mut self, rows: &mut [Vector], gradient: &[Vector], rate: f32) {
        /// The means start at zero, so the first steps are kept short until they have settled.
        const WARM_UP_STEPS: f32 = 500.0;
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARM_UP_STEPS).min(1.0);
        let weights = rows.iter_mut().flat_map(|row| &mut row.0);
        let derivatives = gradient.iter().flat_map(|row| &row.0);
        for ((weight, &derivative), Moments { mean, square }) in weights.zip(derivatives).zip(&mut self.moments) {
            // The tiny term keeps an idle weight's means out of the slow denormal range.
            let derivative = derivative + 1e-12;
            *mean += 0.1 * (derivative - *mean);
            *square += 0.005 * (derivative * derivative - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-6);
        }
    }
}
