//! Decides whether a side wins within so many of its own moves, quiet ones included.

use std::collections::HashMap;

use ttt3d_core::rules::{Cell, CellSet};

use super::board::{Board, BoardKey};
use super::geometry::Coverage;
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
    /// The most moves that are known to be too few for a win, for each position with the attacker to move.
    no_win_within: HashMap<BoardKey, usize>,
}

impl<'a> DepthLimitedSearch<'a> {
    pub fn new(threat_search: &'a mut ThreatSearch, nodes: u64) -> DepthLimitedSearch<'a> {
        DepthLimitedSearch { threat_search, nodes_left: nodes, no_win_within: HashMap::new() }
    }

    /// A move with which the side to move fills a line within `moves`, against every defence.
    pub fn find_win(&mut self, board: &Board, moves: usize) -> Result<Option<Cell>, OutOfNodes> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        if moves == 0 {
            return Ok(None);
        }
        let winning_cells = board.winning_cells();
        let cells_to_block = board.cells_to_block();
        if moves == 1 || !winning_cells.is_empty() || cells_to_block.len() > 1 {
            return Ok(winning_cells.first());
        }
        let allowed = if cells_to_block.is_empty() { board.empty_cells() } else { cells_to_block };
        let Coverage { once: threats, twice: forks } = board.coverage(board.us.missing(2));
        if moves == 2 || !(forks & allowed).is_empty() {
            return Ok((forks & allowed).first());
        }
        let key = board.key();
        if self.no_win_within.get(&key).is_some_and(|&known| known >= moves) {
            return Ok(None);
        }
        if moves >= MIN_DEPTH_FOR_THREAT_SEARCH {
            let limits = ThreatLimits::within(moves as u32 - 1, THREAT_SEARCH_NODES);
            if let Some(sequence) = self.threat_search.find(board, limits) {
                return Ok(Some(sequence.first_move()));
            }
        }
        let threats_first = (allowed & threats).iter().chain((allowed - threats).iter());
        for cell in threats_first {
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
    fn find_defence(&mut self, board: &Board, moves: usize) -> Result<Option<Cell>, OutOfNodes> {
        if let Some(win) = board.winning_cells().first() {
            return Ok(Some(win));
        }
        let mut likely = board.cells_to_block();
        let mut others = CellSet::default();
        if likely.is_empty() {
            // A piece never harms its owner, so where passing would do, any move does.
            let Some(threat) = self.find_win(&board.after_null_move(), moves)? else {
                return Ok(board.empty_cells().first());
            };
            likely = board.threat_cells().with(threat);
            others = board.empty_cells() - likely;
        }
        for cell in likely.iter().chain(others.iter()) {
            if self.find_win(&board.after(cell), moves)?.is_none() {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The move that puts a loss off longest, as far as the node limit shows. Of equal moves, it prefers the
    /// `promising` ones, and then the best by the heuristic.
    pub fn longest_defence(&mut self, board: &Board, moves: usize, promising: CellSet) -> Option<Cell> {
        let urgent = board.urgent_cells();
        let allowed = if urgent.is_empty() { board.empty_cells() } else { urgent };
        let mut candidates: Vec<Cell> = allowed.iter().collect();
        candidates.sort_by_key(|&cell| (promising.contains(cell), heuristic::cell_score(board, cell)));
        let mut best = candidates.pop()?;
        if !board.winning_cells().is_empty() {
            return Some(best);
        }
        for length in 1..=moves {
            // The candidates are tried in turn until one survives this many moves.
            let mut tried = best;
            loop {
                match self.find_win(&board.after(tried), length) {
                    Ok(None) => break,
                    Ok(Some(_)) => match candidates.pop() {
                        Some(next) => tried = next,
                        None => return Some(best),
                    },
                    Err(OutOfNodes) => return Some(tried),
                }
            }
            best = tried;
        }
        Some(best)
    }
}
