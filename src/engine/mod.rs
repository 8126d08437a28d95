//! The computer player.

mod board;
mod forcing;
mod levels;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::rules::{Cell, Level, Position};

/// Asks a search to end. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub struct Engine {
    random: Pcg64Mcg,
}

impl Engine {
    pub fn new(seed: u64) -> Engine {
        Engine { random: Pcg64Mcg::seed_from_u64(seed) }
    }

    /// `None` if the game is over.
    pub fn choose(&mut self, position: &Position, level: Level, stop: &Stop) -> Option<Cell> {
        let playing = position.outcome().is_none();
        playing.then(|| levels::choose(board::Board::of(position), level, &mut self.random, stop))
    }
}

#[cfg(test)]
mod tests;
