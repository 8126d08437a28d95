//! The Tic⁴ table: visitors, sign-up, games and deadlines.
//!
//! Like the series, it is a state machine. Every event comes with the time.

mod check;
mod clock;
mod event;
pub mod legacy;
pub mod message;
mod offers;
mod options;
mod play;
mod presence;
mod round;
#[cfg(any(test, feature = "samples"))]
pub mod samples;
mod sign_up;
mod state;
pub mod view;
mod visitor;

use std::time::{Duration, Instant};

use clock::{Alarm, Deadlines};
pub use clock::{SIGN_UP_TIME, TURN_TIME, WAITING_TIME, WARNING_TIME};
pub use event::{Announcement, Intent, Refusal, TableEffect, TableEvent};
pub use options::{MatchRules, NextStarter, TableOptions, TimeControl};
pub use round::{MatchScore, Round};
pub use state::{MAX_VISITORS, Offer, OfferKind, Phase, TableState, TurnNumber};
pub use visitor::{Colour, SeatedPlayer, Visitor, VisitorId};

use crate::rules::PerSide;
use crate::series::{Cause, Forfeit, Identity};

pub struct Table {
    state: TableState,
    clock: Deadlines,
    /// What the clocks showed at the start of each turn of the game in play, this one included.
    turn_times: Vec<PerSide<Duration>>,
    /// When the last interruption ended.
    interrupted_at: Option<Instant>,
    /// The time of the event that is being handled. For an alarm, that is the time it was set for.
    now: Instant,
    effects: Vec<TableEffect>,
}

impl Table {
    pub fn new(TableOptions { size, rules }: TableOptions, now: Instant) -> Table {
        Table {
            state: TableState { rules: Some(rules), ..TableState::new(size) },
            clock: Deadlines::default(),
            turn_times: Vec::new(),
            interrupted_at: None,
            now,
            effects: Vec::new(),
        }
    }

    /// Sets a table up as it once was. A game in play waits, paused, with these times on its clocks.
    pub fn restore(state: TableState, times: Option<PerSide<Duration>>, now: Instant) -> Table {
        let mut table = Table { state, ..Table::new(TableOptions::default(), now) };
        if table.state.phase == Phase::Playing {
            table.run_clocks(times);
            table.set_paused(true);
        }
        table
    }

    pub fn state(&self) -> &TableState {
        &self.state
    }

    /// When the sign-up or the turn ends.
    pub fn deadline(&self) -> Option<Instant> {
        self.clock.deadline()
    }

    /// When [`TableEvent::Tick`] will next change something.
    pub fn next_alarm(&self) -> Option<Instant> {
        self.clock.earliest().map(|(_, at)| at)
    }

    /// Deadlines that have passed take effect first, so a late tick gives nobody more time.
    pub fn handle(&mut self, event: TableEvent, now: Instant) -> Vec<TableEffect> {
        // An interruption postpones the alarms, so it is noted before they ring.
        if let TableEvent::Interrupted(length) = event {
            self.now = now;
            self.note_interruption(length);
        }
        self.handle_alarms_until(now);
        self.now = now;
        self.handle_event(event);
        self.tidy_up();
        std::mem::take(&mut self.effects)
    }

    fn tidy_up(&mut self) {
        self.remove_absent_onlookers();
        self.drop_stale_offer();
    }

    fn handle_event(&mut self, event: TableEvent) {
        match event {
            TableEvent::Arrive(id, name) => self.admit(id, &name, false),
            TableEvent::ArriveLegacy(id, name) => self.admit(id, &name, true),
            TableEvent::Leave(id) => self.leave(id),
            TableEvent::SendAway(id) => self.remove(id),
            TableEvent::Drop(id) => self.set_away(id, true),
            TableEvent::Rename(id, name) => self.rename(id, &name),
            TableEvent::Intend(id, intent) => {
                if let Err(refusal) = self.handle_intent(id, intent) {
                    self.effects.push(TableEffect::Refuse(id, refusal));
                }
            }
            TableEvent::Answer(cell) => {
                if self.state.computer_to_move().is_some() {
                    // The computer is no visitor, so there is nobody to send a refusal to.
                    let _ = self.place(cell);
                }
            }
            TableEvent::Assist => self.mark_assisted(),
            TableEvent::Configure(options) => self.configure(options),
            TableEvent::Pause(is_paused) => self.set_paused(is_paused),
            TableEvent::Interrupted(_) | TableEvent::Tick => {}
        }
    }

    fn configure(&mut self, options: TableOptions) {
        if self.state.phase == Phase::Playing {
            return;
        }
        self.state.rules = Some(options.rules);
        if self.state.may_resize() {
            self.state.size = options.size;
        }
    }

    fn handle_intent(&mut self, id: VisitorId, intent: Intent) -> Result<(), Refusal> {
        let identity = self.identity_of(id).ok_or(Refusal::NotSeated)?;
        match intent {
            Intent::Pick(colour) => self.pick(SeatedPlayer { visitor: Some(id), identity, colour }),
            Intent::PlayBoth => self.seat_twice(id),
            Intent::SeatComputer(level) => self.seat_computer(id, level),
            Intent::Play(cell) => {
                self.check_turn(id)?;
                self.place(cell)
            }
            Intent::TurnPlanes => {
                self.check_turn(id)?;
                self.state.planes = self.state.planes.next();
                Ok(())
            }
            Intent::Quit if self.state.phase == Phase::Playing => self.forfeit(id, Cause::Quit),
            Intent::Quit => self.vacate(id),
            Intent::Offer(kind) => self.make_offer(Offer { by: id, kind }),
            Intent::Agree => self.agree(id),
            Intent::Decline => self.decline(id),
            Intent::CallOff => self.call_off(id),
        }
    }

    fn handle_alarms_until(&mut self, now: Instant) {
        while let Some((alarm, at)) = self.clock.earliest()
            && at <= now
        {
            self.clock.clear(alarm);
            self.now = at;
            self.handle_alarm(alarm);
            self.tidy_up();
        }
    }

    fn handle_alarm(&mut self, alarm: Alarm) {
        match (alarm, self.state.side_to_move()) {
            (Alarm::Absence(id), _) => self.mark_overdue(id),
            (Alarm::Warning, Some(side)) => {
                if let Some(player) = &self.state.seated_players()[side] {
                    self.announce(Announcement::TimeIsShort(player.identity.clone()));
                }
            }
            (Alarm::Deadline, Some(loser)) => self.finish(Some(Forfeit { loser, cause: Cause::Time })),
            (Alarm::Deadline | Alarm::Warning, None) => self.reset(),
        }
    }

    fn identity_of(&self, id: VisitorId) -> Option<Identity> {
        self.state.visitor(id).map(|visitor| visitor.identity.clone())
    }

    fn announce_of(&mut self, id: VisitorId, announcement: impl FnOnce(Identity) -> Announcement) {
        if let Some(identity) = self.identity_of(id) {
            self.announce(announcement(identity));
        }
    }

    fn announce(&mut self, announcement: Announcement) {
        self.effects.push(TableEffect::Announce(announcement));
    }
}

#[cfg(test)]
mod tests;
