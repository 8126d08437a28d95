//! A newcomer's first five minutes: small tasks on the board, made to fit any size.

use super::puzzle::Puzzle;
use crate::level::Level;
use crate::rules::{Cell, CellSet, Game, Line, Side, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Row,
    LayerDiagonal,
    Pillar,
    Stairs,
    CubeDiagonal,
    Block,
    StrongCells,
    DoubleThreat,
    ForcingSequence,
}

/// A single move to find.
#[derive(Clone, Debug)]
pub struct MoveExercise {
    pub game: Game,
    pub answers: CellSet,
    pub misses: usize,
    pub is_done: bool,
}

impl MoveExercise {
    fn of(game: Game, answers: CellSet) -> Exercise {
        Exercise::Move(MoveExercise { game, answers, misses: 0, is_done: false })
    }

    pub fn choose(&mut self, cell: Cell) {
        if !self.is_done {
            self.is_done = self.answers.has(cell) && self.game.play(cell).is_ok();
            self.misses += usize::from(!self.is_done);
        }
    }

    /// The answers are shown after two misses, and the others after a hit.
    pub fn marked(&self) -> CellSet {
        if self.is_done || self.misses > 1 {
            self.answers & self.game.position().empty_cells()
        } else {
            CellSet::default()
        }
    }
}

pub enum Exercise {
    Move(MoveExercise),
    Win(Puzzle),
}

impl Topic {
    pub const ALL: [Topic; 9] = {
        use Topic::*;
        [Row, LayerDiagonal, Pillar, Stairs, CubeDiagonal, Block, StrongCells, DoubleThreat, ForcingSequence]
    };

    pub fn exercise(self, size: Size) -> Exercise {
        match self {
            Topic::Row => nearly_full(size, line_of_kind(size, false, 1, 1), Side::First),
            Topic::LayerDiagonal => nearly_full(size, line_of_kind(size, false, 2, 2), Side::First),
            Topic::Pillar => nearly_full(size, line_of_kind(size, true, 1, 5), Side::First),
            Topic::Stairs => nearly_full(size, line_of_kind(size, true, 2, 1), Side::First),
            Topic::CubeDiagonal => nearly_full(size, line_of_kind(size, true, 3, 3), Side::First),
            Topic::Block => nearly_full(size, line_of_kind(size, true, 2, 8), Side::Second),
            Topic::StrongCells => {
                let strong = size.cells().filter(|&cell| size.lines_through(cell).len() == most_lines(size));
                MoveExercise::of(Game::new(size), strong.collect())
            }
            Topic::DoubleThreat => plainest_puzzle(size, 2),
            Topic::ForcingSequence => plainest_puzzle(size, 3),
        }
    }
}

/// Through any one cell.
pub fn most_lines(size: Size) -> usize {
    size.cells().map(|cell| size.lines_through(cell).len()).max().unwrap_or_default()
}

fn line_of_kind(size: Size, crosses_layers: bool, axes: usize, which: usize) -> Line {
    let is_of_kind = |line: &&Line| line.crosses_layers() == crosses_layers && line.axes_travelled() == axes;
    *size.lines().iter().filter(is_of_kind).nth(which).expect("every size has so many")
}

/// The first side is to move, and `owner` has all of the line but its last cell.
fn nearly_full(size: Size, line: Line, owner: Side) -> Exercise {
    /// Shares no factor with any size, and scatters the other side's pieces.
    const STRIDE: usize = 37;
    let mut own: Vec<Cell> = line.cells.iter().collect();
    let gap = own.pop().into_iter().collect();
    let mut others = CellSet::default();
    for cell in (1..size.cell_count()).map(|step| Cell::from_index(step * STRIDE % size.cell_count())) {
        let is_alone = size.lines_through(cell).iter().all(|through| (through.cells & others).is_empty());
        if is_alone && !line.cells.has(cell) {
            others = others.with(cell);
        }
    }
    let mut game = Game::new(size);
    for (own, other) in own.into_iter().zip(others.iter().step_by(others.len() / (size.edge() - 1))) {
        for cell in if owner == Side::First { [own, other] } else { [other, own] } {
            game.play(cell).expect("the cells differ, and fill no line");
        }
    }
    MoveExercise::of(game, gap)
}

fn plainest_puzzle(size: Size, length: usize) -> Exercise {
    let fits = |it: &&Puzzle| it.game.size() == size && it.length == length && it.grade == Level::Easy;
    let puzzle = Puzzle::bundled().iter().filter(fits).find(|it| it.game.position().side_to_move() == Side::First);
    Exercise::Win(puzzle.expect("every size has short puzzles").clone())
}
