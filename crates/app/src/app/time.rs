//! The time, as it is passed in with every input.

use std::time::{Duration, Instant};

/// A day has so many seconds.
pub const DAY: i64 = 24 * 60 * 60;

#[derive(Clone, Copy, Debug)]
pub struct Time {
    /// This clock stands still while the computer is suspended.
    pub instant: Instant,
    /// How long the computer has been suspended since it started.
    pub suspended: Duration,
    /// Seconds since 1970.
    pub unix: u64,
    /// The seconds by which local time is ahead of UTC.
    pub utc_offset: i64,
}

impl Time {
    /// Gives the number of the day, counted from 1970 in local time.
    pub fn day(self) -> i64 {
        self.local_seconds().div_euclid(DAY)
    }

    pub fn until_midnight(self) -> Duration {
        Duration::from_secs((DAY - self.local_seconds().rem_euclid(DAY)) as u64)
    }

    fn local_seconds(self) -> i64 {
        self.unix as i64 + self.utc_offset
    }
}
