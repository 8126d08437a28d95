//! Board sizes, cells and their names.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The number of cells along an edge of the cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray)]
#[serde(try_from = "usize", into = "usize")]
pub enum Size {
    Three = 3,
    #[default]
    Four = 4,
    Five = 5,
}

impl Size {
    pub const ALL: [Size; Size::VARIANTS.len()] = *Size::VARIANTS.first_chunk().unwrap();

    pub fn from_edge(edge: usize) -> Option<Size> {
        Size::ALL.into_iter().find(|size| size.edge() == edge)
    }

    pub const fn edge(self) -> usize {
        self as usize
    }

    /// The size's place in [`Size::ALL`].
    pub const fn rank(self) -> usize {
        self.edge() - Size::Three.edge()
    }

    pub const fn cell_count(self) -> usize {
        self.edge().pow(3)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.cell_count()).map(Cell::from_index)
    }

    pub fn all_cells(self) -> CellSet {
        CellSet((1 << self.cell_count()) - 1)
    }

    /// The cell at `[layer, row, column]`, if the board reaches that far.
    pub fn cell_at(self, coordinates: [usize; 3]) -> Option<Cell> {
        let [layer, row, column] = coordinates;
        let n = self.edge();
        (layer < n && row < n && column < n).then(|| Cell::from_index((layer * n + row) * n + column))
    }

    /// Gives `[layer, row, column]`, counted from the top, the back and the left.
    pub fn coordinates(self, cell: Cell) -> [usize; 3] {
        let index = cell.index();
        let n = self.edge();
        [index / (n * n), index / n % n, index % n]
    }

    /// The cell that lies `[layers, rows, columns]` away, unless that is off the board.
    pub fn step(self, cell: Cell, by: [isize; 3]) -> Option<Cell> {
        let [layer, row, column] = self.coordinates(cell);
        self.cell_at([
            layer.checked_add_signed(by[0])?,
            row.checked_add_signed(by[1])?,
            column.checked_add_signed(by[2])?,
        ])
    }

    /// A cell is named by its layer, column and row, as in `Bc2`.
    pub fn cell_name(self, cell: Cell) -> String {
        let [layer, row, column] = self.coordinates(cell).map(|at| at as u8);
        [b'A' + layer, b'a' + column, b'1' + row].into_iter().map(char::from).collect()
    }

    /// The cells' names, with spaces between them.
    pub fn notation(self, cells: impl IntoIterator<Item = Cell>) -> String {
        let names: Vec<_> = cells.into_iter().map(|cell| self.cell_name(cell)).collect();
        names.join(" ")
    }

    /// Reads a cell name in any letter case.
    pub fn parse_cell(self, name: &str) -> Result<Cell, BadCellName> {
        let &[layer, column, row] = name.as_bytes() else { return Err(BadCellName) };
        let offset = |byte: u8, first: u8| usize::from(byte.to_ascii_lowercase().wrapping_sub(first));
        let coordinates = [offset(layer, b'a'), offset(row, b'1'), offset(column, b'a')];
        self.cell_at(coordinates).ok_or(BadCellName)
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> usize {
        size.edge()
    }
}

impl TryFrom<usize> for Size {
    type Error = &'static str;

    fn try_from(edge: usize) -> Result<Size, Self::Error> {
        Size::from_edge(edge).ok_or("no such size")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}×{0}", self.edge())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a cell of this board")]
pub struct BadCellName;

/// A cell by its number: `layer·n² + row·n + column`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Cell(u8);

impl TryFrom<u8> for Cell {
    type Error = BadCellName;

    fn try_from(number: u8) -> Result<Cell, BadCellName> {
        if usize::from(number) < Size::Five.cell_count() { Ok(Cell(number)) } else { Err(BadCellName) }
    }
}

impl Cell {
    pub const fn from_index(index: usize) -> Cell {
        debug_assert!(index < Size::Five.cell_count());
        Cell(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of cells, one bit each. It iterates in cell order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet(pub u128);

impl CellSet {
    pub fn contains(self, cell: Cell) -> bool {
        (self.0 >> cell.0) & 1 == 1
    }

    pub fn is_superset(self, other: CellSet) -> bool {
        (other - self).is_empty()
    }

    pub fn with(self, cell: Cell) -> CellSet {
        CellSet(self.0 | (1 << cell.0))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let lowest = Cell(rest.trailing_zeros() as u8);
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> CellSet {
        CellSet(1 << cell.0)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        cells.into_iter().fold(CellSet::default(), CellSet::with)
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    fn bitor(self, other: CellSet) -> CellSet {
        CellSet(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    fn bitand(self, other: CellSet) -> CellSet {
        CellSet(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = CellSet;

    fn sub(self, other: CellSet) -> CellSet {
        CellSet(self.0 & !other.0)
    }
}
