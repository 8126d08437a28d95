//! Keeps a guest well below what a host allows, even one that reads some seconds' worth at once.

use std::time::{Duration, Instant};

use ttt3d_core::table::Intent;
use ttt3d_core::table::message::ToHost;

use crate::net::rate_limiter::RateLimiter;

pub struct Throttle {
    all: RateLimiter,
    repeats: RateLimiter,
    last: Option<Intent>,
}

impl Throttle {
    pub fn new(now: Instant) -> Throttle {
        let all = RateLimiter::new(30, Duration::from_millis(100), now);
        Throttle { all, repeats: RateLimiter::new(6, Duration::from_millis(250), now), last: None }
    }

    /// How long the message must wait. Nothing if it comes from a key that is held, and is dropped so that no move queues up behind it.
    pub fn admit(&mut self, message: &ToHost, now: Instant) -> Option<Duration> {
        if let ToHost::Intend { intent } = *message
            && self.last.replace(intent) == Some(intent)
        {
            self.repeats.delay(now).is_zero().then(|| self.repeats.record(now))?;
        }
        let delay = self.all.delay(now);
        self.all.record(now + delay);
        Some(delay)
    }
}
