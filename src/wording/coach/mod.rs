//! What the coach says. It speaks to one player, about what is drawn on the board, and says when
//! something is only an estimate.

pub mod attack;
pub mod hint;
pub mod lessons;
pub mod next_step;
pub mod places;
pub mod puzzles;
pub mod review;
pub mod turning_point;

pub mod set_up;
#[cfg(test)]
mod tests;
pub mod values;
