//! Marks that explain a position. The coach chooses them, and the board shows them.

use super::{Cell, CellSet, Line, Plane, Position, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    pub plane: Option<Plane>,
    /// Each with the side that it belongs to.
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
    /// By force.
    Wins,
    /// Stops a forced win.
    Defends,
    /// Stops the quickest forced win, and leaves a longer one.
    Delays,
    /// By an estimate.
    Promising,
}

impl Diagram {
    pub fn of_lines(lines: impl IntoIterator<Item = Line>, side: Side) -> Diagram {
        Diagram { lines: lines.into_iter().map(|line| (line, Some(side))).collect(), ..Diagram::default() }
    }

    /// Both sides'.
    pub fn of_threats(position: &Position) -> Diagram {
        let sides = Side::BOTH.into_iter().filter(|_| position.outcome().is_none());
        let lines = sides.flat_map(|side| position.lines_lacking(side, 1).map(move |line| (line, Some(side))));
        Diagram { lines: lines.collect(), ..Diagram::default() }
    }

    /// All that it touches.
    pub fn cells(&self) -> CellSet {
        let sets = [self.plane.map(|it| it.cells), self.mistake.map(CellSet::from), self.good_moves.map(|it| it.cells)];
        let lines = self.lines.iter().map(|(line, _)| line.cells);
        sets.into_iter().flatten().chain(lines).fold(self.marked, |all, cells| all | cells)
    }
}
