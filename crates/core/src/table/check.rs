//! Whether a table that is described from outside can be believed.

use std::collections::BTreeSet;

use super::{MAX_VISITORS, Phase, Round, SeatedPlayer, TableState};
use crate::rules::Side;

impl TableState {
    /// Whether the rules allow this state at all.
    pub fn is_possible(&self) -> bool {
        let ids: BTreeSet<_> = self.visitors.iter().map(|visitor| visitor.id).collect();
        let are_people = self.visitors.iter().all(|visitor| visitor.identity.level().is_none());
        let is_here = |seated: &SeatedPlayer| match seated.visitor {
            Some(id) => self.visitor(id).is_some_and(|visitor| visitor.identity == seated.identity),
            None => seated.identity.level().is_some(),
        };
        let is_unfinished = self.round.as_ref().is_some_and(|round| !round.is_over());
        ids.len() == self.visitors.len()
            && ids.len() <= MAX_VISITORS
            && are_people
            && self.seated_players().iter().flatten().all(is_here)
            && self.first_in_line().is_none_or(|id| ids.contains(&id))
            && is_unfinished == (self.phase == Phase::Playing)
            && self.offer.is_none_or(|offer| self.opponent_for(offer).is_some())
            && self.round.as_ref().is_none_or(|round| {
                round.record.is_possible()
                    && !(round.is_void && round.record.outcome().is_some())
                    && (round.record.game.size() == self.size || (round.is_over() && self.rules.is_some()))
                    && round.colours[Side::First] != round.colours[Side::Second]
            })
    }

    /// Whether this state can come any time after `earlier`: no seat or result is taken back, and no move in secret.
    pub fn can_follow(&self, earlier: &TableState) -> bool {
        let rounds_agree = match (&earlier.round, &self.round) {
            (None, _) => true,
            (Some(_), None) => false,
            (Some(earlier), Some(later)) => later.number > earlier.number || later.continues(earlier),
        };
        self.is_possible() && (self.size == earlier.size || self.rules.is_some()) && rounds_agree
    }
}

impl Round {
    fn continues(&self, earlier: &Round) -> bool {
        if earlier.is_over() {
            return self == earlier;
        }
        self.number == earlier.number
            && Side::BOTH.iter().all(|&side| self.seated(side) == earlier.seated(side))
            && (self.take_backs > earlier.take_backs
                || self.record.game.moves().starts_with(earlier.record.game.moves()))
    }
}
