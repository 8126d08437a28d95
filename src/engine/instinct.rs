//! How a person picks a move without looking ahead: by the lines that run through a cell.

use super::board::{Army, Board};
use super::numeric::exp2;
use super::tactics;
use crate::rules::{Cell, CellSet, Size};

/// The share of an imagined opponent's moves that come from instinct. The others are the best there are.
const FALLIBILITY: f32 = 0.9;
/// One more point of appeal makes a move 2 to this power times as likely.
const SHARPNESS: f32 = 1.5;
/// In points of appeal.
const RELUCTANCE_TO_THREATEN: f32 = 8.0;

/// Each open line of either side counts, and double for each piece that is on it.
pub fn appeal(board: &Board, cell: Cell) -> u32 {
    let (through, edge) = (board.geometry.through(cell), board.size().edge());
    let count = |army: &Army| -> usize {
        army.by_lack().take(edge).map(|(lack, lines)| (lines & through).len() << (edge - lack)).sum()
    };
    (count(&board.own) + count(&board.foe)) as u32
}

/// What an imagined opponent does in a position.
///
/// At times the opponent is careful: sees the forcing sequences that threaten, and keeps threats in
/// hand. At other times the opponent just takes an appealing cell.
pub struct Habits {
    /// For each of the moves asked about, in cell order.
    pub likelihoods: Vec<f32>,
    /// Of a move that loses by force instead.
    pub blunder: f32,
}

impl Habits {
    /// `moves` are those that the tactics leave open.
    pub fn of(board: &Board, moves: CellSet) -> Habits {
        // The larger the board, the harder its forcing sequences are to see.
        let carelessness = if board.size() == Size::Five { 0.85 } else { 0.15 };
        let threats = board.gaps(board.own.lacking(2));
        let weight = |cell| exp2(SHARPNESS * (appeal(board, cell) as f32 - 30.0).min(30.0));
        let restraint = |cell| if threats.has(cell) { exp2(-SHARPNESS * RELUCTANCE_TO_THREATEN) } else { 1.0 };

        let mut likelihoods: Vec<f32> = moves.iter().map(weight).collect();
        let losing: f32 = tactics::losing_moves(board, moves).iter().map(weight).sum();
        let careless_total = likelihoods.iter().sum::<f32>() + losing;
        let careful_total: f32 = moves.iter().zip(&likelihoods).map(|(cell, weight)| weight * restraint(cell)).sum();
        for (cell, weight) in moves.iter().zip(&mut likelihoods) {
            *weight *= carelessness / careless_total + (1.0 - carelessness) * restraint(cell) / careful_total;
        }
        Habits { likelihoods, blunder: carelessness * losing / careless_total }
    }
}

/// The opponent's expected score, from each move's likelihood and score.
pub fn expected_score(moves: impl Iterator<Item = (f32, f32)>, blunder: f32) -> f32 {
    let (mut best, mut sum, mut total) = (0.0, 0.0, blunder);
    for (likelihood, score) in moves {
        (best, sum, total) = (score.max(best), sum + likelihood * score, total + likelihood);
    }
    (1.0 - FALLIBILITY) * best + FALLIBILITY * sum / total.max(f32::MIN_POSITIVE)
}
