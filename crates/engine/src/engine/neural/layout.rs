//! The neural net's dimensions, and the layout of its weights.

use super::vector::WIDTH;

pub const MAX_ROUNDS: usize = 6;
/// An open line is the mover's and lacks 1 to 5 pieces, or the other side's and lacks 1 to 5, or has no piece at all.
const LINE_KINDS: usize = 11;

/// Where each part of the neural net is among its rows of weights. The rounds lie between the input and the head.
pub mod row {
    use super::{LINE_KINDS, WIDTH};

    pub const INPUT_KINDS: usize = 0;
    /// One row for a cell that is not among the moves, and one for a cell that is.
    pub const IS_MOVE: usize = INPUT_KINDS + LINE_KINDS;
    const FIRST_ROUND: usize = IS_MOVE + 2;
    const ROUND_LENGTH: usize = LINE_KINDS + 2 * WIDTH + 1;

    pub const fn kinds(round: usize) -> usize {
        FIRST_ROUND + round * ROUND_LENGTH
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

    pub const fn head(rounds: usize) -> usize {
        kinds(rounds)
    }

    pub const fn output(rounds: usize) -> usize {
        head(rounds) + WIDTH
    }

    pub const fn output_bias(rounds: usize) -> usize {
        output(rounds) + WIDTH
    }

    pub const fn count(rounds: usize) -> usize {
        output_bias(rounds) + 1
    }

    /// The number of rounds in a neural net with so many rows.
    pub const fn rounds(count: usize) -> usize {
        (count - self::count(0)) / ROUND_LENGTH
    }
}
