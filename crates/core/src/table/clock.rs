//! The table's deadlines. It never reads the time itself.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::visitor::VisitorId;

/// For taking the second seat, and for the winner's first pick.
pub const SIGN_UP_TIME: Duration = Duration::from_secs(30);
pub const TURN_TIME: Duration = Duration::from_secs(180);
/// A player is warned when so much of a turn is left.
pub const WARNING_TIME: Duration = Duration::from_secs(30);
/// For coming back after a lost connection.
pub const RETURN_TIME: Duration = Duration::from_secs(20);
/// Nobody has less after an interruption, since it takes some seconds to find out who is still there.
const SHORTEST_REMAINDER: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alarm {
    Warning,
    /// Of the sign-up or of the turn.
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
        self.set(Alarm::Deadline, self.paused_at.unwrap_or(now) + time);
    }

    /// Unless there is no more time than that anyway.
    pub fn warn_before_deadline(&mut self, now: Instant) {
        if let Some(time) = self.remaining(now).filter(|&time| time > WARNING_TIME) {
            self.set(Alarm::Warning, self.paused_at.unwrap_or(now) + time - WARNING_TIME);
        }
    }

    pub fn stop_countdown(&mut self) {
        self.alarms.retain(|alarm, _| !alarm.stops_in_a_pause());
    }

    pub fn remaining(&self, now: Instant) -> Option<Duration> {
        Some(self.alarms.get(&Alarm::Deadline)?.saturating_duration_since(self.paused_at.unwrap_or(now)))
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.alarms.get(&Alarm::Deadline).copied().filter(|_| !self.is_paused())
    }

    pub fn earliest(&self) -> Option<(Alarm, Instant)> {
        let running = self.alarms.iter().filter(|(alarm, _)| !(self.is_paused() && alarm.stops_in_a_pause()));
        running.map(|(&alarm, &at)| (alarm, at)).min_by_key(|&(_, at)| at)
    }

    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    pub fn pause(&mut self, now: Instant) {
        self.paused_at.get_or_insert(now);
    }

    pub fn resume(&mut self, now: Instant) {
        if let Some(since) = self.paused_at.take() {
            self.alarms.iter_mut().filter(|(alarm, _)| alarm.stops_in_a_pause()).for_each(|(_, at)| *at += now - since);
        }
    }

    /// As if the last `length` before `now` had not passed.
    pub fn postpone(&mut self, length: Duration, now: Instant) {
        self.paused_at = self.paused_at.map(|since| now.min(since + length));
        let earliest = self.paused_at.unwrap_or(now) + SHORTEST_REMAINDER;
        for (alarm, at) in &mut self.alarms {
            *at = match alarm {
                Alarm::Warning => *at + length,
                Alarm::Deadline => earliest.max(*at + length),
                Alarm::Absence(_) => now + RETURN_TIME,
            };
        }
    }
}
