mod move_values;
mod opponents;
mod play;
mod proofs;

use rand::Rng;
use rand::seq::IteratorRandom;
use ttt3d_core::level::{Level, Strength};
use ttt3d_core::rules::{Game, Position, Size};

use super::*;

const NO_BOOK: Resources = Resources { threads: 1, hash_megabytes: 64, own_book: false };

fn nodes(count: u64) -> Limits {
    Limits { time: None, nodes: Some(count) }
}

fn search_very_hard(engine: &mut Engine, position: &Position, limits: Limits) -> Answer {
    engine.search(&Request::new(position, Strength::FULL, limits), &Stop::default()).unwrap()
}

fn search(engine: &mut Engine, game: &Game, level: Level, limits: Limits) -> Option<Answer> {
    engine.search(&Request::for_move(game, level.strength(), limits), &Stop::default())
}

/// A game of so many random moves, in which every threat was blocked and nobody can win at once.
fn random_game(size: Size, length: usize, random: &mut impl Rng) -> Game {
    let mut game = Game::new(size);
    loop {
        let board = Board::of(game.position());
        if !board.winning_cells().is_empty() {
            game = Game::new(size);
        } else if game.moves().len() == length {
            return game;
        } else {
            let any_cell = board.empty_cells().iter().choose(random).unwrap();
            game.play(board.cells_to_block().first().unwrap_or(any_cell)).unwrap();
        }
    }
}
