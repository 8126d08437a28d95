//! Marks that explain a position. The coach chooses them, and the board shows them.

use super::{Cell, CellSet, Line, Plane, Position, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    pub plane: Option<Plane>,
    /// Each line comes with the side that it belongs to.
    pub lines: Vec<(Line, Option<Side>)>,
    pub marked: CellSet,
    /// A move that is questioned. It need not have been made yet.
    pub mistake: Option<Cell>,
    pub good_moves: Option<GoodMoves>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoodMoves {
    pub merit: Merit,
    pub cells: CellSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// The moves win by force.
    Wins,
    /// The moves stop a forced win.
    Defends,
    /// The moves stop the quickest forced win, and leave a longer one.
    Delays,
    /// The moves are good by an estimate.
    Promising,
}

impl Diagram {
    pub fn of_lines(lines: impl IntoIterator<Item = Line>, side: Side) -> Diagram {
        Diagram { lines: lines.into_iter().map(|line| (line, Some(side))).collect(), ..Diagram::default() }
    }

    /// Shows the lines that either side could fill with one move. A finished game has none.
    pub fn of_threats(position: &Position) -> Diagram {
        let mut diagram = Diagram::default();
        if position.outcome().is_none() {
            for side in Side::BOTH {
                let threats = position.lines_lacking(side, 1);
                diagram.lines.extend(threats.map(|line| (line, Some(side))));
            }
        }
        diagram
    }

    /// All the cells that the diagram touches.
    pub fn cells(&self) -> CellSet {
        let mut cells = self.marked;
        if let Some(plane) = self.plane {
            cells = cells | plane.cells;
        }
        for (line, _) in &self.lines {
            cells = cells | line.cells;
        }
        if let Some(mistake) = self.mistake {
            cells = cells.with(mistake);
        }
        if let Some(good_moves) = self.good_moves {
            cells = cells | good_moves.cells;
        }
        cells
    }
}
