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
    /// Of the games that the same two have played before it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier: MatchScore,
    /// How often moves have been taken back at this table, in this game and all before it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub take_backs: u32,
    /// It was broken off through no player's fault, and has no result.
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
        Side::BOTH.into_iter().find(|&side| self.target.is_some_and(|target| self.wins[side] >= target.get().into()))
    }
}

impl Round {
    pub fn seated(&self, side: Side) -> SeatedPlayer {
        let (visitor, colour) = (self.visitors[side], self.colours[side]);
        SeatedPlayer { visitor, identity: self.record.players[side].clone(), colour }
    }

    /// For somebody in both seats, the side to move.
    pub fn side_of(&self, visitor: VisitorId) -> Option<Side> {
        let to_move = self.record.game.position().side_to_move();
        [to_move, to_move.other()].into_iter().find(|&side| self.visitors[side] == Some(visitor))
    }

    /// Those that any of these visitors plays.
    pub fn sides_of(&self, visitors: &[VisitorId]) -> Vec<Side> {
        Side::BOTH.into_iter().filter(|&side| self.visitors[side].is_some_and(|id| visitors.contains(&id))).collect()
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
        self.score().winner().filter(|_| !self.record.is_solo())
    }

    /// What the next game starts from: this score if the same two go on with their match, and otherwise nought.
    pub(super) fn score_for(&self, next: &PerSide<SeatedPlayer>, target: Option<NonZeroU8>) -> Option<MatchScore> {
        let score = Some(self.score()).filter(|score| score.target == target && score.winner().is_none())?;
        let sides = [PerSide::new(Side::First, Side::Second), PerSide::new(Side::Second, Side::First)];
        let earlier_sides = sides.into_iter().find(|sides| {
            sides.map(|&it| &self.record.players[it]).iter().copied().eq(next.iter().map(|it| &it.identity))
        })?;
        Some(MatchScore { wins: earlier_sides.map(|&side| score.wins[side]), ..score })
    }

    /// Who has first pick after it.
    pub(super) fn first_picker(&self, rule: NextStarter) -> Option<Side> {
        match (rule, self.record.outcome().filter(|_| !self.record.is_solo())?) {
            (NextStarter::Winner, Outcome::Win(winner)) => Some(winner),
            (NextStarter::Winner, Outcome::Draw) => None,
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
