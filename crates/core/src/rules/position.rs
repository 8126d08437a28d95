//! The pieces on the board, and what they amount to.

use super::{BadCellName, Cell, CellSet, Line, PerSide, Side, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Side),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the cell is off the board")]
    OffBoard,
    #[error("the cell is taken")]
    Taken,
    #[error("the game is over")]
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error(transparent)]
    Name(#[from] BadCellName),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// A position that legal play can reach, unless it is the picture of a [`Placement`](super::Placement).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    pieces: PerSide<CellSet>,
    outcome: Option<Outcome>,
}

impl Position {
    pub fn empty(size: Size) -> Position {
        Position { size, pieces: Default::default(), outcome: None }
    }

    pub(super) fn unchecked(size: Size, pieces: PerSide<CellSet>) -> Position {
        Position { size, pieces, outcome: None }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn pieces(&self, side: Side) -> CellSet {
        self.pieces[side]
    }

    pub fn occupied(&self) -> CellSet {
        self.pieces[Side::First] | self.pieces[Side::Second]
    }

    pub fn empty_cells(&self) -> CellSet {
        self.size.all_cells() - self.occupied()
    }

    pub fn owner(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces(side).contains(cell))
    }

    pub fn side_to_move(&self) -> Side {
        Side::of_move(self.occupied().len())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Every line that one side has filled.
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> + use<> {
        let pieces = self.pieces;
        let lines = self.size.lines().iter().copied();
        lines.filter(move |line| pieces.iter().any(|own| own.is_superset(line.cells)))
    }

    /// The lines through a cell that can still be won, each with the side that has begun it.
    pub fn open_lines(&self, cell: Cell) -> impl Iterator<Item = (Line, Option<Side>)> {
        self.size.lines_through(cell).iter().filter_map(|&line| {
            let has_begun = |side| !(self.pieces(side) & line.cells).is_empty();
            match (has_begun(Side::First), has_begun(Side::Second)) {
                (false, false) => Some((line, None)),
                (true, false) => Some((line, Some(Side::First))),
                (false, true) => Some((line, Some(Side::Second))),
                (true, true) => None,
            }
        })
    }

    /// The lines that hold only a side's pieces, and are so many short of full.
    pub fn lines_lacking(&self, side: Side, pieces: usize) -> impl Iterator<Item = Line> + use<> {
        let own = self.pieces(side);
        let empty = self.empty_cells();
        let lines = self.size.lines().iter().copied();
        lines.filter(move |line| (own | empty).is_superset(line.cells) && (line.cells & empty).len() == pieces)
    }

    /// The cells where a side would fill a line with its next move. There are none once the game is over.
    pub fn threats(&self, side: Side) -> CellSet {
        if self.outcome.is_some() {
            return CellSet::default();
        }
        let almost_full: CellSet = self.lines_lacking(side, 1).flat_map(|line| line.cells.iter()).collect();
        almost_full & self.empty_cells()
    }

    /// The position after the side to move takes `cell`.
    pub fn after(mut self, cell: Cell) -> Result<Position, IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        if !self.size.all_cells().contains(cell) {
            return Err(IllegalMove::OffBoard);
        }
        if self.occupied().contains(cell) {
            return Err(IllegalMove::Taken);
        }
        let mover = self.side_to_move();
        self.pieces[mover] = self.pieces(mover).with(cell);
        if self.size.lines_through(cell).iter().any(|line| self.pieces(mover).is_superset(line.cells)) {
            self.outcome = Some(Outcome::Win(mover));
        } else if self.empty_cells().is_empty() {
            self.outcome = Some(Outcome::Draw);
        }
        Ok(self)
    }
}
