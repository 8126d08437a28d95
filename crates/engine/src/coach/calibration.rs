//! Measures how well a review's chances foretell the results of games that the computer plays against itself.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{PerSide, Size};

use super::review::{Review, Strengths, estimate_chances};
use crate::engine::{Engine, Resources, Stop};

/// What counts as "called 80%".
const FOUR_IN_FIVE: RangeInclusive<f32> = 0.75..=0.85;

#[derive(Clone, Debug, Default)]
pub struct Calibration {
    /// For each position before a game's end: the first side's chance, and its score in that game.
    forecasts: Vec<(f32, f32)>,
    /// For the reviews of all those positions.
    time: Duration,
}

impl Calibration {
    pub fn measure(size: Size, strength: Strength, games: usize, seed: u64, mut on_game: impl FnMut()) -> Calibration {
        let (mut engine, mut calibration) = (Engine::new(seed, Resources::default()), Calibration::default());
        let (strengths, stop) =
            (Strengths { game: strength, players: PerSide::new(strength, strength) }, Stop::default());
        for _ in 0..games {
            let (game, start) = (engine.self_play(size, strength), Instant::now());
            let review = Review::of(&game, game.position().outcome(), strengths, &stop).expect("it is not stopped");
            let mut chances = vec![0.0; review.chances.len()];
            estimate_chances(&game, strength, &stop, |index, chance| chances[index] = chance);
            calibration.time += start.elapsed();
            let score = chances.pop().expect("a game has an end");
            calibration.forecasts.extend(chances.into_iter().map(|chance| (chance, score)));
            on_game();
        }
        calibration
    }

    pub fn add(&mut self, other: &Calibration) {
        self.forecasts.extend(&other.forecasts);
        self.time += other.time;
    }

    /// The share by which the Brier score is below that of the best constant guess.
    pub fn gain(&self) -> f32 {
        let constant = mean(self.forecasts.iter().map(|&(_, score)| score));
        let brier =
            |guess: &dyn Fn(f32) -> f32| mean(self.forecasts.iter().map(|&(it, score)| (guess(it) - score).powi(2)));
        1.0 - brier(&|chance| chance) / brier(&|_| constant)
    }

    /// What the side that was given about 80% has scored.
    pub fn score_of_favourites(&self) -> f32 {
        let both_sides =
            self.forecasts.iter().flat_map(|&(chance, score)| [(chance, score), (1.0 - chance, 1.0 - score)]);
        mean(both_sides.filter(|(chance, _)| FOUR_IN_FIVE.contains(chance)).map(|(_, score)| score))
    }

    /// At the mean time that a position has taken.
    pub fn time_for(&self, moves: usize) -> Duration {
        self.time.mul_f64(moves as f64 / self.forecasts.len().max(1) as f64)
    }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + f64::from(value), count + 1.0));
    (sum / count) as f32
}
