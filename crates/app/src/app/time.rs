//! The time, as it is passed in with every input.

use std::time::{Duration, Instant};

use crate::store::history::statistics::DAY;

#[derive(Clone, Copy, Debug)]
pub struct Time {
    /// It stands still while the computer is suspended.
    pub instant: Instant,
    /// For how long that has been, since the computer started.
    pub suspended: Duration,
    /// Seconds since 1970.
    pub unix: u64,
    /// In seconds.
    pub utc_offset: i64,
}

impl Time {
    /// Counted from 1970, in local time.
    pub fn day(self) -> i64 {
        (self.unix as i64 + self.utc_offset).div_euclid(DAY)
    }
}
