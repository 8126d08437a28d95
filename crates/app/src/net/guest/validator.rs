//! Checks what the host says against the rules, and against what the guest has seen and done.

use ttt3d_core::rules::{CellSet, Side};
use ttt3d_core::table::message::ToHost;
use ttt3d_core::table::{Intent, OfferKind, Round, TableState, VisitorId};

use crate::net::Update;

#[derive(Default)]
pub struct UpdateValidator {
    seen: Option<TableState>,
    /// The cells that the guest has tried to play in the latest round.
    requested: CellSet,
    /// Whether the guest has asked for a move to be taken back, or agreed to it, in that round.
    has_consented: bool,
}

impl UpdateValidator {
    pub fn has_state(&self) -> bool {
        self.seen.is_some()
    }

    pub fn record_sent(&mut self, sent: &ToHost) {
        match sent {
            ToHost::Intend { intent: Intent::Play(cell) } => self.requested = self.requested.with(*cell),
            ToHost::Intend { intent: Intent::Offer(OfferKind::TakeBack) | Intent::Agree } => self.has_consented = true,
            _ => {}
        }
    }

    pub fn validate(&mut self, you: VisitorId, update: &Update) -> bool {
        let earlier = self.seen.replace(update.state.clone()).unwrap_or_else(|| TableState::new(update.state.size));
        let number = |state: &TableState| state.round.as_ref().map(|round| round.number);
        if number(&earlier) != number(&update.state) {
            self.requested = CellSet::default();
        }
        let is_taken_back = earlier.round.as_ref().zip(update.state.round.as_ref()).is_some_and(|(earlier, later)| {
            later.number == earlier.number && later.take_backs > earlier.take_backs && later.side_of(you).is_some()
        });
        let is_agreed = !is_taken_back || self.has_consented;
        // Two requests may be on their way at once, so consent lasts for the game.
        self.has_consented &= number(&earlier) == number(&update.state);
        let is_forged = |round: &Round, side: Side| {
            round.visitors[side] == Some(you) && !self.requested.has_all(round.record.game.position().pieces(side))
        };
        update.can_follow(&earlier)
            && is_agreed
            && update.state.visitor(you).is_some()
            && !update.state.round.iter().any(|round| Side::BOTH.into_iter().any(|side| is_forged(round, side)))
    }
}
