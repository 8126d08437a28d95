//! A position as the side to move sees it, with each side's lines sorted by what they lack.

use super::geometry::{Geometry, LineSet};
use crate::rules::{Cell, CellSet, Position, Size};

const LONGEST_LINE: usize = Size::Five.edge();

/// One side's pieces, and the lines that it can still fill.
#[derive(Clone, Copy, Debug, Default)]
pub struct Army {
    pub cells: CellSet,
    /// By the number of pieces that they lack, less one.
    open: [LineSet; LONGEST_LINE],
}

impl Army {
    pub fn lacking(&self, pieces: usize) -> LineSet {
        self.open[pieces - 1]
    }

    pub fn open_lines(&self) -> LineSet {
        self.open.iter().fold(LineSet::default(), |all, &lines| all | lines)
    }

    /// Each count of lacking pieces, with its lines.
    pub fn by_lack(&self) -> impl Iterator<Item = (usize, LineSet)> {
        (1..).zip(self.open)
    }

    #[inline(always)]
    fn placed(&self, cell: Cell, through: LineSet) -> Army {
        let advanced = |index: usize| self.open.get(index + 1).map_or(LineSet::default(), |&lines| lines & through);
        let open = std::array::from_fn(|index| (self.open[index] - through) | advanced(index));
        Army { cells: self.cells.with(cell), open }
    }

    #[inline(always)]
    fn blocked(&self, through: LineSet) -> Army {
        Army { cells: self.cells, open: std::array::from_fn(|index| self.open[index] - through) }
    }
}

/// Never holds a filled line: a search stops as soon as the side to move can fill one.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub geometry: &'static Geometry,
    pub own: Army,
    pub foe: Army,
}

impl Board {
    pub fn new(size: Size, own: CellSet, foe: CellSet) -> Board {
        let geometry = Geometry::of(size);
        let army = |cells: CellSet, others: CellSet| {
            let mut army = Army::default();
            army.open[size.edge() - 1] = geometry.all_lines;
            let army = cells.iter().fold(army, |army, cell| army.placed(cell, geometry.through(cell)));
            army.blocked(others.iter().fold(LineSet::default(), |lines, cell| lines | geometry.through(cell)))
        };
        Board { geometry, own: army(own, foe), foe: army(foe, own) }
    }

    pub fn of(position: &Position) -> Board {
        let side = position.side_to_move();
        Board::new(position.size(), position.pieces(side), position.pieces(side.other()))
    }

    pub fn size(&self) -> Size {
        self.geometry.size
    }

    pub fn piece_count(&self) -> usize {
        (self.own.cells | self.foe.cells).len()
    }

    pub fn empty_cells(&self) -> CellSet {
        self.geometry.all_cells - (self.own.cells | self.foe.cells)
    }

    /// The empty cells of some lines.
    #[inline(always)]
    pub fn gaps(&self, lines: LineSet) -> CellSet {
        lines.iter().fold(CellSet::default(), |cells, line| cells | self.geometry.cells_of(line)) & self.empty_cells()
    }

    /// The empty cells that lie on at least one of some lines, and those on at least two.
    #[inline(always)]
    pub fn coverage(&self, lines: LineSet) -> (CellSet, CellSet) {
        let (mut once, mut twice) = (CellSet::default(), CellSet::default());
        for line in lines.iter() {
            twice = twice | (once & self.geometry.cells_of(line));
            once = once | self.geometry.cells_of(line);
        }
        (once & self.empty_cells(), twice & self.empty_cells())
    }

    /// Where the side to move would fill a line.
    pub fn wins(&self) -> CellSet {
        self.gaps(self.own.lacking(1))
    }

    /// Where the other side would.
    pub fn dangers(&self) -> CellSet {
        self.gaps(self.foe.lacking(1))
    }

    /// The same board with the other side to move.
    #[inline(always)]
    pub fn passed(&self) -> Board {
        Board { geometry: self.geometry, own: self.foe, foe: self.own }
    }

    #[inline(always)]
    pub fn after(&self, cell: Cell) -> Board {
        let through = self.geometry.through(cell);
        Board { geometry: self.geometry, own: self.foe.blocked(through), foe: self.own.placed(cell, through) }
    }

    /// The board as someone sees it who overlooks these lines.
    pub fn ignoring(&self, lines: LineSet) -> Board {
        Board { geometry: self.geometry, own: self.own.blocked(lines), foe: self.foe.blocked(lines) }
    }
}
