//! A position as the side to move sees it, with each side's lines grouped by the pieces that they lack.

use ttt3d_core::rules::{Cell, CellSet, Position, Size};

use super::geometry::{Coverage, Geometry, LineSet};

pub const LONGEST_LINE: usize = Size::Five.edge();
/// With more pieces, a position is hardly ever symmetric, and symmetric ones hardly ever meet in a search.
const MAX_PIECES_FOR_SYMMETRY: usize = 8;

/// The pieces on a board, which identify it among the boards of its size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardKey {
    /// The pieces of the side to move.
    pub us: CellSet,
    pub them: CellSet,
}

impl BoardKey {
    pub fn piece_count(self) -> usize {
        (self.us | self.them).len()
    }

    #[inline]
    pub fn after(self, cell: Cell) -> BoardKey {
        BoardKey { us: self.them, them: self.us.with(cell) }
    }

    /// Takes back the other side's move at `cell`.
    pub fn before(self, cell: Cell) -> BoardKey {
        BoardKey { us: self.them - cell.into(), them: self.us }
    }

    /// Applies a function, such as a symmetry, to each side's pieces.
    pub fn map(self, function: impl Fn(CellSet) -> CellSet) -> BoardKey {
        BoardKey { us: function(self.us), them: function(self.them) }
    }
}

/// One side's pieces, and the lines that it can still fill.
#[derive(Clone, Copy, Debug, Default)]
pub struct SideLines {
    pub cells: CellSet,
    /// The lines at index `i` lack `i + 1` pieces.
    open: [LineSet; LONGEST_LINE],
}

impl SideLines {
    fn new(geometry: &Geometry, own: CellSet, others: CellSet) -> SideLines {
        let mut side = SideLines::default();
        side.open[geometry.size.edge() - 1] = geometry.all_lines;
        for cell in own.iter() {
            side = side.with_piece(cell, geometry.through(cell));
        }
        let blocked = others.iter().fold(LineSet::default(), |lines, cell| lines | geometry.through(cell));
        side.without_lines(blocked)
    }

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

/// A board never holds a filled line: a search stops as soon as the side to move can fill one.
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
        Board { geometry, us: SideLines::new(geometry, us, them), them: SideLines::new(geometry, them, us) }
    }

    pub fn empty(size: Size) -> Board {
        Board::from_key(size, BoardKey::default())
    }

    pub fn from_key(size: Size, key: BoardKey) -> Board {
        Board::new(size, key.us, key.them)
    }

    pub fn of(position: &Position) -> Board {
        let side = position.side_to_move();
        Board::new(position.size(), position.pieces(side), position.pieces(side.other()))
    }

    pub fn size(&self) -> Size {
        self.geometry.size
    }

    pub fn piece_count(&self) -> usize {
        self.key().piece_count()
    }

    pub fn may_be_symmetric(&self) -> bool {
        self.piece_count() <= MAX_PIECES_FOR_SYMMETRY
    }

    pub fn key(&self) -> BoardKey {
        BoardKey { us: self.us.cells, them: self.them.cells }
    }

    /// All symmetric positions share this key. The prover stores them in its orientation.
    pub fn canonical_key(&self) -> BoardKey {
        let images = self.size().symmetries().iter().map(|symmetry| self.key().map(|cells| symmetry.cells(cells)));
        images.min_by_key(|image| (image.them, image.us)).expect("the identity is a symmetry")
    }

    pub fn empty_cells(&self) -> CellSet {
        self.geometry.all_cells - (self.us.cells | self.them.cells)
    }

    /// The empty cells of some lines.
    #[inline(always)]
    pub fn empty_cells_on(&self, lines: LineSet) -> CellSet {
        lines.iter().fold(CellSet::default(), |cells, line| cells | self.geometry.cells_of(line)) & self.empty_cells()
    }

    /// Tells which empty cells lie on these lines.
    #[inline(always)]
    pub fn coverage(&self, lines: LineSet) -> Coverage {
        let Coverage { once, twice } = self.geometry.coverage(lines);
        Coverage { once: once & self.empty_cells(), twice: twice & self.empty_cells() }
    }

    /// The cells where the side to move would fill a line.
    pub fn winning_cells(&self) -> CellSet {
        self.empty_cells_on(self.us.missing(1))
    }

    /// The cells where the other side would fill a line.
    pub fn cells_to_block(&self) -> CellSet {
        self.empty_cells_on(self.them.missing(1))
    }

    /// The cells that win at once or, if there are none, the cells that must be blocked.
    pub fn urgent_cells(&self) -> CellSet {
        let winning_cells = self.winning_cells();
        if winning_cells.is_empty() { self.cells_to_block() } else { winning_cells }
    }

    /// The cells where the side to move would threaten to fill a line.
    pub fn threat_cells(&self) -> CellSet {
        self.empty_cells_on(self.us.missing(2))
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

    /// Takes back the moves that led here, the last one first. Yields each move with the board before it.
    pub fn earlier<'a>(&self, moves: &'a [Cell]) -> impl Iterator<Item = (Board, Cell)> + use<'a> {
        let size = self.size();
        moves.iter().rev().scan(self.key(), move |key, &cell| {
            *key = key.before(cell);
            Some((Board::from_key(size, *key), cell))
        })
    }

    /// The board with these lines closed to both sides.
    pub fn without_lines(&self, lines: LineSet) -> Board {
        Board { geometry: self.geometry, us: self.us.without_lines(lines), them: self.them.without_lines(lines) }
    }
}
