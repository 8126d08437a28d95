//! A fixed set of searches, to measure speed and to notice any change in what the search does.

use std::thread;
use std::time::{Duration, Instant};

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Game, Position, Size};

use super::{Answer, Engine, Limits, Request, Resources, Stop};

struct BenchCase {
    size: Size,
    moves: &'static str,
    max_nodes: u64,
}

impl BenchCase {
    fn game(&self) -> Game {
        Game::from_notation(self.size, self.moves).expect("the moves of each case are legal")
    }
}

const CASES: [BenchCase; 6] = [
    BenchCase { size: Size::Three, moves: "", max_nodes: 10_000 },
    BenchCase { size: Size::Four, moves: "", max_nodes: 2_000_000 },
    BenchCase { size: Size::Four, moves: "Aa1 Dd4 Bb2", max_nodes: 20_000 },
    BenchCase { size: Size::Four, moves: "Ab1 Bb2 Ba1 Cc3 Da2 Aa1 Dd4 Cb3", max_nodes: 20_000 },
    BenchCase { size: Size::Five, moves: "", max_nodes: 10_000 },
    BenchCase { size: Size::Five, moves: "Cc3 Bb2 Bd2 Db4 Bd4 Aa1 Cc2 Cc4", max_nodes: 10_000 },
];

const STOP_DELAYS_IN_MILLISECONDS: [u64; 5] = [0, 1, 5, 30, 200];

pub struct BenchResult {
    pub game: Game,
    pub answer: Answer,
    pub time: Duration,
}

/// Runs the searches, without the book. On one thread, the node counts are the same on every computer.
pub fn searches(threads: usize) -> impl Iterator<Item = BenchResult> {
    CASES.into_iter().filter_map(move |case| {
        let game = case.game();
        let mut engine = Engine::new(0, Resources { threads, hash_megabytes: 256, own_book: false });
        let limits = Limits { time: None, nodes: Some(case.max_nodes) };
        let start = Instant::now();
        let answer = engine.search(&Request::for_move(&game, Strength::FULL, limits), &Stop::default())?;
        Some(BenchResult { game, answer, time: start.elapsed() })
    })
}

/// Stops unlimited searches at many moments, and returns the longest wait for an answer.
pub fn slowest_stop(threads: usize) -> Duration {
    let mut slowest = Duration::ZERO;
    for case in CASES {
        let game = case.game();
        for delay in STOP_DELAYS_IN_MILLISECONDS.map(Duration::from_millis) {
            slowest = slowest.max(wait_after_stop(game.position(), delay, threads));
        }
    }
    slowest
}

/// Stops a search after `delay`, and returns how long the answer then takes.
fn wait_after_stop(position: &Position, delay: Duration, threads: usize) -> Duration {
    let mut engine = Engine::new(0, Resources { threads, own_book: false, ..Resources::default() });
    let stop = Stop::default();
    thread::scope(|scope| {
        let stopper = scope.spawn(|| {
            thread::sleep(delay);
            stop.raise();
            Instant::now()
        });
        engine.search(&Request::new(position, Strength::FULL, Limits::default()), &stop);
        let answered = Instant::now();
        stopper.join().map_or(Duration::ZERO, |stopped| answered.saturating_duration_since(stopped))
    })
}
