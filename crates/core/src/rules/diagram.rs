//! Marks that explain a position. The coach chooses them, and the board shows them.

use super::{Cell, CellSet, Line, Plane, Position, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    pub plane: Option<Plane>,
    /// Each line comes with the side that it belongs to.
    pub lines: Vec<(Line, Option<Side>)>,
    /// Good moves, and nothing else, are marked in green.
    pub good: CellSet,
    /// A move that is questioned. It need not have been made yet.
    pub mistake: Option<Cell>,
    /// Moves that are still to come, numbered from 1. Each comes with the side that makes it.
    pub steps: Vec<(Cell, Side)>,
    pub values: Vec<(Cell, MoveValue)>,
}

/// What a move leads to, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveValue {
    Win,
    Draw,
    Loss,
    /// Nothing is proved yet. This is the expected score, in percent.
    Estimate(u8),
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
        let mut cells = self.good;
        if let Some(plane) = self.plane {
            cells = cells | plane.cells;
        }
        for (line, _) in &self.lines {
            cells = cells | line.cells;
        }
        if let Some(mistake) = self.mistake {
            cells = cells.with(mistake);
        }
        for &(step, _) in &self.steps {
            cells = cells.with(step);
        }
        for &(cell, _) in &self.values {
            cells = cells.with(cell);
        }
        cells
    }

    pub fn value_of(&self, cell: Cell) -> Option<MoveValue> {
        self.values.iter().find(|&&(valued, _)| valued == cell).map(|&(_, value)| value)
    }
}
