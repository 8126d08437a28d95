//! What takes both players' consent: a rematch, and taking a move back.

use super::{Announcement, Offer, OfferKind, Phase, Refusal, SeatedPlayer, Table, TableState, VisitorId};
use crate::rules::{PerSide, Side};

impl TableState {
    /// The last game's players as they would sit down again. Nothing if one has gone, or a third is waiting to play.
    pub fn rematch_players(&self) -> Option<PerSide<SeatedPlayer>> {
        let round = self.round.as_ref().filter(|_| self.phase != Phase::Playing)?;
        // By name, since somebody who has come back late has a new number.
        let again = |side| match round.seated(side) {
            computer @ SeatedPlayer { visitor: None, .. } => Some(computer),
            seated => {
                let visitor = self.visitors.iter().find(|it| it.identity == seated.identity && !it.away)?;
                Some(SeatedPlayer { visitor: Some(visitor.id), ..seated })
            }
        };
        let in_turn = if round.is_void { Side::First } else { Side::Second };
        let starter = round.first_picker(self.rules.unwrap_or_default().starter).unwrap_or(in_turn);
        let mut players = PerSide::new(again(starter)?, again(starter.other())?);
        if let Phase::Waiting(first) = &self.phase {
            let side = Side::BOTH.into_iter().find(|&side| players[side].identity == first.identity)?;
            let given_up = std::mem::replace(&mut players[side].colour, first.colour);
            if players[side.other()].colour == first.colour {
                players[side.other()].colour = given_up;
            }
        }
        Some(players)
    }

    /// An older program knows none, whether it hosts or plays.
    pub fn has_take_backs(&self) -> bool {
        self.rules.is_some() && !self.any_player(|player| player.is_legacy)
    }

    /// Whose consent this visitor would need. Nothing if they cannot ask for that now.
    pub fn opponent_for(&self, Offer { by, kind }: Offer) -> Option<SeatedPlayer> {
        let players = match kind {
            OfferKind::Rematch => self.rematch_players()?,
            OfferKind::TakeBack if !self.has_take_backs() => return None,
            OfferKind::TakeBack => {
                let round = self.round_in_play().filter(|round| round.last_move_of(by).is_some())?;
                PerSide::from_fn(|side| round.seated(side))
            }
        };
        let own = Side::BOTH.into_iter().find(|&side| players[side].visitor == Some(by))?;
        Some(players[own.other()].clone())
    }
}

impl Table {
    /// The computer agrees to anything, and whoever waits for an opponent has agreed to a game.
    pub(super) fn make_offer(&mut self, offer: Offer) -> Result<(), Refusal> {
        let opponent = self.state.opponent_for(offer).ok_or(Refusal::NotSeated)?;
        let is_mutual = |other: Offer| other.kind == OfferKind::Rematch && Some(other.by) == opponent.visitor;
        let has_agreed =
            self.state.offer.is_some_and(is_mutual) || self.state.phase == Phase::Waiting(opponent.clone());
        if has_agreed || opponent.visitor.is_none_or(|id| id == offer.by) {
            self.carry_out(offer);
        } else if self.state.offer.is_none() {
            self.state.offer = Some(offer);
            self.announce_of(offer.by, |who| Announcement::Offered(who, offer.kind));
            // An older program shows no offer, but it does show somebody who has picked a colour.
            let is_unseen = opponent.visitor.and_then(|id| self.state.visitor(id)).is_some_and(|it| it.is_legacy);
            let own =
                self.state.rematch_players().and_then(|it| it.iter().find(|it| it.visitor == Some(offer.by)).cloned());
            if let Some(own) = own.filter(|_| is_unseen) {
                let _first_pick_is_theirs = self.pick(own);
            }
        }
        Ok(())
    }

    pub(super) fn agree(&mut self, id: VisitorId) -> Result<(), Refusal> {
        self.carry_out(self.offer_to(id).ok_or(Refusal::NotSeated)?);
        Ok(())
    }

    /// Or takes back one's own.
    pub(super) fn decline(&mut self, id: VisitorId) -> Result<(), Refusal> {
        if self.state.offer.take_if(|offer| offer.by == id).is_none() {
            self.offer_to(id).ok_or(Refusal::NotSeated)?;
            self.state.offer = None;
            self.announce_of(id, Announcement::Declined);
        }
        Ok(())
    }

    pub(super) fn offer_to(&self, id: VisitorId) -> Option<Offer> {
        self.state.offer.filter(|&offer| self.state.opponent_for(offer).is_some_and(|it| it.visitor == Some(id)))
    }

    pub(super) fn drop_stale_offer(&mut self) {
        self.state.offer = self.state.offer.filter(|&offer| self.state.opponent_for(offer).is_some());
    }

    pub(super) fn carry_out(&mut self, offer: Offer) {
        match (offer.kind, self.state.rematch_players()) {
            (OfferKind::Rematch, Some(players)) => self.begin(players),
            (OfferKind::Rematch, None) => {}
            (OfferKind::TakeBack, _) => self.take_back(offer.by),
        }
    }
}
