//! Runs the engine off the main thread.

use std::cell::RefCell;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::engine::{Engine, Limits, Resources, Stop};
use crate::level::Level;
use crate::rules::{Cell, Position};

/// A reply in the same instant as the player's own move is easy to miss.
pub const SHORTEST_PAUSE: Duration = Duration::from_millis(250);

const LONGEST_THINK: Duration = Duration::from_millis(1500);

struct Job {
    position: Position,
    level: Level,
    stop: Stop,
    answer: async_channel::Sender<Cell>,
}

pub struct Thinker {
    jobs: mpsc::Sender<Job>,
    current: RefCell<Stop>,
}

impl Default for Thinker {
    fn default() -> Thinker {
        let (jobs, queue) = mpsc::channel::<Job>();
        thread::spawn(move || {
            let mut engine = Engine::new(rand::random(), Resources { threads: threads(), ..Resources::default() });
            for job in queue {
                // What one game taught is of no use in the next, so its memory goes back.
                if job.position.occupied().len() < 2 {
                    engine.forget();
                }
                let limits = Limits { time: Some(LONGEST_THINK), nodes: None };
                if let Some(answer) = engine.search(&job.position, job.level, limits, &job.stop) {
                    // Nobody listens once the window has closed.
                    let _ = job.answer.send_blocking(answer.cell);
                }
            }
        });
        Thinker { jobs, current: RefCell::default() }
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.cancel();
    }
}

impl Thinker {
    /// Calls `on_answer` on the main thread.
    pub fn ask(&self, position: Position, level: Level, on_answer: impl FnOnce(Cell) + 'static) {
        let (answer, answered) = async_channel::bounded(1);
        let stop = Stop::default();
        self.current.replace(stop.clone()).raise();
        self.jobs.send(Job { position, level, stop, answer }).expect("the engine's thread runs while it has a sender");
        glib::spawn_future_local(async move {
            glib::timeout_future(SHORTEST_PAUSE).await;
            if let Ok(cell) = answered.recv().await {
                on_answer(cell);
            }
        });
    }

    /// Returns at once. The answer may still arrive, and the series drops it.
    pub fn cancel(&self) {
        self.current.borrow().raise();
    }
}

/// Leaves a processor to the window, and does not heat up a large computer for a game.
fn threads() -> usize {
    thread::available_parallelism().map_or(1, |count| (count.get() - 1).clamp(1, 4))
}
