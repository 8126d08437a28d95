//! The kinds of player that the engine reckons with, and how likely each is to play each move.

use std::array;

use strum::VariantArray;
use ttt3d_core::rules::{Cell, CellSet};

use super::board::Board;
use super::chances::{Best, Chances, Mean};
use super::geometry::SLOTS;
use super::numeric::exp2;
use super::tactics;
use super::threat_search::{ThreatLimits, ThreatSearch};

/// How exactly the best move is picked, by the engine and by an expert. See [`Best::weight`].
pub const BEST_PLAY: f32 = 32.0;
/// What a short-sighted player sees coming.
const SHORT_SIGHT: ThreatLimits = ThreatLimits::within(4, 100);

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Style {
    /// Counts open lines, and sees only a line that lacks one piece.
    Impulsive,
    /// Looks a few moves ahead, as people and alpha-beta programs do.
    ShortSighted,
    /// Counts open lines, sees every forcing sequence, and keeps its own threats in hand.
    Careful,
    /// Plays as the engine does.
    Expert,
}

pub type ByStyle<T> = [T; Style::ALL.len()];

/// How a style picks a move.
struct MoveWeights {
    /// What an open line adds to a cell's appeal, by the pieces on it: for its own lines, and for the other side's.
    /// One more point of appeal makes a move twice as likely.
    line_appeal: [[f32; 5]; 2],
    /// What using up a threat takes away.
    threat_penalty: f32,
    /// What a move that wins has in appeal over one that loses, as far as looking ahead shows that.
    foresight: f32,
    /// How often it finds the best move instead.
    best_share: f32,
}

/// Those of the short-sighted style were fitted to the moves of the alpha-beta sparring partner.
const HABITS: ByStyle<MoveWeights> = [
    MoveWeights { line_appeal: [[1.2, 2.4, 4.8, 9.6, 19.2]; 2], threat_penalty: 0.0, foresight: 0.0, best_share: 0.01 },
    MoveWeights {
        line_appeal: [[0.9, 2.6, 5.7, 7.0, 0.0], [0.0, 1.4, 4.9, 11.5, 0.0]],
        threat_penalty: 0.0,
        foresight: 5.0,
        best_share: 0.03,
    },
    MoveWeights {
        line_appeal: [[2.5, 5.0, 10.0, 20.0, 40.0]; 2],
        threat_penalty: 40.0,
        foresight: 0.0,
        best_share: 0.01,
    },
    MoveWeights { line_appeal: [[0.0; 5]; 2], threat_penalty: 0.0, foresight: 0.0, best_share: 1.0 },
];

/// Which of the two players is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Engine,
    Opponent,
}

impl Mover {
    pub const BOTH: [Mover; 2] = [Mover::Engine, Mover::Opponent];

    pub fn other(self) -> Mover {
        match self {
            Mover::Engine => Mover::Opponent,
            Mover::Opponent => Mover::Engine,
        }
    }
}

impl Style {
    pub const ALL: [Style; Style::VARIANTS.len()] = *Style::VARIANTS.first_chunk().unwrap();

    /// How often `mover` plays the best move rather than by habit, in a game against this style.
    pub fn best_share(self, mover: Mover) -> f32 {
        if mover == Mover::Engine { 1.0 } else { HABITS[self as usize].best_share }
    }

    /// How likely a move is by habit, in proportion, once its chances are taken into account.
    pub fn habit_weight(self, probability: f32, chances: Chances) -> f32 {
        let foresight = HABITS[self as usize].foresight;
        if foresight == 0.0 { probability } else { probability * exp2(foresight * (chances.score() - 0.5)) }
    }

    /// The mover's chances, from each move's probability by habit and its chances. `others` are the moves not listed.
    pub fn expected(self, mover: Mover, moves: impl Iterator<Item = (f32, Chances)> + Clone, others: Mean) -> Chances {
        let top = Best::of(moves.clone().map(|(_, chances)| chances));
        let (best, habitual) = moves.fold((Mean::default(), others), |(best, habitual), (probability, chances)| {
            (
                best.with(top.weight(chances, BEST_PLAY), chances),
                habitual.with(self.habit_weight(probability, chances), chances),
            )
        });
        let (best, share) = (best.value().unwrap_or_default(), self.best_share(mover));
        let mixed = Mean::default().with(share, best).with(1.0 - share, habitual.value().unwrap_or(best));
        mixed.value().unwrap_or(best)
    }
}

/// Each style's habitual move in one position.
pub struct MoveProbabilities {
    by_cell: [ByStyle<f32>; SLOTS],
    /// Of all the moves that lose by force.
    blunder: ByStyle<f32>,
}

impl MoveProbabilities {
    /// `open` are the moves that the tactics leave open.
    pub fn of(board: &Board, open: CellSet, threat_search: &mut ThreatSearch) -> MoveProbabilities {
        let losing = tactics::losing_moves(board, open);
        let hidden_losing =
            if losing.is_empty() { losing } else { tactics::defences(board, losing, threat_search, SHORT_SIGHT) };
        let considered: ByStyle<CellSet> = [open | losing, open | hidden_losing, open, CellSet::default()];

        let (appeal, mut by_cell) = (appeal(board), [ByStyle::<f32>::default(); SLOTS]);
        let blunder = array::from_fn(|style| {
            let cells = || considered[style].iter().map(Cell::index);
            let most = cells().map(|cell| appeal[cell][style]).fold(f32::MIN, f32::max);
            // The floor keeps products of probabilities out of the slow denormal range.
            let weight = |appeal: f32| exp2((appeal - most).max(-40.0));
            cells().for_each(|cell| by_cell[cell][style] = weight(appeal[cell][style]));
            let scale = 1.0 / cells().map(|cell| by_cell[cell][style]).sum::<f32>();
            cells().for_each(|cell| by_cell[cell][style] *= scale);
            losing.iter().map(|cell| by_cell[cell.index()][style]).sum()
        });
        MoveProbabilities { by_cell, blunder }
    }

    pub fn of_move(&self, cell: Cell) -> ByStyle<f32> {
        self.by_cell[cell.index()]
    }

    /// The moves that lose by force, for [`Style::expected`].
    pub fn blunders(&self) -> ByStyle<Mean> {
        let weight = |style: Style| style.habit_weight(self.blunder[style as usize], Chances::LOST);
        Style::ALL.map(|style| Mean::default().with(weight(style), Chances::LOST))
    }
}

/// For a move that a closer look shows to lose to a forcing sequence.
pub fn avoid_if_careful(probabilities: &mut ByStyle<f32>) {
    probabilities[Style::Careful as usize] = 0.0;
}

fn appeal(board: &Board) -> [ByStyle<f32>; SLOTS] {
    let (edge, mut appeal) = (board.size().edge(), [ByStyle::<f32>::default(); SLOTS]);
    let mut add = |cell: Cell, amounts: ByStyle<f32>| {
        let sums = &mut appeal[cell.index()];
        *sums = array::from_fn(|style| sums[style] + amounts[style]);
    };
    for (owner, side) in [board.us, board.them].iter().enumerate() {
        for (missing, lines) in side.by_missing().take(edge) {
            let amounts = HABITS.each_ref().map(|habits| habits.line_appeal[owner][edge - missing]);
            lines.iter().flat_map(|line| board.geometry.cells_of(line).iter()).for_each(|cell| add(cell, amounts));
        }
    }
    let penalties = HABITS.each_ref().map(|habits| -habits.threat_penalty);
    board.empty_cells_on(board.us.missing(2)).iter().for_each(|cell| add(cell, penalties));
    appeal
}
