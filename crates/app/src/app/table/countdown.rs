//! The table's clocks as they are shown, from one update to the next.

use std::time::{Duration, Instant};

use ttt3d_core::rules::{PerSide, Side};
use ttt3d_core::table::legacy;
use ttt3d_core::table::message::Update;

#[derive(Clone, Copy, Default)]
pub struct Countdown {
    /// Nothing while no clock runs.
    deadline: Option<Instant>,
    clocks: Option<PerSide<Duration>>,
    to_move: Option<Side>,
}

impl Countdown {
    pub fn of(update: &Update, now: Instant) -> Countdown {
        let to_move = update.state.round_in_play().and_then(|round| round.record.side_to_move());
        Countdown {
            deadline: update.remaining().map(|time| now + time),
            clocks: update.clocks().or(legacy::clocks_at_host(&update.state)),
            to_move,
        }
    }

    pub fn seconds_left(&self, now: Instant) -> Option<u64> {
        Some(whole_seconds(self.deadline?.saturating_duration_since(now)))
    }

    pub fn seconds_of(&self, side: Side, now: Instant) -> Option<u64> {
        let running = self.seconds_left(now).filter(|_| self.to_move == Some(side));
        running.or(self.clocks.map(|clocks| whole_seconds(clocks[side])))
    }

    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        Some(self.deadline? - Duration::from_secs(self.seconds_left(now)?.checked_sub(1)?))
    }
}

/// Rounded up, so that a countdown reaches nought at the deadline.
fn whole_seconds(time: Duration) -> u64 {
    time.as_nanos().div_ceil(1_000_000_000) as u64
}
