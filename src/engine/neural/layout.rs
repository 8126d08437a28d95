//! The neural net's dimensions, and the layout of its weights.

use super::vector::WIDTH;

pub const ROUNDS: usize = 3;
/// Open for the mover and missing 1 to 5 pieces, likewise for the other side, or untouched.
pub const LINE_KINDS: usize = 11;
pub const OUTPUTS: usize = 6;
/// Where each part of the neural net is among its rows of weights.
pub mod row {
    use super::{LINE_KINDS, ROUNDS, WIDTH};

    pub const INPUT_KINDS: usize = 0;
    /// One row for a cell that is not among the moves, and one for a cell that is.
    pub const IS_MOVE: usize = INPUT_KINDS + LINE_KINDS;
    const ROUND: usize = IS_MOVE + 2;
    const ROUND_LENGTH: usize = LINE_KINDS + 2 * WIDTH + 1;
    pub const HEAD: usize = ROUND + ROUNDS * ROUND_LENGTH;
    pub const OUTPUT: usize = HEAD + WIDTH;
    pub const OUTPUT_BIAS: usize = OUTPUT + WIDTH;
    pub const COUNT: usize = OUTPUT_BIAS + 1;

    pub const fn kinds(round: usize) -> usize {
        ROUND + round * ROUND_LENGTH
    }

    pub const fn message(round: usize) -> usize {
        kinds(round) + LINE_KINDS
    }

    pub const fn pooled(round: usize) -> usize {
        message(round) + WIDTH
    }

    pub const fn bias(round: usize) -> usize {
        pooled(round) + WIDTH
    }
}
