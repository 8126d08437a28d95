//! The rainbow: who may pick, and what follows a game.

use super::clock::{Alarm, SIGN_UP_TIME};
use super::{Announcement, Colour, Phase, Refusal, SeatedPlayer, Table, VisitorId};
use crate::level::Level;
use crate::rules::PerSide;
use crate::series::Identity;

impl Table {
    pub(super) fn pick(&mut self, seated: SeatedPlayer) -> Result<(), Refusal> {
        match self.state.phase {
            Phase::Playing => return Err(Refusal::SeatsTaken),
            Phase::Reserved(winner) if seated.visitor != Some(winner) => return Err(Refusal::NotYourPick),
            _ if !self.state.is_free(seated.colour) => return Err(Refusal::ColourTaken),
            _ => self.seat(seated),
        }
        Ok(())
    }

    pub(super) fn seat_computer(&mut self, asked_by: VisitorId, level: Level) -> Result<(), Refusal> {
        let colour = match &self.state.phase {
            Phase::Playing | Phase::Waiting(SeatedPlayer { visitor: None, .. }) => return Err(Refusal::SeatsTaken),
            _ if self.state.first_in_line().is_some_and(|first| first != asked_by) => return Err(Refusal::NotYourPick),
            Phase::Waiting(first) => first.colour.rival(),
            Phase::Open | Phase::Reserved(_) => Colour::Blue,
        };
        self.seat(SeatedPlayer { visitor: None, identity: Identity::Computer(level), colour });
        Ok(())
    }

    /// Anybody may send a waiting computer away.
    pub(super) fn vacate(&mut self, asked_by: VisitorId) -> Result<(), Refusal> {
        if self.state.phase == Phase::Open || self.state.first_in_line().is_some_and(|first| first != asked_by) {
            return Err(Refusal::NotSeated);
        }
        self.reset();
        Ok(())
    }

    /// The sign-up does not wait for somebody who is gone.
    pub(super) fn withdraw(&mut self, id: VisitorId) {
        if self.state.first_in_line() == Some(id) {
            self.reset();
        }
    }

    pub(super) fn reset(&mut self) {
        self.reopen(None);
        self.announce(Announcement::Reset);
    }

    /// Brings the rainbow back. The computer makes its first pick at once.
    pub(super) fn reopen(&mut self, winner: Option<SeatedPlayer>) {
        self.state.phase = Phase::Open;
        self.clock.clear(Alarm::Warning);
        self.clock.clear(Alarm::Deadline);
        let Some(winner) = winner else { return };
        match winner.visitor {
            None => self.seat(winner),
            Some(id) if self.state.visitor(id).is_some_and(|visitor| !visitor.away) => {
                self.wait_in(Phase::Reserved(id));
                self.announce(Announcement::FirstPick(winner.identity));
            }
            Some(_) => {}
        }
    }

    fn seat(&mut self, seated: SeatedPlayer) {
        self.announce(Announcement::Seated(seated.identity.clone(), seated.colour));
        match self.state.phase.clone() {
            Phase::Waiting(first) => self.begin(PerSide::new(first, seated)),
            _ => self.wait_in(Phase::Waiting(seated)),
        }
    }

    fn wait_in(&mut self, phase: Phase) {
        self.state.phase = phase;
        self.clock.set(Alarm::Deadline, self.now + SIGN_UP_TIME);
    }
}
