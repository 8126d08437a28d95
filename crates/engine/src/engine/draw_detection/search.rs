//! A quick search in which the defender only blocks and has no lines of its own: the Maker-Breaker game.
//!
//! A defender who stops the attacker in this game does so in the real game too. The positions are small, and many
//! share their open lines, so a node costs a small fraction of one in the proof search.

use std::array;

use ttt3d_core::rules::{Cell, CellSet};

use super::FULL_LINE;
use crate::engine::board::{Board, LONGEST_LINE};
use crate::engine::geometry::{Coverage, Geometry, LineSet, SLOTS};
use crate::engine::numeric::hash;

const TABLE_BITS: u32 = 15;
/// With a higher potential than this, the defender seldom holds.
const MAX_POTENTIAL: usize = 60;
/// No search starts from this potential on. The limit is higher because the position has not been reduced yet.
const HOPELESS_POTENTIAL: usize = 2 * MAX_POTENTIAL;
const MAX_NODES: usize = 2_000;
/// How many blocks are tried against each move.
const BLOCKS_TRIED: usize = 3;

/// The lines that the attacker may still fill.
#[derive(Clone, Copy)]
struct MakerBreaker {
    geometry: &'static Geometry,
    /// The lines at index `i` lack `i + 1` pieces.
    lines: [LineSet; LONGEST_LINE],
    empty: CellSet,
}

/// The open lines and their empty cells, which are all that the result depends on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct AttackKey {
    lines: LineSet,
    empty: CellSet,
}

#[derive(Clone, Copy, Default)]
struct BlockingEntry {
    key: AttackKey,
    /// Whether the defender was found to hold.
    is_held: bool,
}

pub struct BlockingSearch {
    table: Vec<BlockingEntry>,
    nodes_left: usize,
}

impl BlockingSearch {
    pub fn new() -> BlockingSearch {
        BlockingSearch { table: vec![BlockingEntry::default(); 1 << TABLE_BITS], nodes_left: 0 }
    }

    /// Whether the side to move is shown never to fill a line.
    pub fn cannot_win(&mut self, board: &Board) -> bool {
        let attack = MakerBreaker::by_mover(board);
        self.nodes_left = MAX_NODES;
        attack.potential() < HOPELESS_POTENTIAL && (super::cannot_win(board) || holds(self, attack))
    }

    /// A move after which the other side is shown never to fill a line.
    pub fn find_block(&mut self, board: &Board) -> Option<Cell> {
        let attack = MakerBreaker::by_mover(&board.after_null_move());
        self.nodes_left = MAX_NODES;
        if attack.potential() >= HOPELESS_POTENTIAL {
            return None;
        }
        self.block(&attack, &attack.weights(), attack.cells_on(attack.open_lines()))
    }

    /// Tries the few of these `cells` that block the most, and returns the first that holds.
    #[inline(always)]
    fn block(&mut self, attack: &MakerBreaker, weights: &[u8; SLOTS], cells: CellSet) -> Option<Cell> {
        let forced = attack.cells_on(attack.lines[0]);
        let mut left = if forced.is_empty() { cells } else { forced };
        for _ in 0..BLOCKS_TRIED {
            let cell = heaviest(weights, left)?;
            if holds(self, attack.after_block(cell)) {
                return Some(cell);
            }
            left = left - cell.into();
        }
        None
    }
}

/// Tells whether the defender is shown to stop the attacker, who is to move.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
fn holds(search: &mut BlockingSearch, attack: MakerBreaker) -> bool {
    let Some((attack, shared)) = attack.reduced() else { return false };
    let potential = attack.potential();
    if potential < FULL_LINE / 2 {
        return true;
    }
    let key = AttackKey { lines: attack.open_lines(), empty: attack.empty };
    let slot = (hash(CellSet(key.lines.bits()), key.empty) >> (64 - TABLE_BITS)) as usize;
    if search.table[slot].key == key {
        return search.table[slot].is_held;
    }
    if potential > MAX_POTENTIAL || search.nodes_left == 0 {
        return false;
    }
    search.nodes_left -= 1;

    let weights = attack.weights();
    // Only shared cells are tried: a cell on a single line is no better than another cell of that line.
    let mut moves = shared;
    let mut is_held = true;
    while is_held && let Some(cell) = heaviest(&weights, moves) {
        // A move that leaves the potential below a filled line's is harmless, and so are all lighter ones.
        if potential + usize::from(weights[cell.index()]) < FULL_LINE {
            break;
        }
        moves = moves - cell.into();
        let mut weights = weights;
        attack.add_weights(&mut weights, attack.geometry.through(cell));
        is_held = search.block(&attack.after_attack(cell), &weights, shared - cell.into()).is_some();
    }
    // A failure for lack of nodes says nothing about the position.
    if is_held || search.nodes_left > 0 {
        search.table[slot] = BlockingEntry { key, is_held };
    }
    is_held
}

