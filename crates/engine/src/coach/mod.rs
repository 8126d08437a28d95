//! What the engine can teach: hints, reviews, puzzles and lessons.
//!
//! A win "in N" counts the winner's own moves, the one that fills the line included. It is said
//! only of a sequence that was found. A player's "sight" is the longest such win that they could have seen.

pub mod attack;
pub mod attempt;
pub mod calibration;
pub mod hint;
pub mod lesson;
pub mod oversights;
pub mod playback;
pub mod puzzle;
pub mod replay;
pub mod review;
pub mod study;
pub mod tactics;
pub mod turning_point;

#[cfg(test)]
mod tests;
