//! One pass through the network.

use super::layout::{OUTPUTS, ROUNDS, row};
use super::vector::Vector;
use crate::engine::board::Board;
use crate::engine::geometry::SLOTS;
use crate::rules::{Cell, CellSet, Size};

/// Scales the sum over all cells down to the size of one cell's vector.
pub(super) const POOLING: f32 = 1.0 / 32.0;

pub(super) type Layer = [Vector; SLOTS];

/// Everything that one pass computes, by cell or by open line. Training reads it back.
pub struct Activations {
    pub(super) cells: Vec<Layer>,
    pub(super) lines: Vec<Layer>,
    pub(super) hidden: Box<Layer>,
    pub(super) pooled: [Vector; ROUNDS],
    pub(super) outputs: [[f32; OUTPUTS]; SLOTS],
    pub(super) graph: Graph,
    messages: Box<Layer>,
}

impl Activations {
    pub fn new() -> Activations {
        const BLANK: Layer = [Vector::ZERO; SLOTS];
        Activations {
            cells: vec![BLANK; ROUNDS + 1],
            lines: vec![BLANK; ROUNDS],
            hidden: Box::new(BLANK),
            pooled: [Vector::ZERO; ROUNDS],
            outputs: [[0.0; OUTPUTS]; SLOTS],
            graph: Graph::default(),
            messages: Box::new(BLANK),
        }
    }
}

/// The empty cells and the open lines.
#[derive(Default)]
pub(super) struct Graph {
    pub empty: CellSet,
    pub lines: Vec<OpenLine>,
}

pub(super) struct OpenLine {
    pub kind: usize,
    gaps: [u8; Size::Five.edge()],
    gap_count: usize,
}

impl OpenLine {
    #[inline(always)]
    pub fn gaps(&self) -> impl Iterator<Item = usize> {
        self.gaps[..self.gap_count].iter().map(|&cell| usize::from(cell) % SLOTS)
    }
}

impl Graph {
    #[inline(always)]
    fn read(&mut self, board: &Board) {
        let untouched = board.own.open_lines() & board.foe.open_lines();
        let touched = board.own.by_lack().chain(board.foe.by_lack()).map(|(_, lines)| lines - untouched);
        self.empty = board.empty_cells();
        self.lines.clear();
        for (kind, lines) in touched.chain([untouched]).enumerate() {
            for line in lines.iter() {
                let cells = board.geometry.cells_of(line) & self.empty;
                let mut open = OpenLine { kind, gaps: Default::default(), gap_count: cells.len() };
                for (gap, cell) in open.gaps.iter_mut().zip(cells.iter()) {
                    *gap = cell.index() as u8;
                }
                self.lines.push(open);
            }
        }
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx2+bmi1+bmi2+popcnt", "x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn forward(rows: &[Vector], board: &Board, moves: CellSet, work: &mut Activations) {
    work.graph.read(board);
    let graph = &work.graph;

    let first = &mut work.cells[0];
    for cell in graph.empty.iter() {
        first[cell.index()] = rows[row::IS_MOVE + usize::from(moves.has(cell))];
    }
    for line in &graph.lines {
        let kind = rows[row::FIRST_KINDS + line.kind];
        for cell in line.gaps() {
            first[cell] += kind;
        }
    }

    for round in 0..ROUNDS {
        let Ok([cells, next]) = work.cells.get_disjoint_mut([round, round + 1]) else { unreachable!() };
        let mut pooled = Vector::ZERO;
        for cell in graph.empty.iter().map(Cell::index) {
            cells[cell] = cells[cell].rectified();
            pooled += cells[cell];
        }
        work.pooled[round] = pooled * POOLING;
        let common = work.pooled[round].transformed(&rows[row::pooled(round)..]) + rows[row::bias(round)];
        for cell in graph.empty.iter().map(Cell::index) {
            work.messages[cell] = cells[cell].transformed(&rows[row::message(round)..]);
            next[cell] = cells[cell] + common;
        }
        for (line, kept) in graph.lines.iter().zip(&mut work.lines[round]) {
            let mut sum = rows[row::kinds(round) + line.kind];
            for cell in line.gaps() {
                sum += work.messages[cell];
            }
            let reply = sum.rectified();
            for cell in line.gaps() {
                next[cell] += reply;
            }
            *kept = reply;
        }
    }

    // Separate loops let the processor work on several cells at once.
    let last = &mut work.cells[ROUNDS];
    for cell in moves.iter().map(Cell::index) {
        last[cell] = last[cell].rectified();
    }
    for cell in moves.iter().map(Cell::index) {
        work.hidden[cell] = last[cell].transformed(&rows[row::HEAD..]).rectified();
    }
    for cell in moves.iter().map(Cell::index) {
        work.messages[cell] = work.hidden[cell].transformed(&rows[row::OUTPUT..]) + rows[row::OUTPUT_BIAS];
    }
    for cell in moves.iter().map(Cell::index) {
        work.outputs[cell].copy_from_slice(&work.messages[cell].0[..OUTPUTS]);
    }
}
