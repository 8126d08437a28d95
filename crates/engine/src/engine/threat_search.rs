//! Searches for wins in which every move threatens to fill a line, so that every reply is forced.

use ttt3d_core::rules::{Cell, CellSet};

use super::board::Board;
use super::budget::Budget;
use super::geometry::{Coverage, LineSet};
use super::numeric::hash;

const VISITED_BITS: u32 = 15;
/// 2⁶⁴ divided by the golden ratio, whose multiples are spread evenly.
const GENERATION_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// How far a search may go. One that is cut short may miss a win, but never reports a false one.
#[derive(Clone, Copy, Debug)]
pub struct ThreatLimits {
    pub threats: u32,
    /// How often a sequence may leave the lines that its last threat prepared.
    pub jumps: u32,
    pub nodes: u32,
}

impl ThreatLimits {
    /// A search with these limits is nearly always complete, and still ends within a few milliseconds.
    pub const DEEP: ThreatLimits = ThreatLimits::within(64, 150_000);

    pub const fn within(threats: u32, nodes: u32) -> ThreatLimits {
        ThreatLimits { threats, jumps: threats, nodes }
    }
}

/// A threat and its forced reply.
#[derive(Clone, Copy, Debug)]
struct Exchange {
    threat: Cell,
    reply: Cell,
}

/// A win by threats alone.
#[derive(Clone, Debug, Default)]
pub struct ForcingSequence {
    /// The last exchange comes first.
    exchanges: Vec<Exchange>,
    /// The move that makes two threats at once, or fills a line.
    last_move: Cell,
    /// The empty cells that the last move needs, itself included.
    last_move_cells: CellSet,
}

impl ForcingSequence {
    pub fn first_move(&self) -> Cell {
        self.exchanges.last().map_or(self.last_move, |exchange| exchange.threat)
    }

    /// The empty cells of the lines that the last move threatens or fills.
    pub fn last_move_cells(&self) -> CellSet {
        self.last_move_cells
    }

    pub fn threats(&self) -> u32 {
        self.exchanges.len() as u32 + 1
    }

    /// Both sides' moves, up to the one that fills a line. The attacker is to move on `board`.
    pub fn moves(&self, board: &Board) -> Vec<Cell> {
        let exchanges = self.exchanges.iter().rev();
        let mut moves: Vec<Cell> = exchanges.flat_map(|exchange| [exchange.threat, exchange.reply]).collect();
        moves.push(self.last_move);
        let ends_in_fork = self.last_move_cells.len() > 1;
        if ends_in_fork {
            // The defender blocks one of the two lines, and the attacker fills the other.
            let after_fork = moves.iter().fold(*board, |board, &cell| board.after(cell));
            moves.extend(after_fork.cells_to_block().iter().take(2));
        }
        moves
    }

    /// The cells where one more piece of the defender could upset the sequence: the sequence's own cells, and those
    /// that would turn a forced reply into a threat. The attacker is to move on `board`.
    pub fn relevance_zone(&self, board: &Board) -> CellSet {
        let mut zone = self.last_move_cells | board.empty_cells_on(board.them.missing(2));
        let mut board = *board;
        for &Exchange { threat, reply } in self.exchanges.iter().rev() {
            board = board.after(threat).after(reply);
            let counter_threats = board.empty_cells_on(board.them.missing(2) & board.geometry.through(reply));
            zone = zone.with(threat).with(reply) | counter_threats;
        }
        zone
    }
}

pub struct ThreatSearch {
    /// Hashes of the positions that this search has been through.
    visited: Vec<u64>,
    /// This is mixed into the hashes and changes with each search, so `visited` never needs clearing.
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

    /// Looks for a win for the side to move.
    pub fn find(&mut self, board: &Board, limits: ThreatLimits) -> Option<&ForcingSequence> {
        self.found.exchanges.clear();
        self.nodes_left = limits.nodes;
        if let Some(cell) = board.winning_cells().first() {
            self.found.last_move = cell;
            self.found.last_move_cells = cell.into();
            return Some(&self.found);
        }
        self.generation_key = self.generation_key.wrapping_add(GENERATION_STEP);
        let is_won = limits.threats > 0
            && !board.us.missing(2).is_empty()
            && search(self, board, board.us.missing(2), limits.threats, limits.jumps);
        is_won.then_some(&self.found)
    }

