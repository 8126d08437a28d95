//! What the tactics and the neural net say of a position that the tree does not have yet.

use std::array;

use ttt3d_core::rules::{Cell, CellSet};

use crate::engine::belief::Belief;
use crate::engine::board::{Board, BoardKey};
use crate::engine::chances::{Best, Chances, Mean};
use crate::engine::draw_detection;
use crate::engine::neural::NeuralNet;
use crate::engine::opponent::{BEST_PLAY, ByStyle, MoveProbabilities, Mover, Style};
use crate::engine::tactics::{self, TacticalResult};
use crate::engine::workspace::Workspace;

/// Below the root, only so many moves of a position are kept.
pub const MAX_MOVES: usize = 12;

#[derive(Clone, Copy)]
pub struct Move {
    pub cell: Cell,
    /// How likely each style is to play the move by its move weights. For a move of the engine, all are zero.
    pub probabilities: ByStyle<f32>,
    /// The chances of the side that makes the move.
    pub chances: ByStyle<Chances>,
}

impl Move {
    fn move_weights(&self) -> ByStyle<f32> {
        Style::ALL.map(|style| style.move_weight(self.probabilities[style as usize], self.chances[style as usize]))
    }
}

/// A position with a real choice.
pub struct DecisionPoint {
    pub key: BoardKey,
    pub mover: Mover,
    pub moves: Vec<Move>,
    /// The mean chances of the moves that are not kept.
    pub others: ByStyle<Mean>,
}

/// Forced moves are played through, since the neural net was not trained on them.
pub enum Expansion {
    /// The tactics know the result. The chances are those of `mover`.
    Settled {
        mover: Mover,
        chances: Chances,
    },
    Open(DecisionPoint),
}

impl Expansion {
    pub fn of(board: Board, mover: Mover, belief: Belief, workspace: &mut Workspace) -> Expansion {
        if draw_detection::cannot_win(&board) && draw_detection::cannot_win(&board.after_null_move()) {
            return Expansion::Settled { mover, chances: Chances::DRAWN };
        }
        match tactics::classify(&board, &mut workspace.threat_search) {
            TacticalResult::Won(_) => Expansion::Settled { mover, chances: Chances::WON },
            TacticalResult::Lost => Expansion::Settled { mover, chances: Chances::LOST },
            TacticalResult::Open(moves) => {
                if moves.len() == 1
                    && let Some(only) = moves.first()
                {
                    return Expansion::of(board.after(only), mover.other(), belief, workspace);
                }
                Expansion::Open(DecisionPoint::among(&board, moves, mover, workspace).narrowed(belief))
            }
        }
    }
}

impl DecisionPoint {
    pub fn among(board: &Board, moves: CellSet, mover: Mover, workspace: &mut Workspace) -> DecisionPoint {
        let probabilities = match mover {
            Mover::Engine => None,
            Mover::Opponent => Some(MoveProbabilities::of(board, moves, &mut workspace.threat_search)),
        };
        let probabilities = probabilities.as_ref();
        let estimates = NeuralNet::embedded(board.size()).evaluate(board, moves, &mut workspace.activations);
        let moves = estimates.map(|(cell, estimate)| Move {
            cell,
            probabilities: probabilities.map(|all| all.of_move(cell)).unwrap_or_default(),
            chances: estimate.chances_by_style(mover),
        });
        let others = probabilities.map(MoveProbabilities::blunders).unwrap_or_default();
        DecisionPoint { key: board.key(), mover, moves: moves.collect(), others }
    }

    /// Keeps the most relevant moves, and adds the rest to `others`.
    fn narrowed(mut self, belief: Belief) -> DecisionPoint {
        if self.moves.len() <= MAX_MOVES {
            return self;
        }
        let relevance = Relevance::among(self.moves.iter(), self.mover, belief);
        let mut ranked: Vec<(f32, &Move)> = self.moves.iter().map(|choice| (relevance.of(choice), choice)).collect();
        ranked.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        for (_, dropped) in ranked.drain(MAX_MOVES..) {
            let weights = dropped.move_weights();
            self.others = array::from_fn(|style| self.others[style].with(weights[style], dropped.chances[style]));
        }
        self.moves = ranked.into_iter().map(|(_, kept)| *kept).collect();
        self
    }
}

/// How much each move of a position matters to its chances: roughly, how likely it is to be played.
pub struct Relevance {
    /// How likely it is that the opponent has each style, and that the mover plays the best move.
    best_play: Belief,
    best: Best,
    /// The relevance that a move gets for each unit of its [`Best::weight`].
    per_best_play_weight: f32,
    /// The relevance that a move gets for each unit of its [`Style::move_weight`].
    per_move_weight: ByStyle<f32>,
}

impl Relevance {
    pub fn among<'a>(moves: impl Iterator<Item = &'a Move> + Clone, mover: Mover, belief: Belief) -> Relevance {
        let best_play = Belief(Style::ALL.map(|style| belief.in_style(style) * style.best_share(mover)));
        let chances = moves.clone().map(|choice| best_play.mean(choice.chances));
        let best = Best::of(chances.clone());
        let best_play_total: f32 = chances.map(|chances| best.weight(chances, BEST_PLAY)).sum();
        let per_best_play_weight = best_play.0.iter().sum::<f32>() / best_play_total;

        // The totals start above zero, because they are used as divisors.
        let mut totals = [f32::EPSILON; Style::ALL.len()];
        for weights in moves.map(Move::move_weights) {
            totals = array::from_fn(|style| totals[style] + weights[style]);
        }
        let per_move_weight = array::from_fn(|style| (belief.0[style] - best_play.0[style]) / totals[style]);
        Relevance { best_play, best, per_best_play_weight, per_move_weight }
    }

    pub fn of(&self, choice: &Move) -> f32 {
        let by_style = self.per_move_weight.iter().zip(choice.move_weights());
        let by_move_weights: f32 = by_style.map(|(factor, weight)| factor * weight).sum();
        let best_play_weight = self.best.weight(self.best_play.mean(choice.chances), BEST_PLAY);
        by_move_weights + self.per_best_play_weight * best_play_weight
    }
}
