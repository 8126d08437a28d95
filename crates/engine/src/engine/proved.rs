//! What has been proved of the positions that were played. Unlike the transposition table, it forgets none for another.

use std::collections::HashMap;

use super::board::{Board, BoardKey};
use super::goal::Goal;

/// Hundreds of games. A program that never says `uginewgame` must not fill the memory.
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

    /// If the other side could not reach its goal a move ago, no move of it has changed that.
    pub fn reaches(&self, board: &Board, goal: Goal) -> Option<bool> {
        let (us, them) = board.key();
        let failed = |earlier: BoardKey| self.0.get(&(earlier, goal.of_opponent())) == Some(&false);
        let follows = || them.iter().any(|last| failed((them - last.into(), us))).then_some(true);
        self.0.get(&(board.key(), goal)).copied().or_else(follows)
    }
}
