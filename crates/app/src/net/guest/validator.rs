//! Checks what the host says against the rules, and against what the guest has seen and done.

use ttt3d_core::rules::CellSet;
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

    pub fn round_in_play(&self) -> Option<u32> {
        Some(self.seen.as_ref()?.round_in_play()?.number)
    }

    pub fn record_sent(&mut self, sent: &ToHost) {
        match sent {
            ToHost::Intend { intent: Intent::Play(cell) } => self.requested = self.requested.with(*cell),
            ToHost::Intend { intent: Intent::Offer(OfferKind::TakeBack) | Intent::Agree } => self.has_consented = true,
            _ => {}
        }
    }

    pub fn validate(&mut self, you: VisitorId, update: &Update) -> bool {
        let later = &update.state;
        let is_first = !self.has_state();
        let earlier = self.seen.replace(later.clone()).unwrap_or_else(|| TableState::new(later.size));
        // Two requests may be on their way at once, so consent lasts for the round.
        if round_number(&earlier) != round_number(later) {
            self.requested = CellSet::default();
            self.has_consented = false;
        }
        // A guest who has restarted does not remember their own moves.
        if is_first && let Some(round) = &later.round {
            self.requested = round.record.game.position().occupied();
        }
        let lacks_consent = has_take_back(&earlier, later, you) && !self.has_consented;
        let has_forged_move = later.round.as_ref().is_some_and(|round| self.has_forged_move(round, you));
        update.can_follow(&earlier) && later.visitor(you).is_some() && !lacks_consent && !has_forged_move
    }

    /// Whether the guest has a piece on a cell that they never asked for.
    fn has_forged_move(&self, round: &Round, you: VisitorId) -> bool {
        let position = round.record.game.position();
        round.sides_of(&[you]).into_iter().any(|side| !self.requested.is_superset(position.pieces(side)))
    }
}

fn round_number(state: &TableState) -> Option<u32> {
    state.round.as_ref().map(|round| round.number)
}

/// Whether a move was taken back between the two states, in a game that the guest plays.
fn has_take_back(earlier: &TableState, later: &TableState, you: VisitorId) -> bool {
    let Some(earlier) = &earlier.round else { return false };
    let Some(later) = &later.round else { return false };
    later.number == earlier.number && later.take_backs > earlier.take_backs && later.side_of(you).is_some()
}
