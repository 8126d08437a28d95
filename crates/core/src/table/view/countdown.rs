//! Runs the table's clocks on from one update to the next.

use std::time::{Duration, Instant};

use crate::rules::{PerSide, Side};
use crate::table::legacy;
use crate::table::message::Update;

/// The clocks as the last update has set them. The default has no clocks.
#[derive(Clone, Copy, Default)]
pub struct Countdown {
    /// There is no deadline while no clock runs.
    deadline: Option<Instant>,
    clocks: Option<PerSide<Duration>>,
    to_move: Option<Side>,
}

impl Countdown {
    /// Starts from an update that has arrived `now`.
    pub fn of(update: &Update, now: Instant) -> Countdown {
        Countdown {
            deadline: update.remaining().map(|time| now + time),
            clocks: legacy::clocks_from_any_host(update),
            to_move: update.state.side_to_move(),
        }
    }

    /// Says when the number of seconds that is shown will next change.
    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        let next_number = self.seconds_left(now)?.checked_sub(1)?;
        Some(self.deadline? - Duration::from_secs(next_number))
    }

    pub(super) fn seconds_left(&self, now: Instant) -> Option<u64> {
        let time_left = self.deadline?.saturating_duration_since(now);
        Some(whole_seconds(time_left))
    }

    pub(super) fn seconds_of(&self, side: Side, now: Instant) -> Option<u64> {
        let is_running = self.to_move == Some(side) && self.deadline.is_some();
        if is_running { self.seconds_left(now) } else { Some(whole_seconds(self.clocks?[side])) }
    }
}

/// Rounds up, so that a countdown reaches nought at the deadline.
fn whole_seconds(time: Duration) -> u64 {
    time.as_nanos().div_ceil(Duration::from_secs(1).as_nanos()) as u64
}
