//! Games for tests in any layer.

use proptest::prelude::*;

use super::{Cell, Game, Size};

pub const DRAW_ON_FOUR: &str = include_str!("../../../../tests/data/draw-4.txt");
pub const DRAW_ON_FIVE: &str = include_str!("../../../../tests/data/draw-5.txt");

pub fn game(size: Size, notation: &str) -> Game {
    Game::from_notation(size, notation).unwrap()
}

pub fn any_size() -> impl Strategy<Value = Size> {
    prop::sample::select(Size::ALL.to_vec())
}

/// All the cells of a board, shuffled.
pub fn any_order(size: Size) -> impl Strategy<Value = Vec<Cell>> {
    Just(size.cells().collect::<Vec<_>>()).prop_shuffle()
}

/// A legal game of any size and length, finished or not.
pub fn any_game() -> impl Strategy<Value = Game> {
    any_size().prop_flat_map(|size| {
        (any_order(size), 0..=size.cell_count()).prop_map(move |(order, length)| {
            let mut game = Game::new(size);
            for cell in order.into_iter().take(length) {
                if game.play(cell).is_err() {
                    break;
                }
            }
            game
        })
    })
}
