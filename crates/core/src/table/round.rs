//! One game at the table, and the score that it adds to.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::options::NextStarter;
use super::visitor::{Colour, SeatedPlayer, VisitorId};
use crate::rules::{Outcome, PerSide, Side};
use crate::series::GameRecord;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    pub visitors: PerSide<Option<VisitorId>>,
    pub colours: PerSide<Colour>,
    #[serde(rename = "bout")]
    pub record: GameRecord,
    /// The score of the games that the same two have played before this one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier: MatchScore,
    /// How often moves have been taken back at this table, in this game and all before it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub take_backs: u32,
    /// The game was broken off, and has no result.
    #[serde(default, rename = "void", skip_serializing_if = "is_default")]
    pub is_void: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchScore {
    pub wins: PerSide<u32>,
    pub draws: u32,
    /// The wins that take the match.
    pub target: Option<NonZeroU8>,
}

impl MatchScore {
    fn winner(self) -> Option<Side> {
        let target = u32::from(self.target?.get());
        Side::BOTH.into_iter().find(|&side| self.wins[side] >= target)
    }
}

impl Round {
    pub fn seated(&self, side: Side) -> SeatedPlayer {
        SeatedPlayer {
            visitor: self.visitors[side],
            identity: self.record.players[side].clone(),
            colour: self.colours[side],
        }
    }

    /// Somebody who has both seats is on the side to move.
    pub fn side_of(&self, visitor: VisitorId) -> Option<Side> {
        let to_move = self.record.game.position().side_to_move();
        [to_move, to_move.other()].into_iter().find(|&side| self.visitors[side] == Some(visitor))
    }

    /// The sides that any of these visitors plays.
    pub fn sides_of(&self, visitors: &[VisitorId]) -> Vec<Side> {
        let is_theirs = |&side: &Side| self.visitors[side].is_some_and(|id| visitors.contains(&id));
        Side::BOTH.into_iter().filter(is_theirs).collect()
    }

    pub fn visitor_to_move(&self) -> Option<VisitorId> {
        self.visitors[self.record.side_to_move()?]
    }

    pub fn is_over(&self) -> bool {
        self.is_void || self.record.outcome().is_some()
    }

    pub fn score(&self) -> MatchScore {
        let mut score = self.earlier;
        match self.record.outcome() {
            Some(Outcome::Win(side)) => score.wins[side] = score.wins[side].saturating_add(1),
            Some(Outcome::Draw) => score.draws = score.draws.saturating_add(1),
            None => {}
        }
        score
    }

    /// Nobody wins a match against themselves.
    pub fn match_winner(&self) -> Option<Side> {
        if self.record.is_solo() { None } else { self.score().winner() }
    }

    /// Whether this round belongs to a match that has a score, and no winner yet.
    pub(super) fn is_in_open_match(&self) -> bool {
        let score = self.score();
        let has_score = score != MatchScore { target: score.target, ..MatchScore::default() };
        score.target.is_some() && has_score && score.winner().is_none() && !self.record.is_solo()
    }

    /// The score that the next game starts from, by that game's sides.
    /// Gives `None` unless the same two go on with their match.
    pub(super) fn score_for(&self, next: &PerSide<SeatedPlayer>, target: Option<NonZeroU8>) -> Option<MatchScore> {
        let score = self.score();
        if score.target != target || score.winner().is_some() {
            return None;
        }
        let players = &self.record.players;
        if Side::BOTH.into_iter().all(|side| next[side].identity == players[side]) {
            return Some(score);
        }
        if Side::BOTH.into_iter().all(|side| next[side].identity == players[side.other()]) {
            let wins = PerSide::from_fn(|side| score.wins[side.other()]);
            return Some(MatchScore { wins, ..score });
        }
        None
    }

    /// The side that has first pick after this round.
    pub(super) fn first_picker(&self, rule: NextStarter) -> Option<Side> {
        if self.record.is_solo() {
            return None;
        }
        match (rule, self.record.outcome()?) {
            (NextStarter::Winner, Outcome::Win(winner)) => Some(winner),
            (NextStarter::Loser, Outcome::Win(winner)) => Some(winner.other()),
            (NextStarter::Winner | NextStarter::Loser, Outcome::Draw) => None,
            (NextStarter::InTurn, _) => Some(Side::Second),
        }
    }

    /// The index of the visitor's last move.
    pub fn last_move_of(&self, visitor: VisitorId) -> Option<usize> {
        (0..self.record.game.moves().len()).rfind(|&index| self.visitors[Side::of_move(index)] == Some(visitor))
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
