//! Searches for wins in which every move threatens to fill a line, so that every reply is forced.

use ttt3d_core::rules::{Cell, CellSet};

use super::board::Board;
use super::budget::Budget;
use super::geometry::LineSet;
use super::numeric::hash;

const VISITED_BITS: u32 = 15;

/// How far a search may go. One that is cut short may miss a win, but never reports a false one.
#[derive(Clone, Copy, Debug)]
pub struct ThreatLimits {
    pub threats: u32,
    /// How often a sequence may leave the lines that its last threat prepared.
    pub jumps: u32,
    pub nodes: u32,
}

impl ThreatLimits {
    /// Nearly always complete, and still over within a few milliseconds.
    pub const DEEP: ThreatLimits = ThreatLimits::within(64, 150_000);

    pub const fn within(threats: u32, nodes: u32) -> ThreatLimits {
        ThreatLimits { threats, jumps: threats, nodes }
    }
}

/// A win by threats alone.
#[derive(Clone, Debug, Default)]
pub struct ForcingSequence {
    /// Each threat with its forced reply, the last one first.
    exchanges: Vec<(Cell, Cell)>,
    /// The move that makes two threats at once, or fills a line.
    last_move: Cell,
    /// The empty cells that the last move needs, itself included.
    last_move_cells: CellSet,
}

impl ForcingSequence {
    pub fn first_move(&self) -> Cell {
        self.exchanges.last().map_or(self.last_move, |&(threat, _)| threat)
    }

    pub fn threats(&self) -> u32 {
        self.exchanges.len() as u32 + 1
    }

    /// Both sides' moves, up to the one that fills a line. The attacker is to move on `board`.
    pub fn moves(&self, board: &Board) -> Vec<Cell> {
        let exchanges = self.exchanges.iter().rev().flat_map(|&exchange| <[Cell; 2]>::from(exchange));
        let mut moves: Vec<Cell> = exchanges.chain([self.last_move]).collect();
        if self.last_move_cells.len() > 1 {
            moves.extend(moves.iter().fold(*board, |board, &cell| board.after(cell)).cells_to_block().iter().take(2));
        }
        moves
    }

    /// Where one more piece of the defender could upset the sequence: on its cells, or where it
    /// would turn a forced reply into a threat. The attacker is to move on `board`.
    pub fn relevance_zone(&self, board: &Board) -> CellSet {
        let mut zone = self.last_move_cells | board.empty_cells_on(board.them.missing(2));
        let mut board = *board;
        for &(threat, reply) in self.exchanges.iter().rev() {
            board = board.after(threat).after(reply);
            zone = zone.with(threat).with(reply)
                | board.empty_cells_on(board.them.missing(2) & board.geometry.through(reply));
        }
        zone
    }
}

pub struct ThreatSearch {
    /// Hashes of the positions that this search has been through.
    visited: Vec<u64>,
    /// Changes with each search, which spares clearing `visited`.
    generation_key: u64,
    nodes_left: u32,
    found: ForcingSequence,
}

impl ThreatSearch {
    pub fn new() -> ThreatSearch {
        ThreatSearch {
            visited: vec![0; 1 << VISITED_BITS],
            generation_key: 0,
            nodes_left: 0,
            found: ForcingSequence::default(),
        }
    }

    /// A win for the side to move.
    pub fn find(&mut self, board: &Board, limits: ThreatLimits) -> Option<&ForcingSequence> {
        self.found.exchanges.clear();
        self.nodes_left = limits.nodes;
        if let Some(cell) = board.winning_cells().first() {
            (self.found.last_move, self.found.last_move_cells) = (cell, cell.into());
            return Some(&self.found);
        }
        self.generation_key = self.generation_key.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let is_won = limits.threats > 0
            && !board.us.missing(2).is_empty()
            && search(self, board, board.us.missing(2), limits.threats, limits.jumps);
        is_won.then_some(&self.found)
    }

