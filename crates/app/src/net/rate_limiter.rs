//! A limit on how often something may happen. It never reads the time itself.

use std::time::{Duration, Instant};

/// Allows a burst at once, and then one in every `interval`.
#[derive(Clone, Copy, Debug)]
pub struct RateLimiter {
    interval: Duration,
    burst: u32,
    /// When a whole burst is allowed again.
    idle_at: Instant,
}

impl RateLimiter {
    pub fn new(burst: u32, interval: Duration, now: Instant) -> RateLimiter {
        RateLimiter { interval, burst, idle_at: now }
    }

    /// How long until one more is allowed.
    pub fn delay(&self, now: Instant) -> Duration {
        let until_idle = self.idle_at.saturating_duration_since(now);
        let rest_of_a_burst = self.interval * (self.burst - 1);
        until_idle.saturating_sub(rest_of_a_burst)
    }

    pub fn record(&mut self, now: Instant) {
        self.idle_at = self.idle_at.max(now) + self.interval;
    }

    /// Records one more, if it is allowed now.
    pub fn allow(&mut self, now: Instant) -> bool {
        let is_allowed = self.delay(now).is_zero();
        if is_allowed {
            self.record(now);
        }
        is_allowed
    }

    pub fn is_idle(&self, now: Instant) -> bool {
        self.idle_at <= now
    }
}
