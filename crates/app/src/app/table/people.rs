//! Who at this screen is meant by a click, and what they may do.

use ttt3d_core::series::Identity;
use ttt3d_core::table::{Colour, Intent, Offer, OfferKind, Phase, Round, Visitor, VisitorId};

use super::session::TableSession;
use crate::app::dialog::LeavingCost;

/// An offer that concerns somebody at this screen.
pub struct OpenOffer {
    pub kind: OfferKind,
    pub by: Identity,
    pub to: Identity,
    /// Otherwise the answer is awaited from another screen.
    pub is_to_answer: bool,
}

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

    pub fn has_played_in(&self, round: &Round) -> bool {
        !round.sides_of(&self.own).is_empty()
    }

    /// Whether a clock runs for somebody at this screen, or another screen could start one at any moment.
    pub fn is_seated(&self) -> bool {
        let is_waiting = matches!(&self.state().phase, Phase::Waiting(first) if self.is_own(first.visitor));
        !self.players().is_empty() || (is_waiting && self.is_network() && !self.has_ended())
    }

    pub(super) fn cost_of_leaving(&self) -> Option<LeavingCost> {
        let loser = self.forfeiting_player().and_then(|id| Some(self.state().visitor(id)?.identity.clone()));
        let closes_table = self.code().is_some() && self.state().visitors.len() > 1;
        (loser.is_some() || closes_table).then_some(LeavingCost { loser, closes_table })
    }

    /// Who would lose by leaving now. Nobody does while a player's connection is down.
    pub(super) fn forfeiting_player(&self) -> Option<VisitorId> {
        self.players()
            .first()
            .copied()
            .filter(|_| self.is_connected() && !self.state().any_player(|player| player.away))
    }

    pub fn may_move(&self) -> bool {
        self.is_connected() && self.is_own(self.state().round_in_play().and_then(Round::visitor_to_move))
    }

    /// A rematch that awaits its answer is the one thing to decide.
    pub fn shows_rainbow(&self) -> bool {
        self.is_connected() && self.state().phase != Phase::Playing && self.open_offer().is_none()
    }

    pub fn may_pick(&self, colour: Colour) -> bool {
        let is_reserved = matches!(self.state().phase, Phase::Reserved(winner) if !self.own.contains(&winner));
        self.is_connected() && self.state().is_free(colour) && !is_reserved
    }

    pub fn may_seat_computer(&self) -> bool {
        self.is_connected() && (self.state().phase == Phase::Open || self.is_own(self.state().first_in_line()))
    }

    pub fn may_play_both(&self) -> bool {
        self.is_connected() && matches!(&self.state().phase, Phase::Waiting(first) if self.is_own(first.visitor))
    }

    pub fn may_free_seat(&self) -> bool {
        let is_computer = matches!(&self.state().phase, Phase::Waiting(first) if first.visitor.is_none());
        self.may_play_both() || (self.is_connected() && is_computer)
    }

    pub fn may_pass_pick(&self) -> bool {
        let has_first_pick = matches!(self.state().phase, Phase::Reserved(first) if self.own.contains(&first));
        self.is_connected() && (has_first_pick || self.other_picker().is_some())
    }

    pub fn may_configure(&self) -> bool {
        self.is_host() && self.state().phase != Phase::Playing
    }

    /// Who at this screen could make this offer. Of two, the one who has moved last.
    pub fn offering_player(&self, kind: OfferKind) -> Option<VisitorId> {
        let state = self.state();
        let is_stuck_at_older_host =
            state.rules.is_none() && !self.may_seat_computer() && matches!(state.phase, Phase::Reserved(_));
        let able = self.people().map(|person| person.id).filter(|&by| state.opponent_for(Offer { by, kind }).is_some());
        (able.max_by_key(|&id| state.round.as_ref().map(|round| round.last_move_of(id))))
            .filter(|_| self.is_connected() && state.offer.is_none() && !is_stuck_at_older_host)
    }

    pub fn open_offer(&self) -> Option<OpenOffer> {
        let offer = self.state().offer.filter(|_| self.is_connected())?;
        let (by, to) = (self.state().visitor(offer.by)?.identity.clone(), self.state().opponent_for(offer)?);
        let is_to_answer = self.is_own(to.visitor);
        (is_to_answer || self.own.contains(&offer.by)).then_some(OpenOffer {
            kind: offer.kind,
            by,
            to: to.identity,
            is_to_answer,
        })
    }

    /// Not while the game is being played, not even for an onlooker.
    pub fn may_review(&self) -> bool {
        let has_moves = self.state().shown_round().is_some_and(|round| !round.record.game.moves().is_empty());
        has_moves && !self.is_seated() && (self.state().phase != Phase::Playing || self.has_ended())
    }

    /// Whose the next colour is: of the one with first pick, the named one's, or else that of somebody without a seat.
    pub fn picker(&self) -> Option<VisitorId> {
        let here = || self.people().map(|person| person.id);
        let first = self.state().first_in_line();
        let played_last = |id: &VisitorId| self.state().round.iter().any(|round| round.side_of(*id).is_some());
        let winner = first.filter(|_| matches!(self.state().phase, Phase::Reserved(_)) && self.is_own(first));
        let unseated = here().filter(|&id| Some(id) != first).min_by_key(|id| !played_last(id));
        winner.or(self.chosen_picker.as_ref().map(|(id, _)| *id)).or(unseated).or(here().next())
    }

    /// The other person at this screen, while neither has a seat.
    pub fn other_picker(&self) -> Option<&Visitor> {
        let is_undecided = self.state().phase != Phase::Playing && !self.may_play_both();
        self.people().find(|person| is_undecided && Some(person.id) != self.picker())
    }

    pub(super) fn actor_for(&self, intent: Intent) -> Option<VisitorId> {
        let first = self.state().first_in_line().filter(|&id| self.own.contains(&id));
        let actor = match intent {
            Intent::Pick(_) => None,
            Intent::SeatComputer(_) | Intent::PlayBoth => first,
            Intent::Offer(kind) => return self.offering_player(kind),
            Intent::Agree | Intent::Decline => {
                let offer = self.state().offer?;
                self.state().opponent_for(offer)?.visitor.filter(|id| self.own.contains(id)).or(Some(offer.by))
            }
            Intent::Play(_) | Intent::TurnPlanes | Intent::Quit => self.players().first().copied().or(first),
        };
        actor.filter(|id| self.own.contains(id)).or_else(|| self.picker())
    }

    fn is_own(&self, id: Option<VisitorId>) -> bool {
        id.is_some_and(|id| self.own.contains(&id))
    }
}
