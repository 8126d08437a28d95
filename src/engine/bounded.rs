//! Whether a side wins within so many of its own moves, quiet ones included.

use std::collections::HashMap;

use super::board::Board;
use super::forcing::{Forcing, Reach};
use super::instinct;
use crate::rules::{Cell, CellSet};

/// Looking for a forcing sequence first pays from this length on.
const LONG: usize = 4;
const FORCING_NODES: u32 = 20_000;

/// The search ran out of nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undecided;

pub struct Bounded<'a> {
    forcing: &'a mut Forcing,
    nodes_left: u64,
    /// By the attacker's pieces and the defender's: the most moves that are known not to be enough.
    too_few: HashMap<(CellSet, CellSet), usize>,
}

impl<'a> Bounded<'a> {
    pub fn new(forcing: &'a mut Forcing, nodes: u64) -> Bounded<'a> {
        Bounded { forcing, nodes_left: nodes, too_few: HashMap::new() }
    }

    /// A move with which the side to move fills a line within `moves`, against every defence.
    pub fn attack(&mut self, board: &Board, moves: usize) -> Result<Option<Cell>, Undecided> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Undecided)?;
        let (wins, dangers) = (board.wins(), board.dangers());
        if moves <= 1 || !wins.is_empty() || dangers.len() > 1 {
            return Ok(wins.first().filter(|_| moves > 0));
        }
        let allowed = if dangers.is_empty() { board.empty_cells() } else { dangers };
        let (threats, forks) = board.coverage(board.own.lacking(2));
        if moves == 2 || !(forks & allowed).is_empty() {
            return Ok((forks & allowed).first());
        }
        let key = (board.own.cells, board.foe.cells);
        if self.too_few.get(&key).is_some_and(|&known| known >= moves) {
            return Ok(None);
        }
        if moves >= LONG
            && let Some(sequence) = self.forcing.find(board, Reach::within(moves as u32 - 1, FORCING_NODES))
        {
            return Ok(Some(sequence.first_move()));
        }
        for cell in (allowed & threats).iter().chain((allowed - threats).iter()) {
            if board.empty_cells().len() > 1 && self.defend(&board.after(cell), moves - 1)?.is_none() {
                return Ok(Some(cell));
            }
        }
        if moves >= LONG {
            self.too_few.insert(key, moves);
        }
        Ok(None)
    }

    /// A move with which the side to move outlasts the other side's next `moves`. The board is not full.
    pub fn defend(&mut self, board: &Board, moves: usize) -> Result<Option<Cell>, Undecided> {
        if let Some(win) = board.wins().first() {
            return Ok(Some(win));
        }
        let (mut likely, mut others) = (board.dangers(), CellSet::default());
        if likely.is_empty() {
            // A piece never harms its owner, so where passing would do, any move does.
            let Some(threat) = self.attack(&board.passed(), moves)? else { return Ok(board.empty_cells().first()) };
            likely = board.gaps(board.own.lacking(2)).with(threat);
            others = board.empty_cells() - likely;
        }
        for cell in likely.iter().chain(others.iter()) {
            if self.attack(&board.after(cell), moves)?.is_none() {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The move that puts a loss off longest, as far as the nodes reach. Of several, a natural one
    /// among those that are `promising`.
    pub fn resist(&mut self, board: &Board, moves: usize, promising: CellSet) -> Option<Cell> {
        let forced =
            [board.wins(), board.dangers(), board.empty_cells()].into_iter().find(|cells| !cells.is_empty())?;
        let mut candidates: Vec<Cell> = forced.iter().collect();
        candidates.sort_by_key(|&cell| (promising.has(cell), instinct::appeal(board, cell)));
        let mut best = candidates.pop()?;
        for length in (1..=moves).take_while(|_| board.wins().is_empty()) {
            let mut tried = best;
            loop {
                match self.attack(&board.after(tried), length) {
                    Ok(None) => break best = tried,
                    Ok(Some(_)) if !candidates.is_empty() => tried = candidates.pop()?,
                    Ok(Some(_)) => return Some(best),
                    Err(Undecided) => return Some(tried),
                }
            }
        }
        Some(best)
    }
}
