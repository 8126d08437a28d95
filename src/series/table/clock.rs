//! The table's deadlines. It never reads the time itself.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::VisitorId;

/// For taking the second seat, and for the winner's first pick.
pub const SIGN_UP_TIME: Duration = Duration::from_secs(30);
pub const TURN_TIME: Duration = Duration::from_secs(180);
/// A player is warned when so much of a turn is left.
pub const WARNING_TIME: Duration = Duration::from_secs(30);
/// For coming back after a lost connection.
pub const RETURN_TIME: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alarm {
    Warning,
    /// Of the sign-up or of the turn.
    Deadline,
    Absence(VisitorId),
}

#[derive(Default)]
pub struct Clock(BTreeMap<Alarm, Instant>);

impl Clock {
    pub fn set(&mut self, alarm: Alarm, at: Instant) {
        self.0.insert(alarm, at);
    }

    pub fn clear(&mut self, alarm: Alarm) {
        self.0.remove(&alarm);
    }

    pub fn time_of(&self, alarm: Alarm) -> Option<Instant> {
        self.0.get(&alarm).copied()
    }

    pub fn earliest(&self) -> Option<(Alarm, Instant)> {
        self.0.iter().map(|(&alarm, &at)| (alarm, at)).min_by_key(|&(_, at)| at)
    }
}
