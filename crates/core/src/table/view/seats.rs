//! What the two players' cards show.

use super::TableView;
use super::clocks::ClockView;
use crate::rules::{Outcome, Side};
use crate::table::{Phase, Round, SeatedPlayer, legacy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView {
    pub side: Side,
    /// A free seat has no player.
    pub player: Option<SeatedPlayer>,
    /// The player is the only person at this screen.
    pub is_you: bool,
    pub is_away: bool,
    pub points: Option<u32>,
    pub clock: Option<ClockView>,
    pub is_to_move: bool,
    pub has_won: bool,
}

impl<'a> TableView<'a> {
    /// Two players keep their places, whichever of them starts. The computer has the second place.
    pub fn seats(&self) -> [SeatView; 2] {
        let mut seats = Side::BOTH.map(|side| self.seat(side));
        if let Some(round) = self.displayed_round() {
            seats.sort_by_key(|seat| round.visitors[seat.side].map_or(u32::MAX, |id| id.0));
        }
        seats
    }

    /// Gives the round whose players are on the cards. The last one stays until a person sits down for the next.
    pub fn displayed_round(&self) -> Option<&'a Round> {
        let round = self.state.round.as_ref()?;
        let Phase::Waiting(first) = &self.state.phase else { return Some(round) };
        let is_same_computer = first.visitor.is_none() && round.record.level() == first.identity.level();
        is_same_computer.then_some(round)
    }

    fn seat(&self, side: Side) -> SeatView {
        let round = self.displayed_round();
        let player = match round {
            Some(round) => Some(round.seated(side)),
            None => self.state.seated_players()[side].clone(),
        };
        let visitor = player.as_ref().and_then(|player| self.state.visitor(player.visitor?));
        SeatView {
            side,
            player,
            is_you: self.people().count() == 1 && self.people().next() == visitor,
            is_away: visitor.is_some_and(|visitor| visitor.away),
            points: self.points_of(side),
            clock: self.clock_of(side),
            is_to_move: !self.has_ended() && self.state.side_to_move() == Some(side),
            has_won: round.is_some_and(|round| round.record.outcome() == Some(Outcome::Win(side))),
        }
    }

    fn points_of(&self, side: Side) -> Option<u32> {
        let round = self.displayed_round()?;
        let has_score = legacy::host_keeps_score(self.state) && !round.record.is_solo();
        has_score.then(|| round.score().wins[side])
    }
}
