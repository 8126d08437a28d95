//! Keeps a guest well below what a host allows, even one that reads some seconds' worth at once.

use std::time::{Duration, Instant};

use ttt3d_core::table::Intent;
use ttt3d_core::table::message::ToHost;

use crate::net::rate_limiter::RateLimiter;

const MESSAGE_BURST: u32 = 30;
const MESSAGE_INTERVAL: Duration = Duration::from_millis(100);
const REPEAT_BURST: u32 = 6;
const REPEAT_INTERVAL: Duration = Duration::from_millis(250);

pub struct Throttle {
    all: RateLimiter,
    repeats: RateLimiter,
    last_intent: Option<Intent>,
}

impl Throttle {
    pub fn new(now: Instant) -> Throttle {
        Throttle {
            all: RateLimiter::new(MESSAGE_BURST, MESSAGE_INTERVAL, now),
            repeats: RateLimiter::new(REPEAT_BURST, REPEAT_INTERVAL, now),
            last_intent: None,
        }
    }

    /// Says how long a message must wait.
    /// Gives `None` for a repeat from a held key, which is dropped so that no move queues up behind it.
    pub fn admit(&mut self, message: &ToHost, now: Instant) -> Option<Duration> {
        if let ToHost::Intend { intent } = *message {
            if self.last_intent == Some(intent) && !self.repeats.allow(now) {
                return None;
            }
            self.last_intent = Some(intent);
        }
        let delay = self.all.delay(now);
        self.all.record(now + delay);
        Some(delay)
    }
}