    /// Like [`ThreatSearch::find`], with a second, narrow try: that gets to the end of long sequences which a wide one
    /// runs out of nodes for.
    pub fn find_any(&mut self, board: &Board, limits: ThreatLimits) -> Option<&ForcingSequence> {
        let is_won = [limits, ThreatLimits { jumps: 1, ..limits }].into_iter().any(|it| self.find(board, it).is_some());
        is_won.then_some(&self.found)
    }

    /// The first moves of the wins with the fewest threats, as far as they are found before a stop.
    pub fn shortest_wins(&mut self, board: &Board, limits: ThreatLimits, budget: &Budget) -> CellSet {
        let outline = |sequence: &ForcingSequence| (sequence.first_move(), sequence.threats());
        let Some(any) = self.find_any(board, limits).map(outline) else { return CellSet::default() };
        let mut find = |board: &Board, limits| self.find(board, limits).map(outline);
        let mut shorter = (1..any.1).take_while(|_| !budget.is_stopped());
        let (first_move, threats) =
            shorter.find_map(|threats| find(board, ThreatLimits { threats, ..limits })).unwrap_or(any);
        if !board.winning_cells().is_empty() {
            return board.winning_cells();
        }

        let rest = ThreatLimits { threats: threats - 1, nodes: limits.nodes / 16, ..limits };
        let is_as_short = |&threat: &Cell| {
            let defender = board.after(threat);
            let block = defender.cells_to_block().first().filter(|_| defender.winning_cells().is_empty());
            !budget.is_stopped() && block.is_some_and(|block| find(&defender.after(block), rest).is_some())
        };
        board.empty_cells_on(board.us.missing(2)).iter().filter(is_as_short).chain([first_move]).collect()
    }

    /// Marks a position as visited, and tells whether it is new.
    #[inline(always)]
    fn visit(&mut self, us: CellSet, them: CellSet) -> bool {
        let hash = hash(us, them) ^ self.generation_key;
        std::mem::replace(&mut self.visited[(hash >> (64 - VISITED_BITS)) as usize], hash) != hash
    }
}

/// `prepared` are the lines that the last threat brought within two pieces of full.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
fn search(state: &mut ThreatSearch, board: &Board, prepared: LineSet, threats: u32, jumps: u32) -> bool {
    let (geometry, empty) = (board.geometry, board.empty_cells());
    let ready = board.us.missing(2);
    let cells_to_block = board.empty_cells_on(board.them.missing(1));
    let allowed = match cells_to_block.len() {
        0 => empty,
        1 => cells_to_block,
        _ => return false,
    };

    let (once, twice) = board.coverage(ready);
    if let Some(fork) = (twice & allowed).first() {
        let two_lines = (ready & geometry.through(fork)).iter().take(2).collect();
        (state.found.last_move, state.found.last_move_cells) = (fork, board.empty_cells_on(two_lines));
        return true;
    }
    if threats == 1 || (once & allowed).is_empty() {
        return false;
    }

    // A block that happens to be a threat is no free choice, so it costs no jump.
    let prepared = if cells_to_block.is_empty() { prepared } else { ready };
    for (lines, cost) in [(ready & prepared, 0), (ready - prepared, 1)] {
        let Some(jumps) = jumps.checked_sub(cost) else { break };
        for line in lines.iter() {
            let pair = geometry.cells_of(line) & empty;
            for threat in (pair & allowed).iter() {
                let Some(reply) = (pair - threat.into()).first() else { continue };
                let prepared = board.us.missing(3) & geometry.through(threat);
                // A fork needs a line that this threat prepares, unless a forced block hid one that is there already.
                if prepared.is_empty() && cells_to_block.is_empty() && (threats == 2 || jumps == 0) {
                    continue;
                }
                if state.nodes_left == 0 {
                    return false;
                }
                if !state.visit(board.us.cells.with(threat), board.them.cells.with(reply)) {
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
