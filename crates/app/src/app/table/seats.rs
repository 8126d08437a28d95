//! What the two players' cards show.

use std::time::{Duration, Instant};

use ttt3d_core::rules::{Outcome, Side};
use ttt3d_core::table::{Phase, Round, SeatedPlayer, WARNING_TIME};

use super::session::TableSession;

/// So much of a sign-up is left when its countdown becomes urgent.
const URGENT_SIGN_UP: Duration = Duration::from_secs(10);

pub struct SeatView {
    pub side: Side,
    /// Nothing in a free seat.
    pub player: Option<SeatedPlayer>,
    pub points: Option<u32>,
    pub seconds: Option<u64>,
    pub is_to_move: bool,
    pub has_won: bool,
}

impl TableSession {
    /// The game whose players are on the cards: the last one stays until a person sits down for the next.
    pub fn displayed_round(&self) -> Option<&Round> {
        let round = self.state().round.as_ref()?;
        match &self.state().phase {
            Phase::Waiting(first) => {
                (first.visitor.is_none() && round.record.level() == first.identity.level()).then_some(round)
            }
            _ => Some(round),
        }
    }

    /// Whether a clock with so many seconds left should catch the eye.
    pub fn is_urgent(&self, seconds: Option<u64>) -> bool {
        let urgent = if self.state().phase == Phase::Playing { WARNING_TIME } else { URGENT_SIGN_UP };
        seconds.is_some_and(|seconds| seconds <= urgent.as_secs())
    }

    pub fn shows_won_match(&self) -> bool {
        self.is_connected() && self.displayed_round().and_then(Round::match_winner).is_some()
    }

    /// Two players keep their places, whichever of them starts.
    pub fn seats(&self, now: Instant) -> [SeatView; 2] {
        let (round, seated) = (self.displayed_round(), self.state().seated_players());
        let mut seats = Side::BOTH.map(|side| SeatView {
            side,
            player: round.map(|round| round.seated(side)).or(seated[side].clone()),
            points: round
                .filter(|it| self.state().rules.is_some() && !it.record.is_solo())
                .map(|it| it.score().wins[side]),
            seconds: self.countdown().seconds_of(side, now),
            is_to_move: !self.has_ended()
                && self.state().round_in_play().and_then(|it| it.record.side_to_move()) == Some(side),
            has_won: round.and_then(|round| round.record.outcome()) == Some(Outcome::Win(side)),
        });
        seats.sort_by_key(|seat| round.map(|round| round.visitors[seat.side].map_or(u32::MAX, |id| id.0)));
        seats
    }
}
