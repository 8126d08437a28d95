//! One pass through the neural net.

use ttt3d_core::rules::{Cell, CellSet};

use super::layout::{MAX_ROUNDS, row};
use super::vector::Vector;
use crate::engine::board::{Board, LONGEST_LINE};
use crate::engine::geometry::SLOTS;

/// This scales the sum over all cells down to the size of one cell's vector.
pub(super) const POOLING_SCALE: f32 = 1.0 / 32.0;

pub(super) type Layer = [Vector; SLOTS];

/// Everything that one pass computes, by cell or by open line. Training reads it back.
pub struct Activations {
    pub(super) cells: Vec<Layer>,
    pub(super) lines: Vec<Layer>,
    pub(super) hidden: Box<Layer>,
    pub(super) pooled: [Vector; MAX_ROUNDS],
    pub(super) outputs: Box<Layer>,
    pub(super) graph: Graph,
    messages: Box<Layer>,
}

impl Activations {
    pub fn new() -> Activations {
        const BLANK: Layer = [Vector::ZERO; SLOTS];
        Activations {
            cells: vec![BLANK; MAX_ROUNDS + 1],
            lines: vec![BLANK; MAX_ROUNDS],
            hidden: Box::new(BLANK),
            pooled: [Vector::ZERO; MAX_ROUNDS],
            outputs: Box::new(BLANK),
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
    empty_cells: [u8; LONGEST_LINE],
    empty_count: usize,
}

impl OpenLine {
    #[inline(always)]
    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        self.empty_cells[..self.empty_count].iter().map(|&cell| usize::from(cell) % SLOTS)
    }
}

impl Graph {
    #[inline(always)]
    fn read(&mut self, board: &Board) {
        let untouched = board.us.open_lines() & board.them.open_lines();
        let touched = board.us.by_missing().chain(board.them.by_missing()).map(|(_, lines)| lines - untouched);
        self.empty = board.empty_cells();
        self.lines.clear();
        for (kind, lines) in touched.chain([untouched]).enumerate() {
            for line in lines.iter() {
                let cells = board.geometry.cells_of(line) & self.empty;
                let mut open = OpenLine { kind, empty_cells: Default::default(), empty_count: cells.len() };
                for (slot, cell) in open.empty_cells.iter_mut().zip(cells.iter()) {
                    *slot = cell.index() as u8;
                }
                self.lines.push(open);
            }
        }
    }
}

/// Evaluates the `moves`, and leaves their estimates in `activations.outputs`.
///
/// The steps are always inlined, so that they are compiled for each target too.
#[multiversion::multiversion(targets("x86_64+avx512f+avx2+bmi1+bmi2+popcnt", "x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn forward(rows: &[Vector], board: &Board, moves: CellSet, activations: &mut Activations) {
    activations.graph.read(board);
    let rounds = row::rounds(rows.len());
    read_inputs(rows, moves, activations);
    for round in 0..rounds {
        pass_messages(rows, round, activations);
    }
    write_outputs(rows, rounds, moves, activations);
}

/// Gives each empty cell its first vector, from whether it is a move and from the kinds of its lines.
#[inline(always)]
fn read_inputs(rows: &[Vector], moves: CellSet, activations: &mut Activations) {
    let graph = &activations.graph;
    let first = &mut activations.cells[0];
    for cell in graph.empty.iter() {
        first[cell.index()] = rows[row::IS_MOVE + usize::from(moves.contains(cell))];
    }
    for line in &graph.lines {
        let kind = rows[row::INPUT_KINDS + line.kind];
        for cell in line.empty_cells() {
            first[cell] += kind;
        }
    }
}

/// Runs one round: each cell gets a message from the whole board, and one from each of its lines.
#[inline(always)]
fn pass_messages(rows: &[Vector], round: usize, activations: &mut Activations) {
    let graph = &activations.graph;
    let Ok([cells, next]) = activations.cells.get_disjoint_mut([round, round + 1]) else { unreachable!() };
    let mut pooled = Vector::ZERO;
    for cell in graph.empty.iter().map(Cell::index) {
        cells[cell] = cells[cell].relu();
        pooled += cells[cell];
    }
    activations.pooled[round] = pooled * POOLING_SCALE;
    let common = activations.pooled[round].times_matrix(&rows[row::pooled(round)..]) + rows[row::bias(round)];
    for cell in graph.empty.iter().map(Cell::index) {
        activations.messages[cell] = cells[cell].times_matrix(&rows[row::message(round)..]);
        next[cell] = cells[cell] + common;
    }
    for (line, kept) in graph.lines.iter().zip(&mut activations.lines[round]) {
        let mut sum = rows[row::kinds(round) + line.kind];
        for cell in line.empty_cells() {
            sum += activations.messages[cell];
        }
        let line_message = sum.relu();
        for cell in line.empty_cells() {
            next[cell] += line_message;
        }
        *kept = line_message;
    }
}

/// Takes the last vector of each move through the head.
#[inline(always)]
fn write_outputs(rows: &[Vector], rounds: usize, moves: CellSet, activations: &mut Activations) {
    // Separate loops let the processor work on several cells at once.
    let last = &mut activations.cells[rounds];
    for cell in moves.iter().map(Cell::index) {
        last[cell] = last[cell].relu();
    }
    for cell in moves.iter().map(Cell::index) {
        activations.hidden[cell] = last[cell].times_matrix(&rows[row::head(rounds)..]).relu();
    }
    for cell in moves.iter().map(Cell::index) {
        activations.outputs[cell] =
            activations.hidden[cell].times_matrix(&rows[row::output(rounds)..]) + rows[row::output_bias(rounds)];
    }
}
