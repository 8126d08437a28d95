//! Scores a cell by the lines through it, without looking ahead, and models an opponent who plays by that score.

use super::board::{Board, SideLines};
use super::numeric::exp2;
use super::tactics;
use crate::rules::{Cell, CellSet, Size};

/// The share of the modelled opponent's moves that follow the heuristic. The others are best play.
const HEURISTIC_SHARE: f32 = 0.9;
/// Of the softmax: one more point of [`cell_score`] makes a move 2 to this power times as likely.
const INVERSE_TEMPERATURE: f32 = 1.5;
/// What a careful opponent deducts from the [`cell_score`] of a move that uses up a threat.
const THREAT_PENALTY: f32 = 8.0;

/// Each open line of either side counts, and double for each piece that is on it.
pub fn cell_score(board: &Board, cell: Cell) -> u32 {
    let (through, edge) = (board.geometry.through(cell), board.size().edge());
    let count = |side: &SideLines| -> usize {
        side.by_missing().take(edge).map(|(missing, lines)| (lines & through).len() << (edge - missing)).sum()
    };
    (count(&board.us) + count(&board.them)) as u32
}

/// How likely a human opponent is to play each move of a position.
///
/// At times the opponent is careful: sees the forcing sequences that threaten, and keeps threats in
/// hand. At other times the opponent just takes a cell with a high score.
pub struct OpponentModel {
    /// For each of the moves asked about, in cell order.
    pub probabilities: Vec<f32>,
    /// Of a move that loses by force instead.
    pub blunder_probability: f32,
}

impl OpponentModel {
    /// `moves` are those that the tactics leave open.
    pub fn of(board: &Board, moves: CellSet) -> OpponentModel {
        // The larger the board, the harder its forcing sequences are to see.
        let careless_share = if board.size() == Size::Five { 0.85 } else { 0.15 };
        let threats = board.empty_cells_on(board.us.missing(2));
        let weight = |cell| exp2(INVERSE_TEMPERATURE * (cell_score(board, cell) as f32 - 30.0).min(30.0));
        let threat_factor = |cell| if threats.has(cell) { exp2(-INVERSE_TEMPERATURE * THREAT_PENALTY) } else { 1.0 };

        let mut probabilities: Vec<f32> = moves.iter().map(weight).collect();
        let losing: f32 = tactics::losing_moves(board, moves).iter().map(weight).sum();
        let careless_total = probabilities.iter().sum::<f32>() + losing;
        let careful_total: f32 =
            moves.iter().zip(&probabilities).map(|(cell, weight)| weight * threat_factor(cell)).sum();
        for (cell, weight) in moves.iter().zip(&mut probabilities) {
            *weight *= careless_share / careless_total + (1.0 - careless_share) * threat_factor(cell) / careful_total;
        }
        OpponentModel { probabilities, blunder_probability: careless_share * losing / careless_total }
    }
}

/// The opponent's expected score, from each move's probability and score.
pub fn expected_score(moves: impl Iterator<Item = (f32, f32)>, blunder_probability: f32) -> f32 {
    let (mut best, mut sum, mut total) = (0.0, 0.0, blunder_probability);
    for (probability, score) in moves {
        (best, sum, total) = (score.max(best), sum + probability * score, total + probability);
    }
    (1.0 - HEURISTIC_SHARE) * best + HEURISTIC_SHARE * sum / total.max(f32::MIN_POSITIVE)
}
