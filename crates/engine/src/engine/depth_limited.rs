//! Decides whether a side wins within so many of its own moves, quiet ones included.

use std::collections::HashMap;

use ttt3d_core::rules::{Cell, CellSet};

use super::board::Board;
use super::heuristic;
use super::threat_search::{ThreatLimits, ThreatSearch};

/// Looking for a forcing sequence first pays from this length on.
const MIN_DEPTH_FOR_THREAT_SEARCH: usize = 4;
const THREAT_SEARCH_NODES: u32 = 20_000;

/// The search ran out of nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfNodes;

pub struct DepthLimitedSearch<'a> {
    threat_search: &'a mut ThreatSearch,
    nodes_left: u64,
    /// By the attacker's pieces and the defender's: the most moves that are known not to be enough.
    no_win_within: HashMap<(CellSet, CellSet), usize>,
}

impl<'a> DepthLimitedSearch<'a> {
    pub fn new(threat_search: &'a mut ThreatSearch, nodes: u64) -> DepthLimitedSearch<'a> {
        DepthLimitedSearch { threat_search, nodes_left: nodes, no_win_within: HashMap::new() }
    }

    /// A move with which the side to move fills a line within `moves`, against every defence.
    pub fn find_win(&mut self, board: &Board, moves: usize) -> Result<Option<Cell>, OutOfNodes> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        let (winning_cells, cells_to_block) = (board.winning_cells(), board.cells_to_block());
        if moves <= 1 || !winning_cells.is_empty() || cells_to_block.len() > 1 {
            return Ok(winning_cells.first().filter(|_| moves > 0));
        }
        let allowed = if cells_to_block.is_empty() { board.empty_cells() } else { cells_to_block };
        let (threats, forks) = board.coverage(board.us.missing(2));
        if moves == 2 || !(forks & allowed).is_empty() {
            return Ok((forks & allowed).first());
        }
        let key = (board.us.cells, board.them.cells);
        if self.no_win_within.get(&key).is_some_and(|&known| known >= moves) {
            return Ok(None);
        }
        if moves >= MIN_DEPTH_FOR_THREAT_SEARCH
            && let Some(sequence) =
                self.threat_search.find(board, ThreatLimits::within(moves as u32 - 1, THREAT_SEARCH_NODES))
        {
            return Ok(Some(sequence.first_move()));
        }
        for cell in (allowed & threats).iter().chain((allowed - threats).iter()) {
            if board.empty_cells().len() > 1 && self.find_defence(&board.after(cell), moves - 1)?.is_none() {
                return Ok(Some(cell));
            }
        }
        if moves >= MIN_DEPTH_FOR_THREAT_SEARCH {
            self.no_win_within.insert(key, moves);
        }
        Ok(None)
    }

    /// A move with which the side to move outlasts the other side's next `moves`. The board is not full.
    pub fn find_defence(&mut self, board: &Board, moves: usize) -> Result<Option<Cell>, OutOfNodes> {
        if let Some(win) = board.winning_cells().first() {
            return Ok(Some(win));
        }
        let (mut likely, mut others) = (board.cells_to_block(), CellSet::default());
        if likely.is_empty() {
            // A piece never harms its owner, so where passing would do, any move does.
            let Some(threat) = self.find_win(&board.after_null_move(), moves)? else {
                return Ok(board.empty_cells().first());
            };
            likely = board.empty_cells_on(board.us.missing(2)).with(threat);
            others = board.empty_cells() - likely;
        }
        for cell in likely.iter().chain(others.iter()) {
            if self.find_win(&board.after(cell), moves)?.is_none() {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The move that puts a loss off longest, as far as the node limit shows. Of several, the best by
    /// the heuristic among those that are `promising`.
    pub fn longest_defence(&mut self, board: &Board, moves: usize, promising: CellSet) -> Option<Cell> {
        let forced = [board.winning_cells(), board.cells_to_block(), board.empty_cells()]
            .into_iter()
            .find(|cells| !cells.is_empty())?;
        let mut candidates: Vec<Cell> = forced.iter().collect();
        candidates.sort_by_key(|&cell| (promising.contains(cell), heuristic::cell_score(board, cell)));
        let mut best = candidates.pop()?;
        for length in (1..=moves).take_while(|_| board.winning_cells().is_empty()) {
            let mut tried = best;
            loop {
                match self.find_win(&board.after(tried), length) {
                    Ok(None) => break best = tried,
                    Ok(Some(_)) if !candidates.is_empty() => tried = candidates.pop()?,
                    Ok(Some(_)) => return Some(best),
                    Err(OutOfNodes) => return Some(tried),
                }
            }
        }
        Some(best)
    }
}
