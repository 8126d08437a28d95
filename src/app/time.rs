//! The time, as it is passed in with every input.

use std::time::Instant;

use crate::store::history::statistics::DAY;

#[derive(Clone, Copy, Debug)]
pub struct Time {
    pub instant: Instant,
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
