//! The straight lines that win a game.

use std::sync::OnceLock;

use strum::EnumIter;

use super::{Cell, CellSet, Size};

/// A straight line right across the cube. Its cells iterate from one end to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub cells: CellSet,
    /// The way from one cell to the next, in layers, rows and columns.
    step: [isize; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub enum LineKind {
    /// A line straight across a layer, in either direction.
    Row,
    LayerDiagonal,
    Pillar,
    /// The diagonal of an upright slice.
    Stairs,
    CubeDiagonal,
}

impl Line {
    pub fn kind(self) -> LineKind {
        let changing_coordinates = self.step.iter().filter(|&&step| step != 0).count();
        match (self.crosses_layers(), changing_coordinates) {
            (false, 1) => LineKind::Row,
            (false, _) => LineKind::LayerDiagonal,
            (true, 1) => LineKind::Pillar,
            (true, 2) => LineKind::Stairs,
            (true, _) => LineKind::CubeDiagonal,
        }
    }

    pub fn crosses_layers(self) -> bool {
        self.step[0] != 0
    }

    fn starting_at(size: Size, start: Cell, step: [isize; 3]) -> Option<Line> {
        let cells: CellSet = std::iter::successors(Some(start), |&cell| size.step(cell, step)).collect();
        (cells.len() == size.edge()).then_some(Line { cells, step })
    }
}

impl Size {
    pub fn lines_through(self, cell: Cell) -> &'static [Line] {
        static BY_CELL: [OnceLock<Vec<Vec<Line>>>; 3] = [const { OnceLock::new() }; 3];
        let through = |cell| self.lines().iter().copied().filter(|line| line.cells.contains(cell)).collect();
        let by_cell = BY_CELL[self.rank()].get_or_init(|| self.cells().map(through).collect());
        &by_cell[cell.index()]
    }

    pub fn lines(self) -> &'static [Line] {
        static LINES: [OnceLock<Vec<Line>>; 3] = [const { OnceLock::new() }; 3];
        LINES[self.rank()].get_or_init(|| {
            let mut lines = Vec::new();
            for step in directions() {
                lines.extend(self.cells().filter_map(|start| Line::starting_at(self, start, step)));
            }
            lines
        })
    }
}

/// Lists the steps to a cell's neighbours. Of two opposite steps, it keeps the one towards higher cell numbers.
fn directions() -> Vec<[isize; 3]> {
    let mut steps = Vec::new();
    for layers in -1..=1 {
        for rows in -1..=1 {
            for columns in -1..=1 {
                steps.push([layers, rows, columns]);
            }
        }
    }
    steps.retain(|&step| step > [0, 0, 0]);
    steps
}
