//! What the engine is asked, and what it answers.

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, Game, Position};

use super::{Experience, Limits, Value};

#[derive(Clone, Debug)]
pub struct Request {
    pub position: Position,
    /// The moves that led to the position, or the last few of them. They show how the opponent plays.
    pub moves: Vec<Cell>,
    pub strength: Strength,
    /// They bind full strength alone: below it the engine does a small, fixed amount of work.
    pub limits: Limits,
    /// Whether to search on for the value once the move is decided.
    pub needs_value: bool,
    pub experience: Experience,
}

impl Request {
    pub fn new(position: &Position, strength: Strength, limits: Limits) -> Request {
        let (moves, experience) = Default::default();
        Request { position: *position, moves, strength, limits, needs_value: true, experience }
    }

    /// For a player, who wants no more than a move.
    pub fn for_move(game: &Game, strength: Strength, limits: Limits) -> Request {
        Request { moves: game.moves().to_vec(), needs_value: false, ..Request::new(game.position(), strength, limits) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Keeps a proved win or draw.
    pub cell: Cell,
    pub value: Value,
    /// A draw that was proved a move earlier still holds, but the opponent's reply may have made it a win.
    pub is_lower_bound: bool,
    pub nodes: u64,
}

impl Answer {
    pub(super) fn new(cell: Cell, value: Value) -> Answer {
        Answer { cell, value, is_lower_bound: false, nodes: 0 }
    }
}