    /// Runs [`ThreatSearch::find`], and if that fails runs it again with a single jump. The narrow search reaches the
    /// end of long sequences, where the wide one runs out of nodes.
    pub fn find_any(&mut self, board: &Board, limits: ThreatLimits) -> Option<&ForcingSequence> {
        let narrow = ThreatLimits { jumps: 1, ..limits };
        let is_won = self.find(board, limits).is_some() || self.find(board, narrow).is_some();
        is_won.then_some(&self.found)
    }

    /// The first moves of the wins with the fewest threats, as far as they are found before a stop.
    pub fn shortest_wins(&mut self, board: &Board, limits: ThreatLimits, budget: &Budget) -> CellSet {
        let Some(any) = self.find_any(board, limits) else { return CellSet::default() };
        if !board.winning_cells().is_empty() {
            return board.winning_cells();
        }
        let mut first_move = any.first_move();
        let mut fewest_threats = any.threats();
        for threats in 1..any.threats() {
            if budget.is_stopped() {
                break;
            }
            if let Some(shorter) = self.find(board, ThreatLimits { threats, ..limits }) {
                first_move = shorter.first_move();
                fewest_threats = shorter.threats();
                break;
            }
        }

        let rest = ThreatLimits { threats: fewest_threats - 1, nodes: limits.nodes / 16, ..limits };
        let mut wins = CellSet::from(first_move);
        for threat in board.threat_cells().iter() {
            if !budget.is_stopped() && self.wins_after_threat(board, threat, rest) {
                wins = wins.with(threat);
            }
        }
        wins
    }

    /// Tells whether a win is found once a threat has been made and blocked.
    fn wins_after_threat(&mut self, board: &Board, threat: Cell, limits: ThreatLimits) -> bool {
        let defender = board.after(threat);
        if !defender.winning_cells().is_empty() {
            return false;
        }
        let Some(block) = defender.cells_to_block().first() else { return false };
        self.find(&defender.after(block), limits).is_some()
    }

    /// Marks a position as visited, and tells whether it is new.
    #[inline(always)]
    fn visit(&mut self, us: CellSet, them: CellSet) -> bool {
        let hash = hash(us, them) ^ self.generation_key;
        let slot = (hash >> (64 - VISITED_BITS)) as usize;
        std::mem::replace(&mut self.visited[slot], hash) != hash
    }
}

/// Tells whether the side to move wins, and if so leaves the sequence in `state.found`.
///
/// `prepared` are the lines that the last threat brought within two pieces of full.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
fn search(state: &mut ThreatSearch, board: &Board, prepared: LineSet, threats: u32, jumps: u32) -> bool {
    let geometry = board.geometry;
    let empty = board.empty_cells();
    let ready = board.us.missing(2);
    let cells_to_block = board.empty_cells_on(board.them.missing(1));
    let allowed = match cells_to_block.len() {
        0 => empty,
        1 => cells_to_block,
        _ => return false,
    };

    let Coverage { once: threat_cells, twice: forks } = board.coverage(ready);
    if let Some(fork) = (forks & allowed).first() {
        let two_lines = (ready & geometry.through(fork)).iter().take(2).collect();
        state.found.last_move = fork;
        state.found.last_move_cells = board.empty_cells_on(two_lines);
        return true;
    }
    if threats == 1 || (threat_cells & allowed).is_empty() {
        return false;
    }

    // A block that happens to be a threat is no free choice, so it costs no jump.
    let prepared = if cells_to_block.is_empty() { prepared } else { ready };
    for (lines, jumps_needed) in [(ready & prepared, 0), (ready - prepared, 1)] {
        let Some(jumps) = jumps.checked_sub(jumps_needed) else { break };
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
                    state.found.exchanges.push(Exchange { threat, reply });
                    return true;
                }
            }
        }
    }
    false
}
