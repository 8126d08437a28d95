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
    /// By habit. The engine has none.
    pub probabilities: ByStyle<f32>,
    /// For the side that makes it.
    pub chances: ByStyle<Chances>,
}

impl Move {
    fn habit_weights(&self) -> ByStyle<f32> {
        Style::ALL.map(|style| style.habit_weight(self.probabilities[style as usize], self.chances[style as usize]))
    }
}

/// A position with a real choice.
pub struct DecisionPoint {
    pub key: BoardKey,
    pub mover: Mover,
    pub moves: Vec<Move>,
    /// The moves that are not kept.
    pub others: ByStyle<Mean>,
}

/// Forced moves are played through, since the neural net was not trained on them.
pub enum Expansion {
    /// The tactics know the result, which is for this mover.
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
            TacticalResult::Open(moves) => match moves.first() {
                Some(only) if moves.len() == 1 => Expansion::of(board.after(only), mover.other(), belief, workspace),
                _ => Expansion::Open(DecisionPoint::among(&board, moves, mover, workspace).narrowed(belief)),
            },
        }
    }
}

impl DecisionPoint {
    pub fn among(board: &Board, moves: CellSet, mover: Mover, workspace: &mut Workspace) -> DecisionPoint {
        let probabilities =
            (mover == Mover::Opponent).then(|| MoveProbabilities::of(board, moves, &mut workspace.threat_search));
        let estimates = NeuralNet::embedded(board.size()).evaluate(board, moves, &mut workspace.activations);
        let moves = estimates.map(|(cell, estimate)| Move {
            cell,
            probabilities: probabilities.as_ref().map(|it| it.of_move(cell)).unwrap_or_default(),
            chances: estimate.chances_by_style(mover),
        });
        DecisionPoint {
            key: board.key(),
            mover,
            moves: moves.collect(),
            others: probabilities.map(|it| it.blunders()).unwrap_or_default(),
        }
    }

    fn narrowed(mut self, belief: Belief) -> DecisionPoint {
        if self.moves.len() > MAX_MOVES {
            let relevance = Relevance::among(self.moves.iter(), self.mover, belief);
            let mut ranked: Vec<(f32, &Move)> = self.moves.iter().map(|it| (relevance.of(it), it)).collect();
            ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
            for (_, it) in ranked.drain(MAX_MOVES..) {
                let weights = it.habit_weights();
                self.others = array::from_fn(|style| self.others[style].with(weights[style], it.chances[style]));
            }
            self.moves = ranked.into_iter().map(|(_, it)| *it).collect();
        }
        self
    }
}

/// How much each move of a position matters to its chances: roughly, how likely it is to be played.
pub struct Relevance {
    /// For the engine, how it weighs the styles. For the opponent, how likely it is to be each and play its best.
    best_play: Belief,
    best: Best,
    per_weight: f32,
    by_habit: ByStyle<f32>,
}

impl Relevance {
    pub fn among<'a>(moves: impl Iterator<Item = &'a Move> + Clone, mover: Mover, belief: Belief) -> Relevance {
        let best_play = Belief(Style::ALL.map(|style| belief.in_style(style) * style.best_share(mover)));
        let chances = moves.clone().map(|it| best_play.mean(it.chances));
        let best = Best::of(chances.clone());
        let total: f32 = chances.map(|it| best.weight(it, BEST_PLAY)).sum();
        let add = |sums: ByStyle<f32>, weights: ByStyle<f32>| array::from_fn(|style| sums[style] + weights[style]);
        let totals = moves.map(Move::habit_weights).fold([f32::EPSILON; 4], add);
        let by_habit = array::from_fn(|style| (belief.0[style] - best_play.0[style]) / totals[style]);
        Relevance { best_play, best, per_weight: best_play.0.iter().sum::<f32>() / total, by_habit }
    }

    pub fn of(&self, it: &Move) -> f32 {
        let by_habit: f32 = self.by_habit.iter().zip(it.habit_weights()).map(|(share, weight)| share * weight).sum();
        by_habit + self.per_weight * self.best.weight(self.best_play.mean(it.chances), BEST_PLAY)
    }
}
