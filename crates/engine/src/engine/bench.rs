//! A fixed set of searches, to measure speed and to notice any change in what the search does.

use std::thread;
use std::time::{Duration, Instant};

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Game, Position, Size};

use super::{Answer, Engine, Limits, Request, Resources, Stop};

/// The moves of each position, and the nodes that it may take.
const SEARCHES: [(Size, &str, u64); 6] = [
    (Size::Three, "", 10_000),
    (Size::Four, "", 2_000_000),
    (Size::Four, "Aa1 Dd4 Bb2", 20_000),
    (Size::Four, "Ab1 Bb2 Ba1 Cc3 Da2 Aa1 Dd4 Cb3", 20_000),
    (Size::Five, "", 10_000),
    (Size::Five, "Cc3 Bb2 Bd2 Db4 Bd4 Aa1 Cc2 Cc4", 10_000),
];

pub struct BenchResult {
    pub game: Game,
    pub answer: Answer,
    pub time: Duration,
}

/// Without the book. On one thread, the nodes are the same on every computer.
pub fn searches(threads: usize) -> impl Iterator<Item = BenchResult> {
    SEARCHES.into_iter().filter_map(move |(size, moves, nodes)| {
        let game = Game::from_notation(size, moves).ok()?;
        let mut engine = Engine::new(0, Resources { threads, hash_megabytes: 256, own_book: false });
        let (start, limits) = (Instant::now(), Limits { time: None, nodes: Some(nodes) });
        let answer = engine.search(&Request::for_move(&game, Strength::FULL, limits), &Stop::default())?;
        Some(BenchResult { game, answer, time: start.elapsed() })
    })
}

/// The longest wait for an answer after a stop, over stops at many moments of endless searches.
pub fn slowest_stop(threads: usize) -> Duration {
    let stop_after = |position: &Position, delay: Duration| {
        let (mut engine, stop) =
            (Engine::new(0, Resources { threads, own_book: false, ..Resources::default() }), Stop::default());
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
    };
    let games = SEARCHES.into_iter().filter_map(|(size, moves, _)| Game::from_notation(size, moves).ok());
    let waits =
        games.flat_map(|game| [0, 1, 5, 30, 200].map(|ms| stop_after(game.position(), Duration::from_millis(ms))));
    waits.max().unwrap_or_default()
}
