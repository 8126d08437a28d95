//! What pressing a control asks of the table, and in whose name.

use super::TableView;
use super::controls::TableControl;
use crate::table::{Intent, Offer, OfferKind, Phase, VisitorId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VisitorIntent {
    pub visitor: VisitorId,
    pub intent: Intent,
}

impl TableView<'_> {
    /// Lists what is to be sent to the table, in order, when a control is pressed.
    ///
    /// A control that is not allowed may have an intent all the same, so that the table can say why it refuses.
    pub fn intents_for(&self, control: TableControl) -> Vec<VisitorIntent> {
        match control {
            TableControl::Cell(cell) => intent_of(self.player_or_picker(), Intent::Play(cell)),
            TableControl::Planes => intent_of(self.player_or_picker(), Intent::TurnPlanes),
            TableControl::Colour(colour) => intent_of(self.picker(), Intent::Pick(colour)),
            TableControl::SeatComputer(level) => intent_of(self.first_in_line_or_picker(), Intent::SeatComputer(level)),
            TableControl::PlayBoth => intent_of(self.first_in_line_or_picker(), Intent::PlayBoth),
            TableControl::FreeSeat | TableControl::PassPick => self.intents_to_step_back(control),
            TableControl::Rematch => self.intents_for_rematch(),
            TableControl::TakeBack => {
                intent_of(self.offering_player(OfferKind::TakeBack), Intent::Offer(OfferKind::TakeBack))
            }
            TableControl::Agree => intent_of(self.answerer(), Intent::Agree),
            TableControl::Decline => intent_of(self.answerer(), Intent::Decline),
            TableControl::Resign => intent_of(self.player(), Intent::Quit),
            TableControl::CallOff => intent_of(self.player(), Intent::CallOff),
        }
    }

    /// Gives up the first seat or the first pick. In a game the same intent would resign, so it is checked first.
    fn intents_to_step_back(&self, control: TableControl) -> Vec<VisitorIntent> {
        // A pick that is not reserved passes between the people at this screen, and the table need not hear of it.
        let concerns_table = control == TableControl::FreeSeat || self.has_first_pick();
        if concerns_table && self.allows(control) {
            intent_of(self.first_in_line_or_picker(), Intent::Quit)
        } else {
            Vec::new()
        }
    }

    /// One press is enough for two people at one screen. It also agrees to a rematch that has just been offered.
    fn intents_for_rematch(&self) -> Vec<VisitorIntent> {
        if self.offer_to_answer().is_some_and(|offer| offer.kind == OfferKind::Rematch) {
            return intent_of(self.answerer(), Intent::Agree);
        }
        let Some(by) = self.offering_player(OfferKind::Rematch) else { return Vec::new() };
        let mut intents = vec![VisitorIntent { visitor: by, intent: Intent::Offer(OfferKind::Rematch) }];
        if let Some(visitor) = self.own_opponent_to_ask(Offer { by, kind: OfferKind::Rematch }) {
            intents.push(VisitorIntent { visitor, intent: Intent::Agree });
        }
        intents
    }

    /// Gives the other person at this screen, if the table would await their answer to an offer.
    fn own_opponent_to_ask(&self, offer: Offer) -> Option<VisitorId> {
        let opponent = self.state.opponent_for(offer)?;
        let id = opponent.visitor?;
        let has_agreed = id == offer.by || self.state.phase == Phase::Waiting(opponent);
        if self.own.contains(&id) && !has_agreed { Some(id) } else { None }
    }

    /// Says who at this screen answers the table's offer: the one who was asked, or else the one who made it.
    fn answerer(&self) -> Option<VisitorId> {
        let offer = self.state.offer?;
        let asked = self.state.opponent_for(offer)?.visitor;
        if self.is_own(asked) {
            asked
        } else if self.own.contains(&offer.by) {
            Some(offer.by)
        } else {
            self.picker()
        }
    }

    fn player_or_picker(&self) -> Option<VisitorId> {
        self.player().or(self.first_in_line_or_picker())
    }

    fn first_in_line_or_picker(&self) -> Option<VisitorId> {
        let first = self.state.first_in_line();
        if self.is_own(first) { first } else { self.picker() }
    }
}

/// Makes a list of one intent, which is empty if there is nobody to have that intent.
fn intent_of(visitor: Option<VisitorId>, intent: Intent) -> Vec<VisitorIntent> {
    match visitor {
        Some(visitor) => vec![VisitorIntent { visitor, intent }],
        None => Vec::new(),
    }
}
