//! Back-propagation through the network.

use super::forward::{Activations, Layer, POOLING};
use super::layout::{OUTPUTS, ROUNDS, row};
use super::vector::{Vector, WIDTH};
use crate::engine::geometry::SLOTS;
use crate::rules::{Cell, CellSet};

/// How the loss changes with each output of one move.
pub type OutputSlopes = (Cell, [f32; OUTPUTS]);

/// The network's rows with each matrix transposed, which is how slopes pass back through it.
pub fn transposed(rows: &[Vector]) -> Vec<Vector> {
    let mut transposed = rows.to_vec();
    let in_rounds = (0..ROUNDS).flat_map(|round| [row::message(round), row::pooled(round)]);
    for first in in_rounds.chain([row::HEAD, row::OUTPUT]) {
        for index in 0..WIDTH {
            transposed[first + index] = Vector(std::array::from_fn(|lane| rows[first + lane].0[index]));
        }
    }
    transposed
}

/// Adds to the gradient of the matrix at `first`, and returns the slope of its input.
#[inline(always)]
fn through_matrix(
    first: usize,
    input: &Vector,
    slope: &Vector,
    transposed: &[Vector],
    gradient: &mut [Vector],
) -> Vector {
    for (row, &factor) in gradient[first..first + WIDTH].iter_mut().zip(&input.0) {
        // Without the barrier, the compiler vectorises across the rows, which is several times slower.
        *std::hint::black_box(row) += *slope * factor;
    }
    slope.transformed(&transposed[first..])
}

/// Adds the gradient of the pass that filled `work`.
#[multiversion::multiversion(targets("x86_64+avx512f+avx2+bmi1", "x86_64+avx2+bmi1"))]
pub fn accumulate(
    transposed: &[Vector],
    work: &Activations,
    moves: CellSet,
    slopes: &[OutputSlopes],
    gradient: &mut [Vector],
) {
    let graph = &work.graph;
    let mut cell_slopes: Layer = [Vector::ZERO; SLOTS];
    for (cell, outputs) in slopes {
        let (last, hidden) = (&work.cells[ROUNDS][cell.index()], &work.hidden[cell.index()]);
        let mut slope = Vector::ZERO;
        slope.0[..OUTPUTS].copy_from_slice(outputs);
        gradient[row::OUTPUT_BIAS] += slope;
        let slope = through_matrix(row::OUTPUT, hidden, &slope, transposed, gradient).where_positive(*hidden);
        cell_slopes[cell.index()] +=
            through_matrix(row::HEAD, last, &slope, transposed, gradient).where_positive(*last);
    }

    for round in (0..ROUNDS).rev() {
        let mut message_slopes: Layer = [Vector::ZERO; SLOTS];
        for (line, reply) in graph.lines.iter().zip(&work.lines[round]) {
            let mut sum = Vector::ZERO;
            for cell in line.gaps() {
                sum += cell_slopes[cell];
            }
            let slope = sum.where_positive(*reply);
            gradient[row::kinds(round) + line.kind] += slope;
            for cell in line.gaps() {
                message_slopes[cell] += slope;
            }
        }

        let mut common = Vector::ZERO;
        for cell in graph.empty.iter() {
            common += cell_slopes[cell.index()];
        }
        gradient[row::bias(round)] += common;
        let pooled = through_matrix(row::pooled(round), &work.pooled[round], &common, transposed, gradient) * POOLING;

        for cell in graph.empty.iter().map(Cell::index) {
            let value = &work.cells[round][cell];
            let by_message = through_matrix(row::message(round), value, &message_slopes[cell], transposed, gradient);
            cell_slopes[cell] = (cell_slopes[cell] + by_message + pooled).where_positive(*value);
        }
    }

    for line in &graph.lines {
        for cell in line.gaps() {
            gradient[row::FIRST_KINDS + line.kind] += cell_slopes[cell];
        }
    }
    for cell in graph.empty.iter() {
        gradient[row::IS_MOVE + usize::from(moves.has(cell))] += cell_slopes[cell.index()];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::Board;
    use crate::engine::network::{Network, forward};
    use crate::rules::Size;
    use crate::rules::samples::game;

    #[test]
    fn the_gradient_matches_finite_differences() {
        let board = Board::of(game(Size::Four, "Aa1 Bb2 Ad1 Cc2 Da4").position());
        let (moves, cell) = (board.empty_cells(), Cell::from_index(5));
        let (rows, mut work) = (Network::embedded(Size::Four).rows.clone(), Activations::new());
        let mut gradient = vec![Vector::ZERO; row::COUNT];
        forward(&rows, &board, moves, &mut work);
        accumulate(&transposed(&rows), &work, moves, &[(cell, [1.0; OUTPUTS])], &mut gradient);

        let mut wrong_rows = Vec::new();
        for (index, &slopes) in gradient.iter().enumerate() {
            let length = slopes.0.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
            let [above, below] = [1e-3, -1e-3].map(|step: f32| {
                let mut rows = rows.clone();
                rows[index] += slopes * (step / length.max(1e-6));
                forward(&rows, &board, moves, &mut work);
                work.outputs[cell.index()].iter().sum::<f32>()
            });
            wrong_rows.extend((((above - below) / 2e-3 - length).abs() > 0.02 + 0.2 * length).then_some(index));
        }
        assert!(gradient.iter().any(|slopes| slopes.0[0] != 0.0));
        assert_eq!(wrong_rows, [0; 0]);
    }
}
