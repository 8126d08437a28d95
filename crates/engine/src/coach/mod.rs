//! What the engine can teach: hints, reviews, puzzles and lessons.
//!
//! A win "in N" counts the winner's own moves, the one that fills the line included. It is said
//! only of a sequence that was found. A move "saves" if it wins by force, or leaves the opponent no forced win.

pub mod attack;
pub mod attempt;
pub mod calibration;
pub mod course;
pub mod good_moves;
pub mod hint;
pub mod judge;
pub mod lesson;
pub mod oversights;
pub mod playback;
pub mod puzzle;
pub mod replay;
pub mod review;
pub mod study;
mod tactics;
pub mod turning_point;

#[cfg(test)]
mod tests;
