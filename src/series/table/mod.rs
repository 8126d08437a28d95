//! The Tic⁴ table: visitors, sign-up, games and deadlines.
//!
//! Like the series, it is a state machine. Every event comes with the time.

mod check;
mod clock;
mod event;
mod play;
mod sign_up;
mod state;

use std::time::Instant;

pub use clock::{RETURN_TIME, SIGN_UP_TIME, TURN_TIME, WARNING_TIME};
pub use event::{Announcement, Effect, Event, Intent, Refusal};
pub use state::{Colour, MAX_VISITORS, Phase, Round, SeatedPlayer, TableState, Visitor, VisitorId};

use super::{Cause, Forfeit, Identity};
use crate::rules::Size;
use clock::{Alarm, Clock};

pub struct Table {
    state: TableState,
    clock: Clock,
    /// When what is being handled happened. For an alarm, that is the time it was set for.
    now: Instant,
    effects: Vec<Effect>,
}

impl Table {
    pub fn new(size: Size, now: Instant) -> Table {
        Table { state: TableState::new(size), clock: Clock::default(), now, effects: Vec::new() }
    }

    pub fn state(&self) -> &TableState {
        &self.state
    }

    /// Of the sign-up or of the turn.
    pub fn deadline(&self) -> Option<Instant> {
        self.clock.time_of(Alarm::Deadline)
    }

    /// When [`Event::Tick`] will next change something.
    pub fn next_alarm(&self) -> Option<Instant> {
        self.clock.earliest().map(|(_, at)| at)
    }

    /// Deadlines that have passed take effect first, so a late tick gives nobody more time.
    pub fn handle(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        while let Some((alarm, at)) = self.clock.earliest().filter(|&(_, at)| at <= now) {
            self.clock.clear(alarm);
            self.now = at;
            self.handle_alarm(alarm);
        }
        self.now = now;
        match event {
            Event::Arrive(id, name) => self.admit(id, &name),
            Event::Leave(id) => self.remove(id, Cause::Left),
            Event::Drop(id) => self.set_away(id, true),
            Event::Return(id) => self.set_away(id, false),
            Event::Intend(id, intent) => {
                let refusal = self.handle_intent(id, intent).err();
                self.effects.extend(refusal.map(|refusal| Effect::Refuse(id, refusal)));
            }
            Event::Answer(cell) if self.state.computer_to_move().is_some() => drop(self.place(cell)),
            Event::Assist => self.mark_assisted(),
            Event::Answer(_) | Event::Tick => {}
        }
        std::mem::take(&mut self.effects)
    }

    fn handle_intent(&mut self, id: VisitorId, intent: Intent) -> Result<(), Refusal> {
        let identity = self.identity_of(id).ok_or(Refusal::NotSeated)?;
        match intent {
            Intent::Pick(colour) => self.pick(SeatedPlayer { visitor: Some(id), identity, colour }),
            Intent::SeatComputer(level) => self.seat_computer(id, level),
            Intent::Play(cell) => self.check_turn(id).and_then(|()| self.place(cell)),
            Intent::TurnPlanes => self.check_turn(id).map(|()| self.state.planes = self.state.planes.next()),
            Intent::Quit if self.state.phase == Phase::Playing => self.forfeit(id, Cause::Quit),
            Intent::Quit => self.vacate(id),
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

    fn admit(&mut self, id: VisitorId, name: &str) {
        if self.state.visitor(id).is_none() && self.state.visitors.len() < MAX_VISITORS {
            let identity = self.state.free_identity(name);
            self.announce(Announcement::Arrived(identity.clone()));
            self.state.visitors.push(Visitor { id, identity, away: false });
        }
    }

    fn remove(&mut self, id: VisitorId, cause: Cause) {
        let Some(identity) = self.identity_of(id) else { return };
        self.clock.clear(Alarm::Absence(id));
        self.state.visitors.retain(|visitor| visitor.id != id);
        if self.forfeit(id, cause).is_err() {
            self.announce(Announcement::Left(identity));
            self.withdraw(id);
        }
    }

    fn set_away(&mut self, id: VisitorId, away: bool) {
        let Some(visitor) = self.state.visitors.iter_mut().find(|it| it.id == id && it.away != away) else { return };
        visitor.away = away;
        let identity = visitor.identity.clone();
        if away {
            self.clock.set(Alarm::Absence(id), self.now + RETURN_TIME);
            self.announce(Announcement::Dropped(identity));
            self.withdraw(id);
        } else {
            self.clock.clear(Alarm::Absence(id));
            self.announce(Announcement::Returned(identity));
        }
    }

    fn identity_of(&self, id: VisitorId) -> Option<Identity> {
        self.state.visitor(id).map(|visitor| visitor.identity.clone())
    }

    fn announce(&mut self, announcement: Announcement) {
        self.effects.push(Effect::Announce(announcement));
    }
}

#[cfg(test)]
mod tests;
