//! Measures how well a review's chances foretell the results of games that the computer plays against itself.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use ttt3d_core::level::Strength;
use ttt3d_core::rules::Size;

use super::review::Review;
use crate::engine::{Engine, Resources, Stop};

/// The chances that count as "called 80%".
const FOUR_IN_FIVE: RangeInclusive<f32> = 0.75..=0.85;

/// The chance that a side was given in one position, and what it went on to score in that game.
#[derive(Clone, Copy, Debug)]
struct Forecast {
    chance: f32,
    score: f32,
}

impl Forecast {
    fn for_other_side(self) -> Forecast {
        Forecast { chance: 1.0 - self.chance, score: 1.0 - self.score }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Calibration {
    /// The first side's forecast in each position before a game's end.
    forecasts: Vec<Forecast>,
    /// The time that the reviews of all those positions took.
    time: Duration,
}

impl Calibration {
    pub fn measure(size: Size, strength: Strength, games: usize, seed: u64, mut on_game: impl FnMut()) -> Calibration {
        let mut engine = Engine::new(seed, Resources::default());
        let mut calibration = Calibration::default();
        let stop = Stop::default();
        for _ in 0..games {
            let game = engine.self_play(size, strength);
            let start = Instant::now();
            let review = Review::of(&game, game.position().outcome(), strength, &stop, |_| {});
            calibration.time += start.elapsed();

            let mut chances: Vec<f32> = review.expect("it is not stopped").chances.into_iter().flatten().collect();
            let score = chances.pop().expect("a game has an end");
            calibration.forecasts.extend(chances.into_iter().map(|chance| Forecast { chance, score }));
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
        let mean_score = mean(self.forecasts.iter().map(|forecast| forecast.score));
        1.0 - self.brier_score(|forecast| forecast.chance) / self.brier_score(|_| mean_score)
    }

    /// The mean score of the sides that were given about 80%.
    pub fn score_of_favourites(&self) -> f32 {
        let both_sides = self.forecasts.iter().flat_map(|&forecast| [forecast, forecast.for_other_side()]);
        let favourites = both_sides.filter(|forecast| FOUR_IN_FIVE.contains(&forecast.chance));
        mean(favourites.map(|forecast| forecast.score))
    }

    /// How long the review of so many moves takes, at the mean time that a position has taken.
    pub fn time_for(&self, moves: usize) -> Duration {
        self.time.mul_f64(moves as f64 / self.forecasts.len().max(1) as f64)
    }

    /// The mean squared error of a guess at the scores.
    fn brier_score(&self, guess: impl Fn(&Forecast) -> f32) -> f32 {
        mean(self.forecasts.iter().map(|forecast| (guess(forecast) - forecast.score).powi(2)))
    }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let mut sum = 0.0;
    let mut count = 0.0;
    for value in values {
        sum += f64::from(value);
        count += 1.0;
    }
    (sum / count) as f32
}
