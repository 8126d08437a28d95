//! A position as the side to move sees it, with each side's lines grouped by the pieces that they lack.

use ttt3d_core::rules::{Cell, CellSet, Position, Size};

use super::geometry::{Geometry, LineSet};

const LONGEST_LINE: usize = Size::Five.edge();

/// The pieces of the side to move, and the others.
pub type BoardKey = (CellSet, CellSet);

/// One side's pieces, and the lines that it can still fill.
#[derive(Clone, Copy, Debug, Default)]
pub struct SideLines {
    pub cells: CellSet,
    /// By the number of pieces that they lack, less one.
    open: [LineSet; LONGEST_LINE],
}

impl SideLines {
    /// The open lines that are so many pieces short of full.
    pub fn missing(&self, pieces: usize) -> LineSet {
        self.open[pieces - 1]
    }

    pub fn open_lines(&self) -> LineSet {
        self.open.iter().fold(LineSet::default(), |all, &lines| all | lines)
    }

    /// Each count of missing pieces, with its lines.
    pub fn by_missing(&self) -> impl Iterator<Item = (usize, LineSet)> {
        (1..).zip(self.open)
    }

    #[inline(always)]
    fn with_piece(&self, cell: Cell, through: LineSet) -> SideLines {
        let advanced = |index: usize| self.open.get(index + 1).map_or(LineSet::default(), |&lines| lines & through);
        let open = std::array::from_fn(|index| (self.open[index] - through) | advanced(index));
        SideLines { cells: self.cells.with(cell), open }
    }

    #[inline(always)]
    fn without_lines(&self, through: LineSet) -> SideLines {
        SideLines { cells: self.cells, open: std::array::from_fn(|index| self.open[index] - through) }
    }
}

/// Never holds a filled line: a search stops as soon as the side to move can fill one.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub geometry: &'static Geometry,
    /// The side to move.
    pub us: SideLines,
    pub them: SideLines,
}

impl Board {
    pub fn new(size: Size, us: CellSet, them: CellSet) -> Board {
        let geometry = Geometry::of(size);
        let lines_of = |cells: CellSet, others: CellSet| {
            let mut own = SideLines::default();
            own.open[size.edge() - 1] = geometry.all_lines;
            let own = cells.iter().fold(own, |own, cell| own.with_piece(cell, geometry.through(cell)));
            own.without_lines(others.iter().fold(LineSet::default(), |lines, cell| lines | geometry.through(cell)))
        };
        Board { geometry, us: lines_of(us, them), them: lines_of(them, us) }
    }

    pub fn of(position: &Position) -> Board {
        let side = position.side_to_move();
        Board::new(position.size(), position.pieces(side), position.pieces(side.other()))
    }

    pub fn size(&self) -> Size {
        self.geometry.size
    }

    pub fn piece_count(&self) -> usize {
        (self.us.cells | self.them.cells).len()
    }

    /// With more pieces, a position is hardly ever symmetric, and symmetric ones hardly ever meet in a search.
    pub fn may_be_symmetric(&self) -> bool {
        self.piece_count() <= 8
    }

    pub fn key(&self) -> BoardKey {
        (self.us.cells, self.them.cells)
    }

    /// The same for all symmetric positions, and the orientation in which the prover stores them.
    pub fn canonical_key(&self) -> BoardKey {
        let images = self.size().symmetries().iter().map(|it| (it.cells(self.us.cells), it.cells(self.them.cells)));
        images.min_by_key(|&(us, them)| (them, us)).expect("the identity is a symmetry")
    }

    pub fn empty_cells(&self) -> CellSet {
        self.geometry.all_cells - (self.us.cells | self.them.cells)
    }

    /// The empty cells of some lines.
    #[inline(always)]
    pub fn empty_cells_on(&self, lines: LineSet) -> CellSet {
        lines.iter().fold(CellSet::default(), |cells, line| cells | self.geometry.cells_of(line)) & self.empty_cells()
    }

    /// The empty cells that lie on at least one of some lines, and those on at least two.
    #[inline(always)]
    pub fn coverage(&self, lines: LineSet) -> (CellSet, CellSet) {
        let (once, twice) = self.geometry.coverage(lines);
        (once & self.empty_cells(), twice & self.empty_cells())
    }

    /// Where the side to move would fill a line.
    pub fn winning_cells(&self) -> CellSet {
        self.empty_cells_on(self.us.missing(1))
    }

    /// Where the other side would fill a line.
    pub fn cells_to_block(&self) -> CellSet {
        self.empty_cells_on(self.them.missing(1))
    }

    /// The same board with the other side to move.
    #[inline(always)]
    pub fn after_null_move(&self) -> Board {
        Board { geometry: self.geometry, us: self.them, them: self.us }
    }

    #[inline(always)]
    pub fn after(&self, cell: Cell) -> Board {
        let through = self.geometry.through(cell);
        Board { geometry: self.geometry, us: self.them.without_lines(through), them: self.us.with_piece(cell, through) }
    }

    /// The boards before each of the moves that led here, with the move. The last comes first.
    pub fn earlier<'a>(&self, moves: &'a [Cell]) -> impl Iterator<Item = (Board, Cell)> + use<'a> {
        let size = self.size();
        moves.iter().rev().scan(self.key(), move |(us, them), &cell| {
            (*us, *them) = (*them - cell.into(), *us);
            Some((Board::new(size, *us, *them), cell))
        })
    }

    /// The board with these lines closed to both sides.
    pub fn without_lines(&self, lines: LineSet) -> Board {
        Board { geometry: self.geometry, us: self.us.without_lines(lines), them: self.them.without_lines(lines) }
    }
}
