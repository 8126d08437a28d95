//! What everyone at a table can see.

use serde::{Deserialize, Serialize};

use super::options::{MatchRules, TimeControl};
use super::round::Round;
use super::visitor::{Colour, SeatedPlayer, Visitor, VisitorId};
use crate::level::Strength;
use crate::rules::{Game, PerSide, Side, Size, Slicing};
use crate::series::{Identity, MAX_NAME_LENGTH, Rename, tidy_name};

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
    /// A host of the protocol's first revision has no rules, and keeps no score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<MatchRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
    #[serde(default, rename = "paused", skip_serializing_if = "std::ops::Not::not")]
    pub is_paused: bool,
}

/// Tells one turn at a table from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct TurnNumber {
    pub round: u32,
    pub moves_made: usize,
}

impl TableState {
    pub fn new(size: Size) -> TableState {
        TableState {
            size,
            visitors: Vec::new(),
            phase: Phase::Open,
            round: None,
            planes: Slicing::default(),
            rules: None,
            offer: None,
            is_paused: false,
        }
    }

    pub fn visitor(&self, id: VisitorId) -> Option<&Visitor> {
        self.visitors.iter().find(|visitor| visitor.id == id)
    }

    pub fn round_in_play(&self) -> Option<&Round> {
        if self.phase == Phase::Playing { self.round.as_ref() } else { None }
    }

    pub fn turn(&self) -> Option<TurnNumber> {
        let round = self.round_in_play()?;
        Some(TurnNumber { round: round.number, moves_made: round.record.game.moves().len() })
    }

    pub(super) fn side_to_move(&self) -> Option<Side> {
        self.round_in_play()?.record.side_to_move()
    }

    /// The round whose game is on the board. A change of size clears the board.
    pub fn shown_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.record.game.size() == self.size)
    }

    /// Whether the last round's match goes on. A change of its length ends it.
    pub fn has_open_match(&self) -> bool {
        let target = self.rules.and_then(|rules| rules.wins);
        self.round.as_ref().is_some_and(|round| round.is_in_open_match() && round.earlier.target == target)
    }

    /// Whether a condition holds for one of the visitors who play the game in play.
    pub fn any_player(&self, condition: impl Fn(&Visitor) -> bool) -> bool {
        let Some(round) = self.round_in_play() else { return false };
        let ids = round.visitors.iter().flatten();
        ids.filter_map(|&id| self.visitor(id)).any(condition)
    }

    /// Whether the visitor plays the game in play.
    pub fn is_player(&self, id: VisitorId) -> bool {
        self.any_player(|player| player.id == id)
    }

    /// The first pick counts as a seat.
    pub(super) fn has_seat(&self, id: VisitorId) -> bool {
        self.is_player(id) || self.first_in_line() == Some(id)
    }

    pub(super) fn may_call_off(&self, id: VisitorId) -> bool {
        self.is_player(id) && self.any_player(|player| player.id != id && player.is_overdue)
    }

    /// An older program cannot show a total time, so its games have the clock that it knows.
    pub fn time_control(&self) -> TimeControl {
        match self.rules.unwrap_or_default().clock {
            TimeControl::Minutes(_) if self.any_player(|player| player.is_legacy) => TimeControl::PerMove,
            chosen => chosen,
        }
    }

    /// An older program would take a change of size as the sign of a broken host.
    pub fn may_resize(&self) -> bool {
        !self.has_legacy_visitor()
    }

    /// A game without a move has no result. An older program knows no such ending, and would have to be sent away.
    pub(super) fn may_be_forfeited(&self) -> bool {
        self.turn().is_some_and(|turn| turn.moves_made > 0) || self.has_legacy_visitor()
    }

    fn has_legacy_visitor(&self) -> bool {
        self.visitors.iter().any(|visitor| visitor.is_legacy)
    }

    /// What the computer has to answer, on its turn.
    pub fn computer_to_move(&self) -> Option<(&Game, Strength)> {
        if self.is_paused {
            return None;
        }
        let record = &self.round_in_play()?.record;
        let side = record.side_to_move()?;
        let difficulty = record.difficulty_on(side)?;
        Some((&record.game, difficulty.strength()))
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

    /// Gives a person their new name wherever they appear, so that their game and their score go on.
    pub fn rename(&mut self, rename: &Rename) {
        for visitor in &mut self.visitors {
            rename.apply(&mut visitor.identity);
        }
        if let Phase::Waiting(first) = &mut self.phase {
            rename.apply(&mut first.identity);
        }
        if let Some(round) = &mut self.round {
            for side in Side::BOTH {
                rename.apply(&mut round.record.players[side]);
            }
        }
    }

    /// Finds a name that nobody else at the table has: the one asked for, numbered if need be.
    pub(super) fn free_identity(&self, id: VisitorId, asked_for: &str) -> Identity {
        let name = tidy_name(asked_for);
        // The second person at the table is Player 2, whatever the first is called.
        let next_number = self.visitors.len() as u16 + 1;
        let first_number = if name.is_empty() { self.number_in_last_round(id).unwrap_or(next_number) } else { 1 };
        let mut candidates = (first_number..).map(|number| numbered_identity(&name, number));
        let others = || self.visitors.iter().filter(|visitor| visitor.id != id);
        let is_free = |identity: &Identity| others().all(|visitor| !visitor.identity.is_same(identity));
        candidates.find(is_free).expect("there are more numbers than visitors")
    }

    /// A player without a name returns under the same number, so that their match goes on.
    fn number_in_last_round(&self, id: VisitorId) -> Option<u16> {
        let round = self.round.as_ref()?;
        match round.record.players[round.side_of(id)?] {
            Identity::Numbered(number) => Some(number),
            _ => None,
        }
    }
}

/// The first to have a name gets no number. A long name is cut to make room for its number.
fn numbered_identity(name: &str, number: u16) -> Identity {
    if name.is_empty() {
        return Identity::Numbered(number);
    }
    let suffix = if number == 1 { String::new() } else { format!(" {number}") };
    let stem: String = name.chars().take(MAX_NAME_LENGTH - suffix.len()).collect();
    Identity::Named(tidy_name(&format!("{stem}{suffix}")))
}
