//! Wins in which every move threatens to fill a line, so that every reply is forced.

use super::board::Board;
use super::budget::Budget;
use super::geometry::LineSet;
use super::numeric::hash;
use crate::rules::{Cell, CellSet};

const VISITED_BITS: u32 = 15;

/// How far a search may go. One that is cut short may miss a win, but never reports a false one.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    pub threats: u32,
    /// How often a sequence may leave the lines that its last threat prepared.
    pub jumps: u32,
    pub nodes: u32,
}

impl Reach {
    /// Nearly always complete, and still over within a few milliseconds.
    pub const DEEP: Reach = Reach::within(64, 150_000);

    pub const fn within(threats: u32, nodes: u32) -> Reach {
        Reach { threats, jumps: threats, nodes }
    }
}

/// A winning sequence.
#[derive(Clone, Debug, Default)]
pub struct Sequence {
    /// Each threat with its forced reply, the last one first.
    exchanges: Vec<(Cell, Cell)>,
    /// The move that makes two threats at once, or fills a line.
    finish: Cell,
    /// The empty cells that the finish needs, itself included.
    finish_cells: CellSet,
}

impl Sequence {
    pub fn first_move(&self) -> Cell {
        self.exchanges.last().map_or(self.finish, |&(threat, _)| threat)
    }

    pub fn threats(&self) -> u32 {
        self.exchanges.len() as u32 + 1
    }

    /// Both sides' moves, up to the one that fills a line. The attacker is to move on `board`.
    pub fn moves(&self, board: &Board) -> Vec<Cell> {
        let exchanges = self.exchanges.iter().rev().flat_map(|&exchange| <[Cell; 2]>::from(exchange));
        let mut moves: Vec<Cell> = exchanges.chain([self.finish]).collect();
        if self.finish_cells.len() > 1 {
            moves.extend(moves.iter().fold(*board, |board, &cell| board.after(cell)).dangers().iter().take(2));
        }
        moves
    }

    /// Where one more piece of the defender could upset the sequence: on its cells, or where it
    /// would turn a forced reply into a threat. The attacker is to move on `board`.
    pub fn weak_spots(&self, board: &Board) -> CellSet {
        let mut spots = self.finish_cells | board.gaps(board.foe.lacking(2));
        let mut board = *board;
        for &(threat, reply) in self.exchanges.iter().rev() {
            board = board.after(threat).after(reply);
            spots = spots.with(threat).with(reply) | board.gaps(board.foe.lacking(2) & board.geometry.through(reply));
        }
        spots
    }
}

pub struct Forcing {
    /// Hashes of the positions that this search has been through.
    visited: Vec<u64>,
    /// Changes with each search, which spares clearing `visited`.
    salt: u64,
    nodes_left: u32,
    found: Sequence,
}

impl Forcing {
    pub fn new() -> Forcing {
        Forcing { visited: vec![0; 1 << VISITED_BITS], salt: 0, nodes_left: 0, found: Sequence::default() }
    }

    /// A win for the side to move.
    pub fn find(&mut self, board: &Board, reach: Reach) -> Option<&Sequence> {
        self.found.exchanges.clear();
        self.nodes_left = reach.nodes;
        if let Some(cell) = board.wins().first() {
            (self.found.finish, self.found.finish_cells) = (cell, cell.into());
            return Some(&self.found);
        }
        self.salt = self.salt.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let is_won = reach.threats > 0
            && !board.own.lacking(2).is_empty()
            && search(self, board, board.own.lacking(2), reach.threats, reach.jumps);
        is_won.then_some(&self.found)
    }

    /// The first moves of the wins with the fewest threats, as far as they are found before a stop.
    pub fn quickest_wins(&mut self, board: &Board, reach: Reach, budget: &Budget) -> CellSet {
        let mut find = |board: &Board, reach| self.find(board, reach).map(|it| (it.first_move(), it.threats()));
        // A narrow search gets to the end of long sequences that a wide one runs out of nodes for.
        let Some(any) = find(board, reach).or_else(|| find(board, Reach { jumps: 1, ..reach })) else {
            return CellSet::default();
        };
        let mut shorter = (1..any.1).take_while(|_| !budget.is_stopped());
        let (first_move, threats) = shorter.find_map(|threats| find(board, Reach { threats, ..reach })).unwrap_or(any);
        if !board.wins().is_empty() {
            return board.wins();
        }

        let rest = Reach { threats: threats - 1, nodes: reach.nodes / 16, ..reach };
        let is_as_quick = |&threat: &Cell| {
            let defender = board.after(threat);
            let block = defender.dangers().first().filter(|_| defender.wins().is_empty());
            !budget.is_stopped() && block.is_some_and(|block| find(&defender.after(block), rest).is_some())
        };
        board.gaps(board.own.lacking(2)).iter().filter(is_as_quick).chain([first_move]).collect()
    }

    /// Notes a position, and tells whether it is new.
    #[inline(always)]
    fn visit(&mut self, own: CellSet, foe: CellSet) -> bool {
        let hash = hash(own, foe) ^ self.salt;
        std::mem::replace(&mut self.visited[(hash >> (64 - VISITED_BITS)) as usize], hash) != hash
    }
}

/// `prepared` are the lines that the last threat brought within two pieces of full.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
fn search(state: &mut Forcing, board: &Board, prepared: LineSet, threats: u32, jumps: u32) -> bool {
    let (geometry, empty) = (board.geometry, board.empty_cells());
    let ready = board.own.lacking(2);
    let dangers = board.gaps(board.foe.lacking(1));
    let allowed = match dangers.len() {
        0 => empty,
        1 => dangers,
        _ => return false,
    };

    let (once, twice) = board.coverage(ready);
    if let Some(fork) = (twice & allowed).first() {
        let two_lines = (ready & geometry.through(fork)).iter().take(2).collect();
        (state.found.finish, state.found.finish_cells) = (fork, board.gaps(two_lines));
        return true;
    }
    if threats == 1 || (once & allowed).is_empty() {
        return false;
    }

    // A block that happens to be a threat is no free choice, so it costs no jump.
    let prepared = if dangers.is_empty() { prepared } else { ready };
    for (lines, cost) in [(ready & prepared, 0), (ready - prepared, 1)] {
        let Some(jumps) = jumps.checked_sub(cost) else { break };
        for line in lines.iter() {
            let pair = geometry.cells_of(line) & empty;
            for threat in (pair & allowed).iter() {
                let Some(reply) = (pair - threat.into()).first() else { continue };
                let prepared = board.own.lacking(3) & geometry.through(threat);
                // A fork needs a line that this threat prepares, unless a danger hid one that is there already.
                if prepared.is_empty() && dangers.is_empty() && (threats == 2 || jumps == 0) {
                    continue;
                }
                if state.nodes_left == 0 {
                    return false;
                }
                if !state.visit(board.own.cells.with(threat), board.foe.cells.with(reply)) {
                    continue;
                }
                state.nodes_left -= 1;
                if search(state, &board.after(threat).after(reply), prepared, threats - 1, jumps) {
                    state.found.exchanges.push((threat, reply));
                    return true;
                }
            }
        }
    }
    false
}
