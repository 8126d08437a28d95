//! What has been proved of the positions that were played.
//!
//! Unlike in the transposition table, no entry ever takes the place of another.

use std::collections::HashMap;

use super::board::{Board, BoardKey};
use super::goal::Goal;

/// This is enough for hundreds of games. A program that never says `uginewgame` must not fill the memory.
const MAX_ENTRIES: usize = 50_000;

#[derive(Default)]
pub struct Proved(HashMap<(BoardKey, Goal), bool>);

impl Proved {
    pub fn insert(&mut self, board: &Board, goal: Goal, is_reached: bool) {
        if self.0.len() >= MAX_ENTRIES {
            self.0.clear();
        }
        self.0.insert((board.key(), goal), is_reached);
    }

    /// Tells whether the side to move can reach a goal, if that is known.
    pub fn reaches(&self, board: &Board, goal: Goal) -> Option<bool> {
        let key = board.key();
        if let Some(&is_reached) = self.0.get(&(key, goal)) {
            return Some(is_reached);
        }
        // If the other side could not reach its goal a move ago, its move has not changed that.
        let had_failed = |last_move| self.0.get(&(key.before(last_move), goal.of_opponent())) == Some(&false);
        key.them.iter().any(had_failed).then_some(true)
    }
}
