//! Which cells lie on which lines, as bit sets.

use std::ops::{BitAnd, BitOr, Sub};
use std::sync::OnceLock;

use ttt3d_core::rules::{Cell, CellSet, Size};

/// More than any board has cells or lines, and a power of two, so that indexing needs no check.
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
        static GEOMETRIES: [OnceLock<Geometry>; 3] = [const { OnceLock::new() }; 3];
        GEOMETRIES[size.rank()].get_or_init(|| {
            let lines = size.lines();
            let through = |cell: usize| (0..lines.len()).filter(|&line| lines[line].cells.0 >> cell & 1 == 1).collect();
            Geometry {
                size,
                all_cells: size.all_cells(),
                all_lines: (0..lines.len()).collect(),
                cells_of: std::array::from_fn(|line| lines.get(line).map(|line| line.cells).unwrap_or_default()),
                through: std::array::from_fn(through),
            }
        })
    }

    pub fn cells_of(&self, line: usize) -> CellSet {
        self.cells_of[line % SLOTS]
    }

    /// The cells that lie on at least one of some lines, and those on at least two.
    #[inline(always)]
    pub fn coverage(&self, lines: LineSet) -> (CellSet, CellSet) {
        let (mut once, mut twice) = (CellSet::default(), CellSet::default());
        for line in lines.iter() {
            twice = twice | (once & self.cells_of(line));
            once = once | self.cells_of(line);
        }
        (once, twice)
    }

    pub fn through(&self, cell: Cell) -> LineSet {
        self.through[cell.index() % SLOTS]
    }
}
