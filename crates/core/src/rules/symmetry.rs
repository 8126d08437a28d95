//! The ways to rearrange the cells that keep every line a line.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::{Cell, CellSet, Size};

/// A symmetry lists, for each cell, the cell that it goes to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symmetry(Vec<Cell>);

impl Symmetry {
    pub fn cell(&self, cell: Cell) -> Cell {
        self.0[cell.index()]
    }

    pub fn cells(&self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }

    /// The cell that goes to `image`.
    pub fn origin_of(&self, image: Cell) -> Cell {
        let index = self.0.iter().position(|&cell| cell == image).expect("a symmetry reaches every cell");
        Cell::from_index(index)
    }

    fn moving(size: Size, to: impl Fn([usize; 3]) -> [usize; 3]) -> Symmetry {
        let image = |cell| size.cell_at(to(size.coordinates(cell)));
        Symmetry(size.cells().filter_map(image).collect())
    }

    fn then(&self, next: &Symmetry) -> Symmetry {
        Symmetry(self.0.iter().map(|&cell| next.cell(cell)).collect())
    }
}

impl Size {
    /// The identity comes first. There are 48 symmetries on the smallest board and 192 on the others.
    pub fn symmetries(self) -> &'static [Symmetry] {
        static GROUPS: [OnceLock<Vec<Symmetry>>; 3] = [const { OnceLock::new() }; 3];
        GROUPS[self.rank()].get_or_init(|| {
            let generators = generators(self);
            let mut group = BTreeSet::new();
            let mut unseen = generators.clone();
            while let Some(symmetry) = unseen.pop() {
                if group.insert(symmetry.clone()) {
                    unseen.extend(generators.iter().map(|generator| symmetry.then(generator)));
                }
            }
            group.into_iter().collect()
        })
    }
}

fn generators(size: Size) -> Vec<Symmetry> {
    let last = size.edge() - 1;
    let mut generators = vec![
        Symmetry::moving(size, |[layer, row, column]| [row, column, layer]),
        Symmetry::moving(size, |[layer, row, column]| [row, layer, column]),
        Symmetry::moving(size, |[layer, row, column]| [last - layer, row, column]),
    ];
    if size != Size::Three {
        // This turns the cube inside out: each outer slice changes places with the one next to it.
        let inside_out = |at: usize| {
            if at == 0 || at == last - 1 {
                at + 1
            } else if at == 1 || at == last {
                at - 1
            } else {
                at
            }
        };
        generators.push(Symmetry::moving(size, |coordinates| coordinates.map(inside_out)));
        // This mirrors the inner slices alone.
        let inner_mirrored = |at: usize| if at == 0 || at == last { at } else { last - at };
        generators.push(Symmetry::moving(size, |coordinates| coordinates.map(inner_mirrored)));
    }
    generators
}
