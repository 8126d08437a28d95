//! What everyone at a table can see.

use serde::{Deserialize, Serialize};

use super::options::{MatchRules, TimeControl};
use super::round::Round;
use super::visitor::{Colour, SeatedPlayer, Visitor, VisitorId};
use crate::level::Strength;
use crate::rules::{Game, PerSide, Size, Slicing};
use crate::series::{Identity, MAX_NAME_LENGTH, tidy_name};

/// The most people at one table, players and onlookers together.
pub const MAX_VISITORS: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Anybody may pick a colour.
    Open,
    /// Somebody has first pick.
    Reserved(VisitorId),
    /// The first seat is taken.
    Waiting(SeatedPlayer),
    Playing,
}

/// What one player has asked of the other. It stands until it is answered, or makes no sense any more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub by: VisitorId,
    pub kind: OfferKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Rematch,
    TakeBack,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableState {
    pub size: Size,
    pub visitors: Vec<Visitor>,
    pub phase: Phase,
    /// A finished game stays on the board until the next begins.
    pub round: Option<Round>,
    pub planes: Slicing,
    /// A host of the protocol's first revision has none, and keeps no score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<MatchRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
}

impl TableState {
    pub fn new(size: Size) -> TableState {
        let (visitors, round, planes, rules, offer) = Default::default();
        TableState { size, visitors, phase: Phase::Open, round, planes, rules, offer }
    }

    pub fn visitor(&self, id: VisitorId) -> Option<&Visitor> {
        self.visitors.iter().find(|visitor| visitor.id == id)
    }

    pub fn round_in_play(&self) -> Option<&Round> {
        self.round.as_ref().filter(|_| self.phase == Phase::Playing)
    }

    /// The one whose game is on the board.
    pub fn shown_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.record.game.size() == self.size)
    }

    /// Whether that is true of one of the players of the game in play.
    pub fn any_player(&self, is_so: impl Fn(&Visitor) -> bool) -> bool {
        self.round_in_play()
            .iter()
            .flat_map(|round| round.visitors.iter())
            .filter_map(|&id| self.visitor(id?))
            .any(is_so)
    }

    /// An older program cannot show a total time, so its games have the clock that it knows.
    pub fn time_control(&self) -> TimeControl {
        match self.rules.unwrap_or_default().clock {
            TimeControl::Minutes(_) if self.any_player(|player| player.is_legacy) => TimeControl::PerMove,
            chosen => chosen,
        }
    }

    /// An older program would take another size for a broken host.
    pub fn may_resize(&self) -> bool {
        !self.visitors.iter().any(|visitor| visitor.is_legacy)
    }

    /// What the computer has to answer, on its turn.
    pub fn computer_to_move(&self) -> Option<(&Game, Strength)> {
        let record = &self.round_in_play()?.record;
        Some((&record.game, record.difficulty_on(record.side_to_move()?)?.strength()))
    }

    pub fn seated_players(&self) -> PerSide<Option<SeatedPlayer>> {
        match &self.phase {
            Phase::Waiting(seated) => PerSide::new(Some(seated.clone()), None),
            _ => PerSide::from_fn(|side| Some(self.round_in_play()?.seated(side))),
        }
    }

    pub fn is_free(&self, colour: Colour) -> bool {
        self.phase != Phase::Playing && self.seated_players().iter().flatten().all(|seated| seated.colour != colour)
    }

    /// The visitor that the sign-up's deadline is held for.
    pub fn first_in_line(&self) -> Option<VisitorId> {
        match &self.phase {
            Phase::Reserved(winner) => Some(*winner),
            Phase::Waiting(seated) => seated.visitor,
            Phase::Open | Phase::Playing => None,
        }
    }

    /// A name that nobody at the table has: the one asked for, numbered if need be.
    pub(super) fn free_identity(&self, asked_for: &str) -> Identity {
        let name = tidy_name(asked_for);
        let candidate = |number: u16| {
            let suffix = if number == 1 { String::new() } else { format!(" {number}") };
            let stem: String = name.chars().take(MAX_NAME_LENGTH - suffix.len()).collect();
            if name.is_empty() { Identity::Numbered(number) } else { Identity::Named(tidy_name(&(stem + &suffix))) }
        };
        let is_free = |identity: &Identity| self.visitors.iter().all(|visitor| visitor.identity != *identity);
        // The second person at the table is Player 2, whatever the first is called.
        let first = if name.is_empty() { self.visitors.len() as u16 + 1 } else { 1 };
        (first..).map(candidate).find(is_free).expect("there are more numbers than visitors")
    }
}
