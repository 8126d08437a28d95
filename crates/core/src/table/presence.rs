//! Who is there: arriving, leaving, a lost connection, and a table that has itself stood still.

use std::time::Duration;

use super::clock::{Alarm, RETURN_TIME};
use super::{Announcement, MAX_VISITORS, Phase, Table, Visitor, VisitorId};
use crate::series::Cause;

/// A connection that is found lost so soon after an interruption was lost to it.
const LOSS_AFTER_INTERRUPTION: Duration = Duration::from_secs(15);

impl Table {
    pub(super) fn admit(&mut self, id: VisitorId, name: &str, is_legacy: bool) {
        if self.state.visitor(id).is_none() && self.state.visitors.len() < MAX_VISITORS {
            let identity = self.state.free_identity(name);
            self.announce(Announcement::Arrived(identity.clone()));
            self.state.visitors.push(Visitor { id, identity, away: false, is_legacy });
        }
    }

    /// A player who goes forfeits the game, with two exceptions that make it void. Nobody wins because the table
    /// itself was interrupted, and nobody wins while they are away too and might never hear of it.
    pub(super) fn remove(&mut self, id: VisitorId, cause: Cause) {
        let Some(identity) = self.identity_of(id) else { return };
        let is_playing = self.state.any_player(|player| player.id == id);
        let is_excused = cause == Cause::Connection && self.clock.is_paused();
        let is_opponent_away = self.state.any_player(|player| player.id != id && player.away);
        let is_void = is_playing && (is_excused || is_opponent_away);
        self.clock.clear(Alarm::Absence(id));
        self.state.visitors.retain(|visitor| visitor.id != id);

        if is_playing && !is_void {
            self.forfeit(id, cause).expect("a player has a seat");
            return;
        }
        self.announce(Announcement::Left(identity));
        self.withdraw(id);
        if is_void {
            self.void();
        }
    }

    pub(super) fn set_away(&mut self, id: VisitorId, away: bool) {
        let Some(visitor) = self.state.visitors.iter_mut().find(|visitor| visitor.id == id) else { return };
        if visitor.away == away {
            return;
        }
        visitor.away = away;
        // During an interruption, each of a guest's retries leaves a connection behind. Those are not announced.
        if !self.was_just_interrupted() {
            self.announce_of(id, if away { Announcement::Dropped } else { Announcement::Returned });
        }
        if away {
            self.clock.set(Alarm::Absence(id), self.now + RETURN_TIME);
            self.withdraw(id);
        } else {
            self.clock.clear(Alarm::Absence(id));
        }
        self.pause_for_the_excused();
    }

    pub(super) fn note_interruption(&mut self, length: Duration) {
        self.clock.postpone(length, self.now);
        self.interrupted_at = Some(self.now);
        self.pause_for_the_excused();
        if self.state.phase == Phase::Playing {
            self.announce(Announcement::Interrupted);
        }
    }

    /// The game's clock stands for as long as a player is away through no fault of their own.
    fn pause_for_the_excused(&mut self) {
        if !self.state.any_player(|player| player.away) {
            self.clock.resume(self.now);
        } else if self.was_just_interrupted() {
            self.clock.pause(self.now);
        }
    }

    fn was_just_interrupted(&self) -> bool {
        self.interrupted_at.is_some_and(|at| self.now < at + LOSS_AFTER_INTERRUPTION)
    }
}
