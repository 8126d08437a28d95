//! What the engine can teach: hints, reviews, puzzles and lessons.
//!
//! A win "in N" counts the winner's own moves, the one that fills the line included. It is said
//! only of a sequence that was found.

pub mod analysis;
pub mod attempt;
pub mod hint;
pub mod lesson;
pub mod puzzle;
pub mod replay;
pub mod review;
pub mod study;

use crate::rules::Cell;

/// The N of a winning sequence that holds both sides' moves.
pub fn length_of(sequence: &[Cell]) -> usize {
    sequence.len().div_ceil(2)
}

#[cfg(test)]
mod tests;
