//! Holds what the host says against the rules, and against what the guest has seen and done.

use crate::net::Update;
use crate::net::message::ToHost;
use crate::rules::{CellSet, Side};
use crate::series::table::{Intent, Round, TableState, VisitorId};

#[derive(Default)]
pub struct Witness {
    seen: Option<TableState>,
    /// The cells that the guest has tried to play in the latest round.
    asked_for: CellSet,
}

impl Witness {
    pub fn has_seen_the_table(&self) -> bool {
        self.seen.is_some()
    }

    pub fn note(&mut self, sent: &ToHost) {
        if let ToHost::Intend { intent: Intent::Play(cell) } = sent {
            self.asked_for = self.asked_for.with(*cell);
        }
    }

    pub fn believes(&mut self, you: VisitorId, update: &Update) -> bool {
        let earlier = self.seen.replace(update.state.clone()).unwrap_or_else(|| TableState::new(update.state.size));
        let number = |state: &TableState| state.round.as_ref().map(|round| round.number);
        if number(&earlier) != number(&update.state) {
            self.asked_for = CellSet::default();
        }
        let is_forged = |round: &Round, side: Side| {
            round.visitors[side as usize] == Some(you)
                && !self.asked_for.has_all(round.bout.game.position().pieces(side))
        };
        update.can_follow(&earlier)
            && update.state.visitor(you).is_some()
            && !update.state.round.iter().any(|round| Side::BOTH.into_iter().any(|side| is_forged(round, side)))
    }
}
