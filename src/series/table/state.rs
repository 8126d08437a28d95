//! What everyone at a table can see.

use serde::{Deserialize, Serialize};

use crate::level::Strength;
use crate::rules::{Game, PerSide, Side, Size, Slicing};
use crate::series::{GameRecord, Identity, MAX_NAME_LENGTH, tidy_name};

/// The most people at one table, players and onlookers together.
pub const MAX_VISITORS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct VisitorId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visitor {
    pub id: VisitorId,
    pub identity: Identity,
    /// Their connection is down, and they may still return.
    pub away: bool,
}

/// The rainbow's arcs, from the outside in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Violet,
}

impl Colour {
    pub const ALL: [Colour; 6] =
        [Colour::Red, Colour::Orange, Colour::Yellow, Colour::Green, Colour::Blue, Colour::Violet];

    /// A colour that is easy to tell from this one, also for the colour-blind.
    pub fn rival(self) -> Colour {
        match self {
            Colour::Red | Colour::Orange | Colour::Yellow => Colour::Blue,
            Colour::Green => Colour::Violet,
            Colour::Blue | Colour::Violet => Colour::Yellow,
        }
    }
}

/// Somebody who has picked a colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatedPlayer {
    /// The computer is no visitor.
    pub visitor: Option<VisitorId>,
    pub identity: Identity,
    pub colour: Colour,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Anybody may pick a colour.
    Open,
    /// The last game's winner has first pick.
    Reserved(VisitorId),
    /// The first seat is taken.
    Waiting(SeatedPlayer),
    Playing,
}

/// A game at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    pub visitors: PerSide<Option<VisitorId>>,
    pub colours: PerSide<Colour>,
    #[serde(rename = "bout")]
    pub record: GameRecord,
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

    pub fn visitor_to_move(&self) -> Option<VisitorId> {
        self.visitors[self.record.side_to_move()?]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableState {
    pub size: Size,
    pub visitors: Vec<Visitor>,
    pub phase: Phase,
    /// A finished game stays on the board until the next begins.
    pub round: Option<Round>,
    pub planes: Slicing,
}

impl TableState {
    pub fn new(size: Size) -> TableState {
        TableState { size, visitors: Vec::new(), phase: Phase::Open, round: None, planes: Slicing::default() }
    }

    pub fn visitor(&self, id: VisitorId) -> Option<&Visitor> {
        self.visitors.iter().find(|visitor| visitor.id == id)
    }

    pub fn round_in_play(&self) -> Option<&Round> {
        self.round.as_ref().filter(|_| self.phase == Phase::Playing)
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
