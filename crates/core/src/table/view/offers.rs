//! The offer that stands, and who at this screen could make one.

use super::TableView;
use crate::series::Identity;
use crate::table::{Offer, OfferKind, VisitorId, legacy};

/// An offer that concerns somebody at this screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenOffer {
    pub kind: OfferKind,
    pub by: Identity,
    pub to: Identity,
    /// The answer is to be given at this screen, and not awaited from another.
    pub is_to_answer: bool,
}

impl TableView<'_> {
    pub fn open_offer(&self) -> Option<OpenOffer> {
        if !self.is_connected() {
            return None;
        }
        let offer = self.state.offer?;
        let asker = self.state.visitor(offer.by)?;
        let opponent = self.state.opponent_for(offer)?;
        let is_to_answer = self.is_own(opponent.visitor);
        if !is_to_answer && !self.own.contains(&offer.by) {
            return None;
        }
        Some(OpenOffer { kind: offer.kind, by: asker.identity.clone(), to: opponent.identity, is_to_answer })
    }

    /// Gives the open offer, if it is to be answered at this screen.
    pub fn offer_to_answer(&self) -> Option<OpenOffer> {
        self.open_offer().filter(|offer| offer.is_to_answer)
    }

    /// Says who at this screen could make such an offer. Of two, it is the one who has moved last.
    pub(super) fn offering_player(&self, kind: OfferKind) -> Option<VisitorId> {
        if !self.is_connected() || self.state.offer.is_some() || !legacy::host_takes_offer_from(self.own, self.state) {
            return None;
        }
        let round = self.state.round.as_ref()?;
        let can_offer = |&by: &VisitorId| self.state.opponent_for(Offer { by, kind }).is_some();
        self.people().map(|person| person.id).filter(can_offer).max_by_key(|&id| round.last_move_of(id))
    }
}