#[inline(always)]
fn heaviest(weights: &[u8; SLOTS], cells: CellSet) -> Option<Cell> {
    // A rank packs the weight and the cell into one number, so that a plain maximum finds both.
    let ranked = cells.iter().map(|cell| usize::from(weights[cell.index() % SLOTS]) * SLOTS + cell.index());
    ranked.max().map(|rank| Cell::from_index(rank % SLOTS))
}

impl MakerBreaker {
    fn by_mover(board: &Board) -> MakerBreaker {
        let lines = array::from_fn(|index| board.us.missing(index + 1));
        MakerBreaker { geometry: board.geometry, lines, empty: board.empty_cells() }
    }

    #[inline(always)]
    fn open_lines(&self) -> LineSet {
        self.lines.iter().fold(LineSet::default(), |all, &lines| all | lines)
    }

    #[inline(always)]
    fn cells_on(&self, lines: LineSet) -> CellSet {
        lines.iter().fold(CellSet::default(), |cells, line| cells | self.geometry.cells_of(line)) & self.empty
    }

    #[inline(always)]
    fn potential(&self) -> usize {
        (1..).zip(self.lines).map(|(missing, lines)| lines.len() * (FULL_LINE >> missing)).sum()
    }

    /// What each cell adds to the potential in the attacker's hands, and takes away in the defender's.
    #[inline(always)]
    fn weights(&self) -> [u8; SLOTS] {
        let mut weights = [0; SLOTS];
        self.add_weights(&mut weights, self.geometry.all_lines);
        weights
    }

    #[inline(always)]
    fn add_weights(&self, weights: &mut [u8; SLOTS], among: LineSet) {
        for (missing, lines) in (1..).zip(self.lines) {
            for line in (lines & among).iter() {
                for cell in (self.geometry.cells_of(line) & self.empty).iter() {
                    weights[cell.index() % SLOTS] += (FULL_LINE >> missing) as u8;
                }
            }
        }
    }

    #[inline(always)]
    fn after_attack(&self, cell: Cell) -> MakerBreaker {
        let through = self.geometry.through(cell);
        let advanced = |index: usize| self.lines.get(index + 1).map_or(LineSet::default(), |&lines| lines & through);
        let lines = array::from_fn(|index| (self.lines[index] - through) | advanced(index));
        MakerBreaker { lines, empty: self.empty - cell.into(), ..*self }
    }

    #[inline(always)]
    fn after_block(&self, cell: Cell) -> MakerBreaker {
        MakerBreaker { empty: self.empty - cell.into(), ..self.without(self.geometry.through(cell)) }
    }

    #[inline(always)]
    fn without(&self, closed: LineSet) -> MakerBreaker {
        MakerBreaker { lines: array::from_fn(|index| self.lines[index] - closed), ..*self }
    }

    /// Returns a smaller position with the same result, and those of its cells that several lines share.
    /// Returns `None` if the attacker wins.
    #[inline(always)]
    fn reduced(mut self) -> Option<(MakerBreaker, CellSet)> {
        while self.lines[0].is_empty() {
            let geometry = self.geometry;
            let open = self.open_lines();
            let Coverage { once, twice } = geometry.coverage(open);
            let private = (once - twice) & self.empty;
            let paired = super::paired_lines(geometry, open, private);
            if !paired.is_empty() {
                self = self.without(paired);
                continue;
            }
            // A threat whose answer blocks nothing else costs the attacker nothing, so it is taken as made.
            let free_threat = self.lines[1].iter().find_map(|line| {
                let pair = geometry.cells_of(line) & self.empty;
                let threat = (pair - private).first()?;
                let answer = (pair & private).first()?;
                Some((threat, answer))
            });
            let Some((threat, answer)) = free_threat else {
                let reduced = MakerBreaker { empty: once & self.empty, ..self };
                return Some((reduced, twice & self.empty));
            };
            self = self.after_attack(threat).after_block(answer);
        }
        None
    }
}
