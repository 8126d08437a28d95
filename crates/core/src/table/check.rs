//! Whether a table that is described from outside can be believed.

use std::collections::BTreeSet;

use super::{MAX_VISITORS, Phase, Round, SeatedPlayer, TableState};
use crate::rules::Side;

impl TableState {
    /// Whether the rules allow this state at all.
    pub fn is_possible(&self) -> bool {
        let has_unfinished_round = self.round.as_ref().is_some_and(|round| !round.is_over());
        self.has_possible_visitors()
            && self.seated_players().iter().flatten().all(|seated| self.is_present(seated))
            && self.first_in_line().is_none_or(|id| self.visitor(id).is_some())
            && has_unfinished_round == (self.phase == Phase::Playing)
            && self.offer.is_none_or(|offer| self.opponent_for(offer).is_some())
            && self.round.as_ref().is_none_or(|round| self.is_possible_round(round))
    }

    fn has_possible_visitors(&self) -> bool {
        let ids: BTreeSet<_> = self.visitors.iter().map(|visitor| visitor.id).collect();
        let are_distinct = ids.len() == self.visitors.len();
        let are_people = self.visitors.iter().all(|visitor| visitor.identity.level().is_none());
        are_distinct && are_people && ids.len() <= MAX_VISITORS
    }

    /// Whether a seat is held by the computer, or by a visitor under their own name.
    fn is_present(&self, seated: &SeatedPlayer) -> bool {
        match seated.visitor {
            Some(id) => self.visitor(id).is_some_and(|visitor| visitor.identity == seated.identity),
            None => seated.identity.level().is_some(),
        }
    }

    fn is_possible_round(&self, round: &Round) -> bool {
        let is_void_with_a_result = round.is_void && round.record.outcome().is_some();
        let may_have_been_resized = round.is_over() && self.rules.is_some();
        round.record.is_possible()
            && !is_void_with_a_result
            && (round.record.game.size() == self.size || may_have_been_resized)
            && round.colours[Side::First] != round.colours[Side::Second]
    }

    /// Whether this state can come any time after `earlier`: no seat or result is taken back, and no move in secret.
    pub fn can_follow(&self, earlier: &TableState) -> bool {
        let rounds_agree = match (&earlier.round, &self.round) {
            (None, _) => true,
            (Some(_), None) => false,
            (Some(earlier), Some(later)) => later.number > earlier.number || later.continues(earlier),
        };
        // A host without rules cannot change the size.
        let sizes_agree = self.size == earlier.size || self.rules.is_some();
        self.is_possible() && sizes_agree && rounds_agree
    }
}

impl Round {
    fn continues(&self, earlier: &Round) -> bool {
        if earlier.is_over() {
            return self == earlier;
        }
        let has_same_seats = Side::BOTH.into_iter().all(|side| self.seated(side) == earlier.seated(side));
        let has_taken_back = self.take_backs > earlier.take_backs;
        let keeps_the_moves = self.record.game.begins_with(&earlier.record.game);
        self.number == earlier.number && has_same_seats && (has_taken_back || keeps_the_moves)
    }
}
