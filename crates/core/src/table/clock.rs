//! The table's deadlines. It never reads the time itself.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::visitor::VisitorId;

/// The time for taking the second seat, and for the winner's first pick.
pub const SIGN_UP_TIME: Duration = Duration::from_secs(30);
pub const TURN_TIME: Duration = Duration::from_secs(180);
/// A player is warned when so much of a turn is left.
pub const WARNING_TIME: Duration = Duration::from_secs(30);
/// Once a player has been away for so long, their opponent may end the game without a result.
pub const WAITING_TIME: Duration = Duration::from_secs(60);
/// Nobody has less time after an interruption, since it takes some seconds to find out who is still there.
const SHORTEST_REMAINDER: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alarm {
    Warning,
    /// The end of the sign-up or of the turn.
    Deadline,
    Absence(VisitorId),
}

impl Alarm {
    fn stops_in_a_pause(self) -> bool {
        matches!(self, Alarm::Warning | Alarm::Deadline)
    }
}

#[derive(Default)]
pub struct Deadlines {
    alarms: BTreeMap<Alarm, Instant>,
    paused_at: Option<Instant>,
}

impl Deadlines {
    pub fn set(&mut self, alarm: Alarm, at: Instant) {
        self.alarms.insert(alarm, at);
    }

    pub fn clear(&mut self, alarm: Alarm) {
        self.alarms.remove(&alarm);
    }

    pub fn start_countdown(&mut self, time: Duration, now: Instant) {
        self.set(Alarm::Deadline, self.countdown_time(now) + time);
    }

    /// Sets no warning if no more than [`WARNING_TIME`] is left anyway.
    pub fn warn_before_deadline(&mut self, now: Instant) {
        if let Some(remaining) = self.remaining(now)
            && remaining > WARNING_TIME
        {
            self.set(Alarm::Warning, self.countdown_time(now) + remaining - WARNING_TIME);
        }
    }

    pub fn stop_countdown(&mut self) {
        self.alarms.retain(|alarm, _| !alarm.stops_in_a_pause());
    }

    pub fn remaining(&self, now: Instant) -> Option<Duration> {
        let deadline = self.alarms.get(&Alarm::Deadline)?;
        Some(deadline.saturating_duration_since(self.countdown_time(now)))
    }

    pub fn deadline(&self) -> Option<Instant> {
        if self.is_paused() { None } else { self.alarms.get(&Alarm::Deadline).copied() }
    }

    pub fn earliest(&self) -> Option<(Alarm, Instant)> {
        let is_stopped = |alarm: &Alarm| self.is_paused() && alarm.stops_in_a_pause();
        let running = self.alarms.iter().filter(|(alarm, _)| !is_stopped(alarm));
        running.map(|(&alarm, &at)| (alarm, at)).min_by_key(|&(_, at)| at)
    }

    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    pub fn pause(&mut self, now: Instant) {
        self.paused_at.get_or_insert(now);
    }

    pub fn resume(&mut self, now: Instant) {
        let Some(paused_at) = self.paused_at.take() else { return };
        for (alarm, at) in &mut self.alarms {
            if alarm.stops_in_a_pause() {
                *at += now - paused_at;
            }
        }
    }

    /// Moves the alarms as if the last `length` before `now` had not passed.
    pub fn postpone(&mut self, length: Duration, now: Instant) {
        self.paused_at = self.paused_at.map(|paused_at| now.min(paused_at + length));
        let earliest_deadline = self.countdown_time(now) + SHORTEST_REMAINDER;
        for (alarm, at) in &mut self.alarms {
            *at = match alarm {
                Alarm::Warning | Alarm::Absence(_) => *at + length,
                Alarm::Deadline => earliest_deadline.max(*at + length),
            };
        }
    }

    /// The time as the countdown sees it, which stands still during a pause.
    fn countdown_time(&self, now: Instant) -> Instant {
        self.paused_at.unwrap_or(now)
    }
}
