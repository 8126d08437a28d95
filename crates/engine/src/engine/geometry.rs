//! Which cells lie on which lines, as bit sets.

use std::ops::{BitAnd, BitOr, Sub};
use std::sync::OnceLock;

use ttt3d_core::rules::{Cell, CellSet, Size};

/// The length of a table by cell or by line. It is more than any board needs, and a power of two, so that an index
/// modulo `SLOTS` needs no bounds check.
pub const SLOTS: usize = 128;

/// A set of lines, by their places in [`Size::lines`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineSet(u128);

impl LineSet {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn bits(self) -> u128 {
        self.0
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        CellSet(self.0).iter().map(Cell::index)
    }
}

impl FromIterator<usize> for LineSet {
    fn from_iter<I: IntoIterator<Item = usize>>(lines: I) -> LineSet {
        LineSet(lines.into_iter().fold(0, |bits, line| bits | 1 << line))
    }
}

impl BitOr for LineSet {
    type Output = LineSet;

    fn bitor(self, other: LineSet) -> LineSet {
        LineSet(self.0 | other.0)
    }
}

impl BitAnd for LineSet {
    type Output = LineSet;

    fn bitand(self, other: LineSet) -> LineSet {
        LineSet(self.0 & other.0)
    }
}

impl Sub for LineSet {
    type Output = LineSet;

    fn sub(self, other: LineSet) -> LineSet {
        LineSet(self.0 & !other.0)
    }
}

/// The cells that some lines run through.
#[derive(Clone, Copy, Debug, Default)]
pub struct Coverage {
    /// The cells on at least one of the lines.
    pub once: CellSet,
    /// The cells on at least two of the lines.
    pub twice: CellSet,
}

#[derive(Debug)]
pub struct Geometry {
    pub size: Size,
    pub all_cells: CellSet,
    pub all_lines: LineSet,
    cells_of: [CellSet; SLOTS],
    through: [LineSet; SLOTS],
}

impl Geometry {
    pub fn of(size: Size) -> &'static Geometry {
        static GEOMETRIES: [OnceLock<Geometry>; Size::ALL.len()] = [const { OnceLock::new() }; Size::ALL.len()];
        GEOMETRIES[size.rank()].get_or_init(|| Geometry::new(size))
    }

    fn new(size: Size) -> Geometry {
        let mut cells_of = [CellSet::default(); SLOTS];
        let mut through = [LineSet::default(); SLOTS];
        for (index, line) in size.lines().iter().enumerate() {
            cells_of[index] = line.cells;
            for cell in line.cells.iter() {
                through[cell.index()].0 |= 1 << index;
            }
        }
        let all_lines = (0..size.lines().len()).collect();
        Geometry { size, all_cells: size.all_cells(), all_lines, cells_of, through }
    }

    pub fn cells_of(&self, line: usize) -> CellSet {
        self.cells_of[line % SLOTS]
    }

    #[inline(always)]
    pub fn coverage(&self, lines: LineSet) -> Coverage {
        let mut once = CellSet::default();
        let mut twice = CellSet::default();
        for line in lines.iter() {
            twice = twice | (once & self.cells_of(line));
            once = once | self.cells_of(line);
        }
        Coverage { once, twice }
    }

    pub fn through(&self, cell: Cell) -> LineSet {
        self.through[cell.index() % SLOTS]
    }
}
