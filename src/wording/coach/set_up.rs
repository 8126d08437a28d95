//! What is said while pieces are being set up.

use ttt3d_core::rules::{Impossible, PerSide, Placement, Side};

use crate::i18n::tr;
use crate::wording::game;

pub fn instructions() -> String {
    tr!("Each click changes a cell: to the first player’s piece, to the second player’s, and back to empty.")
}

/// Says whose turn it would be, or why no game leads to these pieces.
pub fn status(placement: &Placement, names: &PerSide<String>) -> String {
    match placement.game() {
        Ok(game) => game::turn(names, game.position().outcome(), game.position().side_to_move(), false),
        Err(Impossible::Counts(counts)) => tr!(
            "No game leads here: the pieces stand {first} to {second}. The first player must have as many as the second, or one more.",
            first = counts[Side::First],
            second = counts[Side::Second]
        ),
        Err(Impossible::PlayedOn) => {
            tr!("No game leads here: a line would have been full before the last move, and that ends the game.")
        }
    }
}
