//! Draws the conditions of a training game: who plays, how carefully, and for how long.

use rand::Rng;
use rand::seq::IndexedRandom;
use ttt3d_core::rules::Size;

use super::target::Target;
use crate::engine::board::Board;
use crate::engine::opponent::{Mover, Style};

/// A game in which no chance of a win is above this has little left to teach.
const DEAD_DRAW: f32 = 0.003;

/// The styles that the engine trains against, each with its relative frequency.
const OPPONENTS: [(Style, i32); 4] =
    [(Style::Impulsive, 3), (Style::ShortSighted, 3), (Style::Careful, 3), (Style::Expert, 1)];

pub struct GameConditions {
    /// This is `None` in a game whose moves vary as those of a proof search do.
    pub opponent: Option<Style>,
    engine_moves_second: bool,
    /// So many first moves are often made at random. They give one side the lead that it must learn to use.
    loose_moves: usize,
    length: usize,
    /// Whether the opponent plays the worse of two likely moves.
    pub is_lucky: bool,
}

impl GameConditions {
    pub fn draw(size: Size, random: &mut impl Rng) -> GameConditions {
        let is_largest = size == Size::Five;
        // Proofs decide the games on the smaller boards, and hardly any on the largest.
        let is_match = random.random_bool(if is_largest { 0.98 } else { 0.65 });
        let &(style, _) = OPPONENTS.choose_weighted(random, |&(_, weight)| weight).expect("the weights are positive");
        let engine_moves_second = random.random_bool(if is_largest { 0.25 } else { 0.65 });
        let loose_moves = if random.random_bool(0.4) { random.random_range(0..3 * size.edge()) } else { 0 };
        let is_lucky = is_largest && random.random_bool(0.5);
        // Most is decided early, so many games stop there.
        let early = size.cell_count() / if is_match { 2 } else { 3 };
        let length = if random.random_bool(0.6) { early } else { size.cell_count() };
        GameConditions { opponent: is_match.then_some(style), engine_moves_second, loose_moves, length, is_lucky }
    }

    pub fn goes_on(&self, board: &Board, target: &Target, random: &mut impl Rng) -> bool {
        if board.piece_count() >= self.length {
            return false;
        }
        let is_dead = target.chances.iter().flatten().all(|chances| chances.win.max(chances.loss) < DEAD_DRAW);
        let is_abandoned = is_dead && self.opponent.is_some() && random.random_bool(0.3);
        !is_abandoned
    }

    /// Tells how good a move is for the engine. Whoever moves, the game goes on with the contender that is best for the
    /// engine: against a sound defender, it takes some luck to reach the attacks that are worth learning.
    pub fn appeal(&self, board: &Board, target: &Target) -> f32 {
        let mover = self.mover(board);
        let chances = target.chances(self.opponent.unwrap_or(Style::Expert), mover);
        let own = if mover == Mover::Engine { chances } else { chances.for_opponent() };
        own.lead()
    }

    pub fn is_loose(&self, board: &Board, random: &mut impl Rng) -> bool {
        board.piece_count() < self.loose_moves && random.random_bool(0.3)
    }

    pub fn mover(&self, board: &Board) -> Mover {
        let is_second_to_move = board.piece_count() % 2 == 1;
        if is_second_to_move == self.engine_moves_second { Mover::Engine } else { Mover::Opponent }
    }
}
