//! Back-propagation through the neural net. A delta is the loss's derivative by an activation.

use ttt3d_core::rules::{Cell, CellSet};

use super::forward::{Activations, Layer, POOLING_SCALE};
use super::layout::row;
use super::vector::{Vector, WIDTH};
use crate::engine::geometry::SLOTS;

/// How the loss changes with each output of one move.
pub type OutputGradient = (Cell, Vector);

/// The neural net's rows with each matrix transposed, which is how deltas pass back through it.
pub fn transposed(rows: &[Vector]) -> Vec<Vector> {
    let mut transposed = rows.to_vec();
    let rounds = row::rounds(rows.len());
    let in_rounds = (0..rounds).flat_map(|round| [row::message(round), row::pooled(round)]);
    for first in in_rounds.chain([row::head(rounds), row::output(rounds)]) {
        for index in 0..WIDTH {
            transposed[first + index] = Vector(std::array::from_fn(|lane| rows[first + lane].0[index]));
        }
    }
    transposed
}

/// Adds to the gradient of the matrix at `first`, and returns the delta of its input.
#[inline(always)]
fn backprop_matrix(
    first: usize,
    input: &Vector,
    delta: &Vector,
    transposed: &[Vector],
    gradient: &mut [Vector],
) -> Vector {
    for (row, &factor) in gradient[first..first + WIDTH].iter_mut().zip(&input.0) {
        // Without the barrier, the compiler vectorises across the rows, which is several times slower.
        *std::hint::black_box(row) += *delta * factor;
    }
    delta.times_matrix(&transposed[first..])
}

/// Adds the gradient of the pass that filled `activations`.
#[multiversion::multiversion(targets("x86_64+avx512f+avx2+bmi1", "x86_64+avx2+bmi1"))]
pub fn backward(
    transposed: &[Vector],
    activations: &Activations,
    moves: CellSet,
    deltas: &[OutputGradient],
    gradient: &mut [Vector],
) {
    let graph = &activations.graph;
    let rounds = row::rounds(transposed.len());
    let mut cell_deltas: Layer = [Vector::ZERO; SLOTS];
    for &(cell, delta) in deltas {
        let last = &activations.cells[rounds][cell.index()];
        let hidden = &activations.hidden[cell.index()];
        gradient[row::output_bias(rounds)] += delta;
        let delta = backprop_matrix(row::output(rounds), hidden, &delta, transposed, gradient).where_positive(*hidden);
        cell_deltas[cell.index()] +=
            backprop_matrix(row::head(rounds), last, &delta, transposed, gradient).where_positive(*last);
    }

    for round in (0..rounds).rev() {
        let mut message_deltas: Layer = [Vector::ZERO; SLOTS];
        for (line, line_message) in graph.lines.iter().zip(&activations.lines[round]) {
            let mut sum = Vector::ZERO;
            for cell in line.empty_cells() {
                sum += cell_deltas[cell];
            }
            let delta = sum.where_positive(*line_message);
            gradient[row::kinds(round) + line.kind] += delta;
            for cell in line.empty_cells() {
                message_deltas[cell] += delta;
            }
        }

        let mut common = Vector::ZERO;
        for cell in graph.empty.iter() {
            common += cell_deltas[cell.index()];
        }
        gradient[row::bias(round)] += common;
        let pooled = backprop_matrix(row::pooled(round), &activations.pooled[round], &common, transposed, gradient)
            * POOLING_SCALE;

        for cell in graph.empty.iter().map(Cell::index) {
            let value = &activations.cells[round][cell];
            let by_message = backprop_matrix(row::message(round), value, &message_deltas[cell], transposed, gradient);
            cell_deltas[cell] = (cell_deltas[cell] + by_message + pooled).where_positive(*value);
        }
    }

    for line in &graph.lines {
        for cell in line.empty_cells() {
            gradient[row::INPUT_KINDS + line.kind] += cell_deltas[cell];
        }
    }
    for cell in graph.empty.iter() {
        gradient[row::IS_MOVE + usize::from(moves.contains(cell))] += cell_deltas[cell.index()];
    }
}

#[cfg(test)]
mod tests {
    use ttt3d_core::rules::Size;
    use ttt3d_core::rules::samples::game;

    use super::*;
    use crate::engine::board::Board;
    use crate::engine::neural::{NeuralNet, forward};

    #[test]
    fn the_gradient_matches_finite_differences() {
        let board = Board::of(game(Size::Four, "Aa1 Bb2 Ad1 Cc2 Da4").position());
        let moves = board.empty_cells();
        let cell = Cell::from_index(5);
        let rows = NeuralNet::embedded(Size::Four).rows.clone();
        let mut activations = Activations::new();
        let mut gradient = vec![Vector::ZERO; rows.len()];
        forward(&rows, &board, moves, &mut activations);
        backward(&transposed(&rows), &activations, moves, &[(cell, Vector([1.0; WIDTH]))], &mut gradient);

        let mut wrong_rows = Vec::new();
        for (index, &deltas) in gradient.iter().enumerate() {
            let length = deltas.0.iter().map(|delta| delta * delta).sum::<f32>().sqrt();
            let mut output_after = |step: f32| {
                let mut rows = rows.clone();
                rows[index] += deltas * (step / length.max(1e-6));
                forward(&rows, &board, moves, &mut activations);
                activations.outputs[cell.index()].0.iter().sum::<f32>()
            };
            let slope = (output_after(1e-3) - output_after(-1e-3)) / 2e-3;
            if (slope - length).abs() > 0.02 + 0.2 * length {
                wrong_rows.push(index);
            }
        }
        assert!(gradient.iter().any(|deltas| deltas.0[0] != 0.0));
        assert_eq!(wrong_rows, [0; 0]);
    }
}
