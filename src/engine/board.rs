//! A position as the side to move sees it.

use crate::rules::{Cell, CellSet, Line, Position, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub size: Size,
    pub own: CellSet,
    pub foe: CellSet,
}

impl Board {
    pub fn of(position: &Position) -> Board {
        let side = position.side_to_move();
        Board { size: position.size(), own: position.pieces(side), foe: position.pieces(side.other()) }
    }

    pub fn empty_cells(self) -> CellSet {
        self.size.all_cells() - self.own - self.foe
    }

    pub fn passed(self) -> Board {
        Board { own: self.foe, foe: self.own, ..self }
    }

    pub fn after(self, cell: Cell) -> Board {
        Board { own: self.own.with(cell), ..self }.passed()
    }

    /// How many more pieces the side to move needs on a line, unless the line is blocked.
    pub fn missing(self, line: &Line) -> Option<usize> {
        (line.cells & self.foe).is_empty().then(|| (line.cells - self.own).len())
    }

    /// The empty cells of the lines that lack `missing` pieces.
    pub fn gaps(self, lines: &[Line], missing: usize) -> CellSet {
        let lacking = lines.iter().filter(|line| self.missing(line) == Some(missing));
        lacking.fold(CellSet::default(), |cells, line| cells | line.cells) - self.own
    }
}
