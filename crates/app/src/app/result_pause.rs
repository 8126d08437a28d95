//! The moment after a game's end, in which the winning line blinks and a click does not lead on.

use std::time::{Duration, Instant};

use ttt3d_core::rules::{CellSet, Position};

use crate::scene::Blink;

/// The click that was meant as the next move must not clear a result away unseen.
pub const SHORTEST_RESULT_TIME: Duration = Duration::from_millis(1500);

pub struct ResultPause {
    pub position: Position,
    blink: Option<Blink>,
    next_phase: Instant,
    until: Instant,
}

impl ResultPause {
    /// There is no pause where nothing blinks and no click would lead on.
    pub fn begin(position: Position, blinks: bool, proceeds: bool, now: Instant) -> Option<ResultPause> {
        let blink = if blinks { Blink::for_end_of(&position) } else { None };
        if blink.is_none() && !proceeds {
            return None;
        }
        let until = if proceeds { now + SHORTEST_RESULT_TIME } else { now };
        Some(ResultPause { position, blink, next_phase: now + Blink::PHASE, until })
    }

    /// Gives the pieces that are in the dark phase of a blink.
    pub fn hidden(&self) -> CellSet {
        self.blink.map(Blink::hidden).unwrap_or_default()
    }

    pub fn tick(&mut self, now: Instant) {
        if self.next_phase <= now {
            self.blink = self.blink.and_then(Blink::next);
            self.next_phase = now + Blink::PHASE;
        }
    }

    pub fn is_over(&self, now: Instant) -> bool {
        self.blink.is_none() && self.until <= now
    }

    pub fn next_change(&self) -> Instant {
        if self.blink.is_some() { self.next_phase } else { self.until }
    }
}
