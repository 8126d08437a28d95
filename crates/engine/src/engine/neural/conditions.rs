//! Draws the conditions of a training game: who plays, how carefully, and for how long.

use rand::Rng;
use rand::seq::IndexedRandom;
use ttt3d_core::rules::Size;

use super::target::Target;
use crate::engine::board::Board;
use crate::engine::opponent::{Mover, Style};

/// A game in which no chance of a win is above this has little left to teach.
const DEAD_DRAW: f32 = 0.003;

pub struct GameConditions {
    /// None for a game that varies as a proof search does.
    pub opponent: Option<Style>,
    engine_side: usize,
    /// So many first moves are often made at random. They give one side the lead that it must learn to use.
    loose_moves: usize,
    length: usize,
    /// Whether the opponent plays the worse of two likely moves.
    pub is_lucky: bool,
}

impl GameConditions {
    pub fn draw(size: Size, random: &mut impl Rng) -> GameConditions {
        // Proofs decide the games on the smaller boards, and hardly any on the largest.
        let is_match = random.random_bool(if size == Size::Five { 0.98 } else { 0.65 });
        let opponents = [(Style::Impulsive, 3), (Style::ShortSighted, 3), (Style::Careful, 3), (Style::Expert, 1)];
        // Most is decided early, so many games stop there.
        let early = size.cell_count() / if is_match { 2 } else { 3 };
        GameConditions {
            opponent: opponents.choose_weighted(random, |it| it.1).ok().map(|it| it.0).filter(|_| is_match),
            engine_side: usize::from(random.random_bool(if size == Size::Five { 0.25 } else { 0.65 })),
            loose_moves: if random.random_bool(0.4) { random.random_range(0..3 * size.edge()) } else { 0 },
            is_lucky: size == Size::Five && random.random_bool(0.5),
            length: if random.random_bool(0.6) { early } else { size.cell_count() },
        }
    }

    pub fn goes_on(&self, board: &Board, target: &Target, random: &mut impl Rng) -> bool {
        let chances = target.chances.into_iter().flatten();
        let is_dead = chances.map(|it| it.win.max(it.loss)).all(|chance| chance < DEAD_DRAW);
        board.piece_count() < self.length && !(is_dead && self.opponent.is_some() && random.random_bool(0.3))
    }

    /// Of a move, to the engine. The game goes on with the most appealing contender, whoever moves: against a sound
    /// defender it takes some luck to reach the attacks that are worth learning.
    pub fn appeal(&self, board: &Board, target: &Target) -> f32 {
        let mover = self.mover(board);
        let chances = target.chances(self.opponent.unwrap_or(Style::Expert), mover);
        let own = if mover == Mover::Engine { chances } else { chances.for_opponent() };
        own.win - own.loss
    }

    pub fn is_loose(&self, board: &Board, random: &mut impl Rng) -> bool {
        board.piece_count() < self.loose_moves && random.random_bool(0.3)
    }

    pub fn mover(&self, board: &Board) -> Mover {
        if board.piece_count() % 2 == self.engine_side { Mover::Engine } else { Mover::Opponent }
    }
}
