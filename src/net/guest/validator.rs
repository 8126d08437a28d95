//! Checks what the host says against the rules, and against what the guest has seen and done.

use crate::net::Update;
use crate::net::message::ToHost;
use crate::rules::{CellSet, Side};
use crate::series::table::{Intent, Round, TableState, VisitorId};

#[derive(Default)]
pub struct UpdateValidator {
    seen: Option<TableState>,
    /// The cells that the guest has tried to play in the latest round.
    requested: CellSet,
}

impl UpdateValidator {
    pub fn has_state(&self) -> bool {
        self.seen.is_some()
    }

    pub fn record_sent(&mut self, sent: &ToHost) {
        if let ToHost::Intend { intent: Intent::Play(cell) } = sent {
            self.requested = self.requested.with(*cell);
        }
    }

    pub fn validate(&mut self, you: VisitorId, update: &Update) -> bool {
        let earlier = self.seen.replace(update.state.clone()).unwrap_or_else(|| TableState::new(update.state.size));
        let number = |state: &TableState| state.round.as_ref().map(|round| round.number);
        if number(&earlier) != number(&update.state) {
            self.requested = CellSet::default();
        }
        let is_forged = |round: &Round, side: Side| {
            round.visitors[side] == Some(you) && !self.requested.has_all(round.record.game.position().pieces(side))
        };
        update.can_follow(&earlier)
            && update.state.visitor(you).is_some()
            && !update.state.round.iter().any(|round| Side::BOTH.into_iter().any(|side| is_forged(round, side)))
    }
}
