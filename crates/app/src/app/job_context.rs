//! What jobs share on their threads: the program's folders, its engine, and the way to draw a design.

use std::sync::{Mutex, MutexGuard};
use std::thread;

use ttt3d_engine::{Engine, Resources};

use super::dirs::Dirs;
use crate::design::DrawDesign;
use crate::store::history::History;

/// More threads would only heat up a large computer for a game.
const MOST_ENGINE_THREADS: usize = 4;

pub struct JobContext {
    pub dirs: Dirs,
    pub(super) draw_design: DrawDesign,
    engine: Mutex<Engine>,
}

impl JobContext {
    pub fn new(dirs: Dirs, seed: u64, draw_design: DrawDesign) -> JobContext {
        let processors = thread::available_parallelism().map_or(1, usize::from);
        // One processor is left to the window.
        let threads = (processors - 1).clamp(1, MOST_ENGINE_THREADS);
        let engine = Engine::new(seed, Resources { threads, ..Resources::default() });
        JobContext { dirs, draw_design, engine: Mutex::new(engine) }
    }

    pub fn history(&self) -> History {
        History::in_folder(&self.dirs.data)
    }

    /// Waits until no other job uses the engine.
    pub fn engine(&self) -> MutexGuard<'_, Engine> {
        self.engine.lock().unwrap_or_else(|poisoned| {
            // A search that has panicked may have left its tables half written.
            self.engine.clear_poison();
            let mut engine = poisoned.into_inner();
            engine.forget();
            engine
        })
    }
}
