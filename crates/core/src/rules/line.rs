//! The straight lines that win a game.

use std::sync::OnceLock;

use strum::EnumIter;

use super::{Cell, CellSet, Size};

/// A straight line right across the cube. Its cells iterate from one end to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub cells: CellSet,
    /// From one cell to the next, in layers, rows and columns.
    step: [isize; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub enum LineKind {
    /// Straight across a layer, either way.
    Row,
    LayerDiagonal,
    Pillar,
    /// The diagonal of an upright slice.
    Stairs,
    CubeDiagonal,
}

impl Line {
    pub fn kind(self) -> LineKind {
        match (self.crosses_layers(), self.step.iter().filter(|&&step| step != 0).count()) {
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
        &BY_CELL[self.rank()].get_or_init(|| self.cells().map(through).collect())[cell.index()]
    }

    pub fn lines(self) -> &'static [Line] {
        static LINES: [OnceLock<Vec<Line>>; 3] = [const { OnceLock::new() }; 3];
        LINES[self.rank()].get_or_init(|| {
            // Of a step and its opposite, only the one towards higher cell numbers.
            (0..27)
                .map(|code| [code / 9 - 1, code / 3 % 3 - 1, code % 3 - 1])
                .filter(|&step| step > [0, 0, 0])
                .flat_map(|step| self.cells().filter_map(move |start| Line::starting_at(self, start, step)))
                .collect()
        })
    }
}
