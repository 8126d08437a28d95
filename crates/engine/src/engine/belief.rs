//! How likely the opponent is to be of each style, judged by the moves of this game.

use std::array;

use ttt3d_core::rules::Cell;

use super::board::Board;
use super::chances::{Best, Chances, Mean};
use super::neural::NeuralNet;
use super::opponent::{BEST_PLAY, ByStyle, MoveProbabilities, Mover, Style};
use super::tactics::{self, TacticalResult};
use super::workspace::Workspace;

/// How likely the style is to be drawn afresh after each move. So no style is ever ruled out.
const SWITCH_CHANCE: f32 = 0.05;
/// The share of anybody's moves that no style explains.
const UNEXPLAINED: f32 = 0.15;
/// Older moves would hardly change the belief.
const MOVES_JUDGED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Belief(pub ByStyle<f32>);

impl Belief {
    /// Before the opponent has moved.
    pub const PRIOR: Belief = Belief([0.15, 0.4, 0.3, 0.15]);

    /// By Bayes' rule. `moves` lead to `board`, where the engine is to move.
    pub fn after(board: &Board, moves: &[Cell], workspace: &mut Workspace) -> Belief {
        let opponent_moves: Vec<_> = board.earlier(moves).step_by(2).take(MOVES_JUDGED).collect();
        let evidence = opponent_moves.iter().rev().filter_map(|(board, cell)| likelihoods(board, *cell, workspace));
        Belief(evidence.fold(Belief::PRIOR.0, |belief, likelihoods| {
            let joint: ByStyle<f32> = array::from_fn(|style| belief[style] * likelihoods[style]);
            let scale = (1.0 - SWITCH_CHANCE) / joint.iter().sum::<f32>();
            array::from_fn(|style| scale * joint[style] + SWITCH_CHANCE * Belief::PRIOR.0[style])
        }))
    }

    pub fn in_style(self, style: Style) -> f32 {
        self.0[style as usize]
    }

    pub fn mean(self, chances: ByStyle<Chances>) -> Chances {
        let mean = self.0.into_iter().zip(chances).fold(Mean::default(), |mean, (weight, it)| mean.with(weight, it));
        mean.value().unwrap_or_default()
    }
}

/// How likely each style was to play `cell`. Nothing if there was no real choice.
fn likelihoods(board: &Board, cell: Cell, workspace: &mut Workspace) -> Option<ByStyle<f32>> {
    let TacticalResult::Open(open) = tactics::classify(board, &mut workspace.threat_search) else { return None };
    if !board.cells_to_block().is_empty() {
        return None;
    }
    let habits = MoveProbabilities::of(board, open, &mut workspace.threat_search);
    let estimates = NeuralNet::embedded(board.size()).evaluate(board, open, &mut workspace.activations);
    let chances: Vec<(Cell, ByStyle<Chances>)> =
        estimates.map(|(cell, it)| (cell, it.chances_by_style(Mover::Opponent))).collect();
    let played = chances.iter().find(|it| it.0 == cell).copied().unwrap_or((cell, [Chances::LOST; 4]));
    // Another expert need not share the neural net's taste among good moves.
    let best = Best::of(chances.iter().map(|it| it.1[Style::Expert as usize]));
    let weight = |it: &(Cell, ByStyle<Chances>)| best.weight(it.1[Style::Expert as usize], BEST_PLAY / 8.0);
    let as_best = weight(&played) / chances.iter().map(weight).sum::<f32>();
    Some(Style::ALL.map(|style| {
        let (index, share) = (style as usize, style.best_share(Mover::Opponent));
        let weight = |it: &(Cell, ByStyle<Chances>)| style.habit_weight(habits.of_move(it.0)[index], it.1[index]);
        let total = chances.iter().map(weight).sum::<f32>() + habits.blunders()[index].weight();
        let explained = share * as_best + (1.0 - share) * weight(&played) / total.max(f32::MIN_POSITIVE);
        (1.0 - UNEXPLAINED) * explained + UNEXPLAINED / board.empty_cells().len() as f32
    }))
}
