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
mod visitor;

use std::time::{Duration, Instant};

use clock::{Alarm, Deadlines};
pub use clock::{RETURN_TIME, SIGN_UP_TIME, TURN_TIME, WARNING_TIME};
pub use event::{Announcement, Intent, Refusal, TableEffect, TableEvent};
pub use options::{MatchRules, NextStarter, TableOptions, TimeControl};
pub use round::{MatchScore, Round};
pub use state::{MAX_VISITORS, Offer, OfferKind, Phase, TableState};
pub use visitor::{Colour, SeatedPlayer, Visitor, VisitorId};

use crate::rules::PerSide;
use crate::series::{Cause, Forfeit, Identity};

pub struct Table {
    state: TableState,
    clock: Deadlines,
    /// What each side has for its next turn, or had at the start of this one.
    allowances: Option<PerSide<Duration>>,
    /// When the last interruption ended.
    interrupted: Option<Instant>,
    /// When what is being handled happened. For an alarm, that is the time it was set for.
    now: Instant,
    effects: Vec<TableEffect>,
}

impl Table {
    pub fn new(TableOptions { size, rules }: TableOptions, now: Instant) -> Table {
        let (clock, allowances, interrupted, effects) = Default::default();
        let state = TableState { rules: Some(rules), ..TableState::new(size) };
        Table { state, clock, allowances, interrupted, now, effects }
    }

    pub fn state(&self) -> &TableState {
        &self.state
    }

    /// Of the sign-up or of the turn.
    pub fn deadline(&self) -> Option<Instant> {
        self.clock.deadline()
    }

    /// When [`Event::Tick`] will next change something.
    pub fn next_alarm(&self) -> Option<Instant> {
        self.clock.earliest().map(|(_, at)| at)
    }

    /// Deadlines that have passed take effect first, so a late tick gives nobody more time.
    pub fn handle(&mut self, event: TableEvent, now: Instant) -> Vec<TableEffect> {
        if let TableEvent::Interrupted(length) = event {
            self.now = now;
            self.note_interruption(length);
        }
        while let Some((alarm, at)) = self.clock.earliest().filter(|&(_, at)| at <= now) {
            self.clock.clear(alarm);
            self.now = at;
            self.handle_alarm(alarm);
            self.drop_stale_offer();
        }
        self.now = now;
        match event {
            TableEvent::Arrive(id, name) => self.admit(id, &name, false),
            TableEvent::ArriveLegacy(id, name) => self.admit(id, &name, true),
            TableEvent::Leave(id) => self.remove(id, Cause::Left),
            TableEvent::Drop(id) => self.set_away(id, true),
            TableEvent::Return(id) => self.set_away(id, false),
            TableEvent::Intend(id, intent) => {
                let refusal = self.handle_intent(id, intent).err();
                self.effects.extend(refusal.map(|refusal| TableEffect::Refuse(id, refusal)));
            }
            TableEvent::Answer(cell) if self.state.computer_to_move().is_some() => drop(self.place(cell)),
            TableEvent::Assist => self.mark_assisted(),
            TableEvent::Configure(TableOptions { size, rules }) if self.state.phase != Phase::Playing => {
                self.state.rules = Some(rules);
                self.state.size = if self.state.may_resize() { size } else { self.state.size };
            }
            TableEvent::Answer(_) | TableEvent::Configure(_) | TableEvent::Interrupted(_) | TableEvent::Tick => {}
        }
        self.drop_stale_offer();
        std::mem::take(&mut self.effects)
    }

    fn handle_intent(&mut self, id: VisitorId, intent: Intent) -> Result<(), Refusal> {
        let identity = self.identity_of(id).ok_or(Refusal::NotSeated)?;
        match intent {
            Intent::Pick(colour) => self.pick(SeatedPlayer { visitor: Some(id), identity, colour }),
            Intent::PlayBoth => self.seat_twice(id),
            Intent::SeatComputer(level) => self.seat_computer(id, level),
            Intent::Play(cell) => self.check_turn(id).and_then(|()| self.place(cell)),
            Intent::TurnPlanes => self.check_turn(id).map(|()| self.state.planes = self.state.planes.next()),
            Intent::Quit if self.state.phase == Phase::Playing => self.forfeit(id, Cause::Quit),
            Intent::Quit => self.vacate(id),
            Intent::Offer(kind) => self.make_offer(Offer { by: id, kind }),
            Intent::Agree => self.agree(id),
            Intent::Decline => self.decline(id),
        }
    }

    fn handle_alarm(&mut self, alarm: Alarm) {
        let turn = self.state.round_in_play().and_then(|round| Some((round, round.record.side_to_move()?)));
        match (alarm, turn) {
            (Alarm::Absence(id), _) => self.remove(id, Cause::Connection),
            (Alarm::Warning, Some((round, side))) => {
                self.announce(Announcement::TimeIsShort(round.seated(side).identity))
            }
            (Alarm::Deadline, Some((_, loser))) => self.finish(Some(Forfeit { loser, cause: Cause::Time })),
            (Alarm::Deadline | Alarm::Warning, None) => self.reset(),
        }
    }

    fn identity_of(&self, id: VisitorId) -> Option<Identity> {
        self.state.visitor(id).map(|visitor| visitor.identity.clone())
    }

    fn announce_of(&mut self, id: VisitorId, announcement: impl FnOnce(Identity) -> Announcement) {
        self.effects.extend(self.identity_of(id).map(announcement).map(TableEffect::Announce));
    }

    fn announce(&mut self, announcement: Announcement) {
        self.effects.push(TableEffect::Announce(announcement));
    }
}

#[cfg(test)]
pub mod tests;
