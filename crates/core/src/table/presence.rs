//! Who is there: arriving, leaving, a lost connection, and a table that has itself stood still.
//!
//! A lost connection is not leaving. Whoever has a seat keeps it while they are away, and their clock runs on.

use std::time::Duration;

use super::clock::{Alarm, WAITING_TIME};
use super::{Announcement, MAX_VISITORS, Phase, Refusal, Table, Visitor, VisitorId};
use crate::series::{Cause, tidy_name};

/// A connection that is found lost so soon after an interruption was lost to it.
const LOSS_AFTER_INTERRUPTION: Duration = Duration::from_secs(15);

impl Table {
    pub(super) fn admit(&mut self, id: VisitorId, name: &str, is_legacy: bool) {
        if self.state.visitor(id).is_some() {
            self.set_away(id, false);
        } else if self.state.visitors.len() < MAX_VISITORS {
            let identity = self.state.free_identity(id, name);
            self.announce(Announcement::Arrived(identity.clone()));
            self.state.visitors.push(Visitor { id, identity, away: false, is_overdue: false, is_legacy });
            if self.clock.deadline().is_none() {
                self.start_sign_up_countdown();
            }
        }
    }

    pub(super) fn rename(&mut self, id: VisitorId, name: &str) {
        if self.state.is_player(id) || tidy_name(name).is_empty() {
            return;
        }
        let identity = self.state.free_identity(id, name);
        if let Phase::Waiting(first) = &mut self.state.phase
            && first.visitor == Some(id)
        {
            first.identity = identity.clone();
        }
        if let Some(visitor) = self.visitor_mut(id) {
            visitor.identity = identity;
        }
    }

    /// A player who leaves forfeits at once.
    pub(super) fn leave(&mut self, id: VisitorId) {
        if self.state.is_player(id) && self.state.may_be_forfeited() {
            self.take_off_the_list(id);
            self.forfeit(id, Cause::Left).expect("a player has a seat");
        } else {
            self.remove(id);
        }
    }

    /// A game that the visitor plays ends without a result.
    pub(super) fn remove(&mut self, id: VisitorId) {
        let is_player = self.state.is_player(id);
        self.announce_of(id, Announcement::Left);
        self.take_off_the_list(id);
        self.withdraw(id);
        if is_player {
            self.void();
        }
    }

    /// Somebody who is away is on the list only for as long as they have a seat. They can return all the same.
    pub(super) fn remove_absent_onlookers(&mut self) {
        let is_absent_onlooker = |visitor: &&Visitor| visitor.away && !self.state.has_seat(visitor.id);
        let absent: Vec<_> = self.state.visitors.iter().filter(is_absent_onlooker).map(|visitor| visitor.id).collect();
        for id in absent {
            self.remove(id);
        }
    }

    pub(super) fn set_away(&mut self, id: VisitorId, away: bool) {
        let Some(visitor) = self.visitor_mut(id) else { return };
        if visitor.away == away {
            return;
        }
        visitor.away = away;
        visitor.is_overdue = false;
        // During an interruption, each of a guest's retries leaves a connection behind. Those are not announced.
        if self.state.has_seat(id) && !self.was_just_interrupted() {
            self.announce_of(id, if away { Announcement::Dropped } else { Announcement::Returned });
        }
        if away {
            self.clock.set(Alarm::Absence(id), self.now + WAITING_TIME);
        } else {
            self.clock.clear(Alarm::Absence(id));
        }
        self.pause_for_the_excused();
    }

    pub(super) fn mark_overdue(&mut self, id: VisitorId) {
        if let Some(visitor) = self.visitor_mut(id) {
            visitor.is_overdue = true;
        }
    }

    pub(super) fn call_off(&mut self, id: VisitorId) -> Result<(), Refusal> {
        if !self.state.may_call_off(id) {
            return Err(Refusal::NotSeated);
        }
        self.void();
        Ok(())
    }

    pub(super) fn note_interruption(&mut self, length: Duration) {
        self.clock.postpone(length, self.now);
        self.interrupted_at = Some(self.now);
        self.pause_for_the_excused();
        if self.state.phase == Phase::Playing {
            self.announce(Announcement::Interrupted);
        }
    }

    /// The game's clock stands for as long as a player is away because the table itself was.
    fn pause_for_the_excused(&mut self) {
        if !self.state.any_player(|player| player.away) && !self.state.is_paused {
            self.clock.resume(self.now);
        } else if self.was_just_interrupted() {
            self.clock.pause(self.now);
        }
    }

    fn was_just_interrupted(&self) -> bool {
        self.interrupted_at.is_some_and(|at| self.now < at + LOSS_AFTER_INTERRUPTION)
    }

    fn take_off_the_list(&mut self, id: VisitorId) {
        self.clock.clear(Alarm::Absence(id));
        self.state.visitors.retain(|visitor| visitor.id != id);
    }

    fn visitor_mut(&mut self, id: VisitorId) -> Option<&mut Visitor> {
        self.state.visitors.iter_mut().find(|visitor| visitor.id == id)
    }
}
