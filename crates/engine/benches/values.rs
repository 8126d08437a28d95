//! How many moves of an early position have their proved value within a time.
//!
//! `cargo bench --profile quick --bench values -- [POSITIONS [SECONDS [SEED…]]]` takes each position from another game
//! of Medium or Hard against itself on 4×4×4, with 1 to 10 pieces in turn.

use std::time::{Duration, Instant};

use ttt3d_core::level::Level;
use ttt3d_core::rules::{Game, MoveValue, Size};
use ttt3d_engine::{Engine, Limits, MoveSolver, Resources, Stop};

const MOST_PIECES: usize = 10;

fn positions(count: usize, seed: u64) -> Vec<Game> {
    let mut engine = Engine::new(seed, Resources::default());
    let levels = [Level::Medium, Level::Hard, Level::Hard].into_iter().cycle();
    let games = levels.map(|level| engine.self_play(Size::Four, level.strength()));
    let long_games = games.filter(|game| game.moves().len() > MOST_PIECES);
    long_games.zip((1..=MOST_PIECES).cycle()).map(|(game, pieces)| game.up_to(pieces)).take(count).collect()
}

/// Gives the share of the moves that are proved.
fn proved_share(game: &Game, time: Duration) -> f64 {
    let mut solver = MoveSolver::new(Resources { threads: 2, ..Resources::FOR_MOVE_VALUES });
    let start = Instant::now();
    let values = solver.solve(game.position(), Limits { time: Some(time), nodes: None }, &Stop::default(), |_| {});
    let count = |wanted: MoveValue| values.iter().filter(|&&(_, value)| value == wanted).count();
    let [wins, draws, losses] = [MoveValue::Win, MoveValue::Draw, MoveValue::Loss].map(count);
    let open = values.len() - wins - draws - losses;
    let seconds = start.elapsed().as_secs_f64();
    println!("{:40} {wins:2} win {draws:2} draw {losses:2} lose {open:2} open {seconds:5.1} s", game.notation());
    1.0 - open as f64 / values.len() as f64
}

fn main() {
    let numbers: Vec<u64> = std::env::args().filter_map(|argument| argument.parse().ok()).collect();
    let count = numbers.first().map_or(10, |&count| count as usize);
    let time = Duration::from_secs(numbers.get(1).copied().unwrap_or(10));
    let seeds = numbers.get(2..).filter(|seeds| !seeds.is_empty()).unwrap_or(&[1, 2, 3]);
    let games = seeds.iter().flat_map(|&seed| positions(count, seed));
    let shares: Vec<f64> = games.map(|game| proved_share(&game, time)).collect();
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    let good = shares.iter().filter(|&&share| share >= 0.9).count();
    println!("Proved: {:.1}% of the moves; nine in ten or more in {good} of {} positions", 100.0 * mean, shares.len());
}
