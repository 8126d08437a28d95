//! The sign-up, where visitors pick colours from the rainbow: who may pick, and what follows a game.

use super::clock::SIGN_UP_TIME;
use super::{Announcement, Colour, Phase, Refusal, SeatedPlayer, Table, VisitorId};
use crate::level::Level;
use crate::rules::PerSide;
use crate::series::Identity;

impl Table {
    pub(super) fn pick(&mut self, seated: SeatedPlayer) -> Result<(), Refusal> {
        if self.state.phase == Phase::Playing {
            return Err(Refusal::SeatsTaken);
        }
        if matches!(self.state.phase, Phase::Reserved(first) if seated.visitor != Some(first)) {
            return Err(Refusal::NotYourPick);
        }
        if !self.state.is_free(seated.colour) {
            return Err(Refusal::ColourTaken);
        }
        let changes_colour = matches!(&self.state.phase, Phase::Waiting(first) if first.visitor == seated.visitor);
        if changes_colour {
            self.announce(Announcement::Seated(seated.identity.clone(), seated.colour));
            self.state.phase = Phase::Waiting(seated);
        } else {
            self.seat(seated);
        }
        Ok(())
    }

    pub(super) fn seat_twice(&mut self, id: VisitorId) -> Result<(), Refusal> {
        let Phase::Waiting(first) = self.state.phase.clone() else { return Err(Refusal::NotSeated) };
        if first.visitor != Some(id) {
            return Err(Refusal::NotSeated);
        }
        self.seat(SeatedPlayer { colour: first.colour.rival(), ..first });
        Ok(())
    }

    pub(super) fn seat_computer(&mut self, asked_by: VisitorId, level: Level) -> Result<(), Refusal> {
        let colour = match &self.state.phase {
            Phase::Playing | Phase::Waiting(SeatedPlayer { visitor: None, .. }) => return Err(Refusal::SeatsTaken),
            Phase::Waiting(first) => first.colour.rival(),
            Phase::Open | Phase::Reserved(_) => Colour::Blue,
        };
        if self.is_another_first_in_line(asked_by) {
            return Err(Refusal::NotYourPick);
        }
        self.seat(SeatedPlayer { visitor: None, identity: Identity::Computer(level), colour });
        Ok(())
    }

    /// Anybody may send a waiting computer away.
    pub(super) fn vacate(&mut self, asked_by: VisitorId) -> Result<(), Refusal> {
        if self.state.phase == Phase::Open || self.is_another_first_in_line(asked_by) {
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

    /// Opens the sign-up again, with first pick for `first`. The computer makes its first pick at once.
    pub(super) fn reopen(&mut self, first: Option<SeatedPlayer>) {
        self.state.phase = Phase::Open;
        self.state.is_paused = false;
        self.turn_times.clear();
        self.clock.stop_countdown();
        self.clock.resume(self.now);
        let Some(first) = first else { return };
        let Some(id) = first.visitor else {
            self.seat(first);
            return;
        };
        if self.state.visitor(id).is_some_and(|visitor| !visitor.away) {
            self.wait_in(Phase::Reserved(id));
            self.announce(Announcement::FirstPick(first.identity));
        }
    }

    fn is_another_first_in_line(&self, id: VisitorId) -> bool {
        self.state.first_in_line().is_some_and(|first| first != id)
    }

    fn seat(&mut self, seated: SeatedPlayer) {
        self.announce(Announcement::Seated(seated.identity.clone(), seated.colour));
        if let Phase::Waiting(first) = self.state.phase.clone() {
            self.begin(PerSide::new(first, seated));
            return;
        }
        let offer = seated.visitor.and_then(|id| self.offer_to(id));
        self.wait_in(Phase::Waiting(seated));
        // Sitting down accepts a rematch.
        if let Some(offer) = offer {
            self.carry_out(offer);
        }
    }

    fn wait_in(&mut self, phase: Phase) {
        self.state.phase = phase;
        self.start_sign_up_countdown();
    }

    /// Somebody who is alone keeps nobody waiting, and may take their time.
    pub(super) fn start_sign_up_countdown(&mut self) {
        let is_waiting = matches!(self.state.phase, Phase::Waiting(_) | Phase::Reserved(_));
        if is_waiting && self.state.visitors.len() > 1 {
            self.clock.start_countdown(SIGN_UP_TIME, self.now);
        }
    }
}
