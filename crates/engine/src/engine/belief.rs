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
/// The opponent's best play is judged leniently: another expert need not share the neural net's taste among good moves.
const LENIENT_BEST_PLAY: f32 = BEST_PLAY / 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Belief(pub ByStyle<f32>);

impl Belief {
    /// The belief before the opponent has moved.
    pub const PRIOR: Belief = Belief([0.15, 0.4, 0.3, 0.15]);

    /// Judges the opponent's latest moves. `moves` lead to `board`, where the engine is to move.
    pub fn after(board: &Board, moves: &[Cell], workspace: &mut Workspace) -> Belief {
        let latest_first: Vec<_> = board.earlier(moves).step_by(2).take(MOVES_JUDGED).collect();
        let mut belief = Belief::PRIOR;
        for (before, cell) in latest_first.iter().rev() {
            if let Some(likelihoods) = likelihoods(before, *cell, workspace) {
                belief = belief.updated(likelihoods);
            }
        }
        belief
    }

    /// Applies Bayes' rule for one move.
    fn updated(self, likelihoods: ByStyle<f32>) -> Belief {
        let joint: ByStyle<f32> = array::from_fn(|style| self.0[style] * likelihoods[style]);
        let scale = (1.0 - SWITCH_CHANCE) / joint.iter().sum::<f32>();
        Belief(array::from_fn(|style| scale * joint[style] + SWITCH_CHANCE * Belief::PRIOR.0[style]))
    }

    /// The belief to play a lost position by. An expert would win anyway, and a short-sighted player who has kept a win
    /// for some moves looks like one.
    #[must_use]
    pub fn without_expert(self) -> Belief {
        let Belief([impulsive, short_sighted, careful, expert]) = self;
        Belief([impulsive, short_sighted + expert, careful, 0.0])
    }

    pub fn in_style(self, style: Style) -> f32 {
        self.0[style as usize]
    }

    pub fn mean(self, chances: ByStyle<Chances>) -> Chances {
        let mut mean = Mean::default();
        for (weight, chances) in self.0.into_iter().zip(chances) {
            mean = mean.with(weight, chances);
        }
        mean.value().unwrap_or_default()
    }
}

/// A move that the opponent could have played.
struct OpponentMove {
    cell: Cell,
    chances: ByStyle<Chances>,
}

/// Tells how likely each style was to play `cell`. Returns `None` if there was no real choice.
fn likelihoods(board: &Board, cell: Cell, workspace: &mut Workspace) -> Option<ByStyle<f32>> {
    let TacticalResult::Open(open) = tactics::classify(board, &mut workspace.threat_search) else { return None };
    if !board.cells_to_block().is_empty() {
        return None;
    }
    let probabilities = MoveProbabilities::of(board, open, &mut workspace.threat_search);
    let estimates = NeuralNet::embedded(board.size()).evaluate(board, open, &mut workspace.activations);
    let options: Vec<OpponentMove> = estimates
        .map(|(cell, estimate)| OpponentMove { cell, chances: estimate.chances_by_style(Mover::Opponent) })
        .collect();
    // A move that the tactics do not leave open counts as lost.
    let blunder = OpponentMove { cell, chances: [Chances::LOST; Style::ALL.len()] };
    let played = options.iter().find(|option| option.cell == cell).unwrap_or(&blunder);

    let as_expert = |option: &OpponentMove| option.chances[Style::Expert as usize];
    let best = Best::of(options.iter().map(as_expert));
    let best_play_weight = |option: &OpponentMove| best.weight(as_expert(option), LENIENT_BEST_PLAY);
    let by_best_play = best_play_weight(played) / options.iter().map(best_play_weight).sum::<f32>();

    Some(Style::ALL.map(|style| {
        let index = style as usize;
        let move_weight =
            |option: &OpponentMove| style.move_weight(probabilities.of_move(option.cell)[index], option.chances[index]);
        let total = options.iter().map(move_weight).sum::<f32>() + probabilities.blunders()[index].weight();
        let share = style.best_share(Mover::Opponent);
        let explained = share * by_best_play + (1.0 - share) * move_weight(played) / total.max(f32::MIN_POSITIVE);
        (1.0 - UNEXPLAINED) * explained + UNEXPLAINED / board.empty_cells().len() as f32
    }))
}
