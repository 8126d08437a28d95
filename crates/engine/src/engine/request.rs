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
    /// The limits apply only at full strength. Below it, the engine does a small, fixed amount of work.
    pub limits: Limits,
    /// Whether to search on for the value once the move is decided.
    pub needs_value: bool,
    pub experience: Experience,
}

impl Request {
    pub fn new(position: &Position, strength: Strength, limits: Limits) -> Request {
        Request {
            position: *position,
            moves: Vec::new(),
            strength,
            limits,
            needs_value: true,
            experience: Experience::default(),
        }
    }

    /// Asks only for the next move of a game, and not for the position's value.
    pub fn for_move(game: &Game, strength: Strength, limits: Limits) -> Request {
        Request { moves: game.moves().to_vec(), needs_value: false, ..Request::new(game.position(), strength, limits) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The move to play. If a win or a draw is proved, this move keeps it.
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
