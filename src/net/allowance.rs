//! A limit on how often something may happen. It never reads the time itself.

use std::time::{Duration, Instant};

/// Allows a burst at once, and then one in every `interval`.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    interval: Duration,
    burst: u32,
    whole_at: Instant,
}

impl Allowance {
    pub fn new(burst: u32, interval: Duration, now: Instant) -> Allowance {
        Allowance { interval, burst, whole_at: now }
    }

    /// How long until one more is allowed.
    pub fn wait(&self, now: Instant) -> Duration {
        self.whole_at.saturating_duration_since(now).saturating_sub(self.interval * (self.burst - 1))
    }

    pub fn spend(&mut self, now: Instant) {
        self.whole_at = self.whole_at.max(now) + self.interval;
    }

    pub fn is_whole(&self, now: Instant) -> bool {
        self.whole_at <= now
    }
}
