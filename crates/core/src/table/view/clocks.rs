//! What the clocks show.

use std::time::Duration;

use super::TableView;
use crate::rules::Side;
use crate::table::{Phase, WARNING_TIME};

/// A sign-up's clock becomes urgent when so much time is left.
const URGENT_SIGN_UP: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockView {
    pub seconds: u64,
    /// So little time is left that the clock should catch the eye.
    pub is_urgent: bool,
}

/// What has to be done before the sign-up's deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadlineKind {
    FirstPick,
    SecondSeat,
}

impl TableView<'_> {
    /// Gives the time until the sign-up ends. A game's clocks are on the players' cards.
    pub fn sign_up_clock(&self) -> Option<ClockView> {
        if !self.shows_rainbow() {
            return None;
        }
        let seconds = self.countdown.seconds_left(self.now)?;
        Some(self.clock_showing(seconds))
    }

    pub fn deadline_kind(&self) -> DeadlineKind {
        match self.state.phase {
            Phase::Reserved(_) => DeadlineKind::FirstPick,
            _ => DeadlineKind::SecondSeat,
        }
    }

    pub(super) fn clock_of(&self, side: Side) -> Option<ClockView> {
        let seconds = self.countdown.seconds_of(side, self.now)?;
        Some(self.clock_showing(seconds))
    }

    fn clock_showing(&self, seconds: u64) -> ClockView {
        ClockView { seconds, is_urgent: seconds <= self.urgent_time().as_secs() }
    }

    /// A clock is urgent once it shows no more than this.
    pub fn urgent_time(&self) -> Duration {
        if self.is_playing() { WARNING_TIME } else { URGENT_SIGN_UP }
    }
}
