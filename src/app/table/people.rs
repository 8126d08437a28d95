//! Who at this screen is meant by a click, and what they may do.

use super::session::TableSession;
use crate::app::dialog::LeavingCost;
use crate::series::table::{Colour, Intent, Phase, Round, Visitor, VisitorId};

impl TableSession {
    pub fn people(&self) -> impl Iterator<Item = &Visitor> {
        self.own.iter().filter_map(|&id| self.state().visitor(id))
    }

    /// Those of them who are in the game, the one to move first. None once the table is gone.
    pub fn players(&self) -> Vec<VisitorId> {
        let round = self.state().round_in_play().filter(|_| !self.has_ended());
        let Some(round) = round else { return Vec::new() };
        let mut players: Vec<_> = self.own.iter().copied().filter(|&id| round.side_of(id).is_some()).collect();
        players.sort_by_key(|&id| round.visitor_to_move() != Some(id));
        players
    }

    /// Whether a clock runs for somebody at this screen, or another screen could start one at any moment.
    pub fn is_seated(&self) -> bool {
        let is_waiting = matches!(&self.state().phase, Phase::Waiting(first) if self.is_own(first.visitor));
        !self.players().is_empty() || (is_waiting && self.is_network() && !self.has_ended())
    }

    pub fn leaving_cost(&self) -> Option<LeavingCost> {
        let loser = self.players().first().and_then(|&id| Some(self.state().visitor(id)?.identity.clone()));
        let closes_table = self.code().is_some() && self.state().visitors.len() > 1;
        (loser.is_some() || closes_table).then_some(LeavingCost { loser, closes_table })
    }

    pub fn may_move(&self) -> bool {
        self.is_connected() && self.is_own(self.state().round_in_play().and_then(Round::visitor_to_move))
    }

    pub fn may_pick(&self, colour: Colour) -> bool {
        let is_reserved = matches!(self.state().phase, Phase::Reserved(winner) if !self.own.contains(&winner));
        self.is_connected() && self.state().is_free(colour) && !is_reserved
    }

    pub fn may_seat_computer(&self) -> bool {
        self.is_connected() && (self.state().phase == Phase::Open || self.is_own(self.state().first_in_line()))
    }

    pub fn may_free_seat(&self) -> bool {
        let is_signing_up = matches!(self.state().phase, Phase::Reserved(_) | Phase::Waiting(_));
        self.is_connected() && is_signing_up && self.state().first_in_line().is_none_or(|id| self.own.contains(&id))
    }

    /// Not while the game is being played, not even for an onlooker.
    pub fn may_review(&self) -> bool {
        let has_moves = self.state().round.as_ref().is_some_and(|round| !round.record.game.moves().is_empty());
        has_moves && !self.is_seated() && (self.state().phase != Phase::Playing || self.has_ended())
    }

    /// Whose the next colour is: the winner's, the named one's, or else that of somebody without a seat.
    pub fn picker(&self) -> Option<VisitorId> {
        let here = || self.people().map(|person| person.id);
        let first = self.state().first_in_line();
        let played_last = |id: &VisitorId| self.state().round.iter().any(|round| round.side_of(*id).is_some());
        let winner = first.filter(|_| matches!(self.state().phase, Phase::Reserved(_)) && self.is_own(first));
        let unseated = here().filter(|&id| Some(id) != first).min_by_key(|id| !played_last(id));
        winner.or(self.chosen_picker.as_ref().map(|(id, _)| *id)).or(unseated).or(here().next())
    }

    /// By their place among [`TableSession::people`].
    pub(super) fn choose_picker(&mut self, index: usize) {
        self.chosen_picker = self.own.get(index).map(|&id| (id, self.state().phase.clone()));
    }

    pub(super) fn actor_for(&self, intent: Intent) -> Option<VisitorId> {
        let first = self.state().first_in_line().filter(|&id| self.own.contains(&id));
        let actor = match intent {
            Intent::Pick(_) => None,
            Intent::SeatComputer(_) => first,
            Intent::Play(_) | Intent::TurnPlanes | Intent::Quit => self.players().first().copied().or(first),
        };
        actor.or_else(|| self.picker())
    }

    fn is_own(&self, id: Option<VisitorId>) -> bool {
        id.is_some_and(|id| self.own.contains(&id))
    }
}
