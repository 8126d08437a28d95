//! What takes both players' consent: a rematch, and taking a move back.

use super::{Announcement, Offer, OfferKind, Phase, Refusal, SeatedPlayer, Table, TableState, VisitorId};
use crate::rules::{PerSide, Side};

impl TableState {
    /// The last game's players as they would sit down again.
    /// There is no rematch if one of them has gone, or if a third is waiting to play.
    pub fn rematch_players(&self) -> Option<PerSide<SeatedPlayer>> {
        if self.phase == Phase::Playing {
            return None;
        }
        let round = self.round.as_ref()?;
        // Where nobody has first pick, the start passes on, unless the game was void.
        let in_turn = if round.is_void { Side::First } else { Side::Second };
        let starter = round.first_picker(self.rules.unwrap_or_default().starter).unwrap_or(in_turn);
        let first = self.seated_again(round.seated(starter))?;
        let second = self.seated_again(round.seated(starter.other()))?;
        let mut players = PerSide::new(first, second);

        // A player who has picked anew keeps that colour. If it was the other's, the two swap.
        if let Phase::Waiting(waiting) = &self.phase {
            let side = Side::BOTH.into_iter().find(|&side| players[side].identity == waiting.identity)?;
            let given_up = std::mem::replace(&mut players[side].colour, waiting.colour);
            if players[side.other()].colour == waiting.colour {
                players[side.other()].colour = given_up;
            }
        }
        Some(players)
    }

    /// A person is looked for by name, since somebody who has left and joined again has a new number.
    fn seated_again(&self, seated: SeatedPlayer) -> Option<SeatedPlayer> {
        let is_computer = seated.visitor.is_none();
        if is_computer {
            return Some(seated);
        }
        let visitor = self.visitors.iter().find(|visitor| visitor.identity == seated.identity && !visitor.away)?;
        Some(SeatedPlayer { visitor: Some(visitor.id), ..seated })
    }

    /// An older program knows no take-backs, whether it hosts or plays.
    pub fn has_take_backs(&self) -> bool {
        self.rules.is_some() && !self.any_player(|player| player.is_legacy)
    }

    /// The player whose consent an offer needs. Gives `None` if the offer cannot be made now.
    pub fn opponent_for(&self, Offer { by, kind }: Offer) -> Option<SeatedPlayer> {
        let players = match kind {
            OfferKind::Rematch => self.rematch_players()?,
            OfferKind::TakeBack => {
                let round = self.round_in_play()?;
                if !self.has_take_backs() || self.is_paused || round.last_move_of(by).is_none() {
                    return None;
                }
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
        let is_computer_or_oneself = opponent.visitor.is_none_or(|id| id == offer.by);
        let is_their_rematch = |open: Offer| open.kind == OfferKind::Rematch && Some(open.by) == opponent.visitor;
        let has_offered_too = self.state.offer.is_some_and(is_their_rematch);
        let is_waiting = self.state.phase == Phase::Waiting(opponent.clone());
        if is_computer_or_oneself || has_offered_too || is_waiting {
            self.carry_out(offer);
        } else if self.state.offer.is_none() {
            self.state.offer = Some(offer);
            self.announce_of(offer.by, |identity| Announcement::Offered(identity, offer.kind));
            let opposing_visitor = opponent.visitor.and_then(|id| self.state.visitor(id));
            if opposing_visitor.is_some_and(|visitor| visitor.is_legacy) {
                self.sit_down_for_rematch(offer.by);
            }
        }
        Ok(())
    }

    /// An older program shows no offer, but it does show somebody who has picked a colour.
    fn sit_down_for_rematch(&mut self, id: VisitorId) {
        let Some(players) = self.state.rematch_players() else { return };
        if let Some(own) = players.iter().find(|player| player.visitor == Some(id)) {
            // This is refused if the opponent has first pick, and the offer stands all the same.
            let _ = self.pick(own.clone());
        }
    }

    pub(super) fn agree(&mut self, id: VisitorId) -> Result<(), Refusal> {
        let offer = self.offer_to(id).ok_or(Refusal::NotSeated)?;
        self.carry_out(offer);
        Ok(())
    }

    /// Declines the opponent's offer, or withdraws the visitor's own.
    pub(super) fn decline(&mut self, id: VisitorId) -> Result<(), Refusal> {
        let is_own = self.state.offer.is_some_and(|offer| offer.by == id);
        if !is_own && self.offer_to(id).is_none() {
            return Err(Refusal::NotSeated);
        }
        self.state.offer = None;
        if !is_own {
            self.announce_of(id, Announcement::Declined);
        }
        Ok(())
    }

    pub(super) fn offer_to(&self, id: VisitorId) -> Option<Offer> {
        let offer = self.state.offer?;
        let opponent = self.state.opponent_for(offer)?;
        (opponent.visitor == Some(id)).then_some(offer)
    }

    pub(super) fn drop_stale_offer(&mut self) {
        if self.state.offer.is_some_and(|offer| self.state.opponent_for(offer).is_none()) {
            self.state.offer = None;
        }
    }

    pub(super) fn carry_out(&mut self, offer: Offer) {
        match offer.kind {
            OfferKind::Rematch => {
                if let Some(players) = self.state.rematch_players() {
                    self.begin(players);
                }
            }
            OfferKind::TakeBack => self.take_back(offer.by),
        }
    }
}
