//! What jobs share on their threads: the program's folders, its engine, and the ways to draw a design and to load a picture.

use std::sync::{Mutex, MutexGuard};
use std::thread;

use ttt3d_engine::{Engine, Resources};
use ttt3d_skin::DesktopLoader;

use super::dirs::Dirs;
use crate::design::DrawDesign;
use crate::store::history::History;

/// More threads would only heat up a large computer for a game.
const MOST_ENGINE_THREADS: usize = 4;

pub struct JobContext {
    pub dirs: Dirs,
    pub(super) draw_design: DrawDesign,
    pub(super) load_picture: DesktopLoader,
    engine: Mutex<Engine>,
}

impl JobContext {
    pub fn new(dirs: Dirs, seed: u64, draw_design: DrawDesign, load_picture: DesktopLoader) -> JobContext {
        let processors = thread::available_parallelism().map_or(1, usize::from);
        // One processor is left to the window.
        let threads = (processors - 1).clamp(1, MOST_ENGINE_THREADS);
        let engine = Engine::new(seed, Resources { threads, ..Resources::default() });
        JobContext { dirs, draw_design, load_picture, engine: Mutex::new(engine) }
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
