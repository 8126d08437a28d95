//! Wins in which every move threatens to complete a line.

use std::collections::HashMap;

use super::Stop;
use super::board::Board;
use crate::rules::{Cell, Line};

pub struct Forcing<'a> {
    pub lines: &'a [Line],
    pub stop: &'a Stop,
    pub nodes_left: u32,
    pub failed_within: HashMap<Board, usize>,
}

impl Forcing<'_> {
    /// The first move of the shortest win with at most `max_threats` threats.
    pub fn shortest_win(&mut self, board: Board, max_threats: usize) -> Option<Cell> {
        (1..=max_threats).find_map(|threats| self.win(board, threats))
    }

    pub fn win(&mut self, board: Board, threats: usize) -> Option<Cell> {
        if let Some(cell) = board.gaps(self.lines, 1).iter().next() {
            return Some(cell);
        }
        let known = self.failed_within.get(&board).copied().unwrap_or(0);
        if threats <= known || self.nodes_left == 0 || self.stop.is_raised() {
            return None;
        }
        self.nodes_left -= 1;
        let found = board.gaps(self.lines, 2).iter().find(|&cell| {
            let reply = board.after(cell);
            let mut blocks = reply.passed().gaps(self.lines, 1).iter();
            reply.gaps(self.lines, 1).is_empty()
                && blocks.next().is_some_and(|block| self.win(reply.after(block), threats - 1).is_some())
        });
        if found.is_none() {
            self.failed_within.insert(board, threats);
        }
        found
    }
}
