//! Shows that the side to move can be kept from ever filling a line.

mod search;

pub use search::BlockingSearch;
use ttt3d_core::rules::CellSet;

use super::board::Board;
use super::geometry::{Coverage, Geometry, LineSet, SLOTS};

/// The potential of a filled line. One that lacks k pieces has 2⁻ᵏ of it.
const FULL_LINE: usize = 32;

/// Tells whether a pairing or the potential shows, without a search, that the side to move never fills a line.
pub fn cannot_win(board: &Board) -> bool {
    let lines = board.us.open_lines();
    // With more lines than this, none of the arguments below succeeds often enough to pay.
    if lines.len() > board.empty_cells().len() {
        return false;
    }
    let lines = without_paired_lines(board, lines);
    has_low_potential(board, lines) || has_pairing(board, lines)
}

/// A line with two `private` cells, which no other line needs, is harmless: the defender answers one with the other.
#[inline(always)]
fn paired_lines(geometry: &Geometry, lines: LineSet, private: CellSet) -> LineSet {
    lines.iter().filter(|&line| (geometry.cells_of(line) & private).len() >= 2).collect()
}

fn without_paired_lines(board: &Board, mut lines: LineSet) -> LineSet {
    loop {
        let Coverage { once, twice } = board.coverage(lines);
        let paired = paired_lines(board.geometry, lines, once - twice);
        if paired.is_empty() {
            return lines;
        }
        lines = lines - paired;
    }
}

/// Erdős and Selfridge: if the lines' potentials add up to less than a filled line's after the
/// attacker's move, the defender can keep it there.
fn has_low_potential(board: &Board, lines: LineSet) -> bool {
    let potential = |lines: LineSet| -> usize {
        board.us.by_missing().map(|(missing, open)| (open & lines).len() * (FULL_LINE >> missing)).sum()
    };
    let now = potential(lines);
    let after_attack = |cell| now + potential(lines & board.geometry.through(cell));
    now < FULL_LINE && board.empty_cells_on(lines).iter().all(|cell| after_attack(cell) < FULL_LINE)
}

/// Whether each line can be given two empty cells of its own.
fn has_pairing(board: &Board, lines: LineSet) -> bool {
    let mut matching = Matching { board, free: board.empty_cells_on(lines), owner: [0; SLOTS] };
    if matching.free.len() < 2 * lines.len() {
        return false;
    }
    let mut give_cell = |line| matching.augment(line, &mut CellSet::default());
    lines.iter().all(|line| (0..2).all(|_| give_cell(line)))
}

/// A bipartite matching of cells to lines.
struct Matching<'a> {
    board: &'a Board,
    free: CellSet,
    /// The line that has each cell, unless the cell is free.
    owner: [u8; SLOTS],
}

impl Matching<'_> {
    /// Gives a line one more cell: a free one, or one from a line that can get another. Tells whether that worked.
    fn augment(&mut self, line: usize, tried: &mut CellSet) -> bool {
        let cells = (self.board.geometry.cells_of(line) & self.board.empty_cells()) - *tried;
        *tried = *tried | cells;
        let taken = (cells & self.free).first().or_else(|| {
            cells.iter().find(|cell| {
                let owner = usize::from(self.owner[cell.index()]);
                owner != line && self.augment(owner, tried)
            })
        });
        let Some(cell) = taken else { return false };
        self.free = self.free - cell.into();
        self.owner[cell.index()] = line as u8;
        true
    }
}
