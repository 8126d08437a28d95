//! The styles of player that the engine expects to meet, and how likely each is to play each move.
//!
//! On each turn a style either finds the best move, or draws a move at random by its [`MoveWeights`].

use std::array;

use strum::VariantArray;
use ttt3d_core::rules::{Cell, CellSet};

use super::board::{Board, LONGEST_LINE, SideLines};
use super::chances::{Best, Chances, Mean};
use super::geometry::SLOTS;
use super::numeric::{exp2, softmax_weight};
use super::tactics;
use super::threat_search::{ThreatLimits, ThreatSearch};

/// The inverse temperature with which the engine and an expert pick the best move. See [`Best::weight`].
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

/// What makes a style likely to play a move. One more point of appeal makes a move twice as likely.
struct MoveWeights {
    /// The appeal that one of the mover's open lines adds to its cells, by the number of pieces on the line.
    own_line_appeal: [f32; LONGEST_LINE],
    /// The appeal that one of the other side's open lines adds to its cells, by the number of pieces on the line.
    other_line_appeal: [f32; LONGEST_LINE],
    /// The appeal that a move loses by using up a threat.
    threat_penalty: f32,
    /// How much more appeal a winning move has than a losing one, as far as looking ahead tells them apart.
    foresight: f32,
    /// How often the style ignores these weights, and finds the best move.
    best_share: f32,
}

const MOVE_WEIGHTS: ByStyle<MoveWeights> = [IMPULSIVE, SHORT_SIGHTED, CAREFUL, EXPERT];

const IMPULSIVE: MoveWeights = MoveWeights {
    own_line_appeal: [1.2, 2.4, 4.8, 9.6, 19.2],
    other_line_appeal: [1.2, 2.4, 4.8, 9.6, 19.2],
    threat_penalty: 0.0,
    foresight: 0.0,
    best_share: 0.01,
};

/// These weights were fitted to the moves of the alpha-beta sparring partner.
const SHORT_SIGHTED: MoveWeights = MoveWeights {
    own_line_appeal: [0.9, 2.6, 5.7, 7.0, 0.0],
    other_line_appeal: [0.0, 1.4, 4.9, 11.5, 0.0],
    threat_penalty: 0.0,
    foresight: 5.0,
    best_share: 0.03,
};

const CAREFUL: MoveWeights = MoveWeights {
    own_line_appeal: [2.5, 5.0, 10.0, 20.0, 40.0],
    other_line_appeal: [2.5, 5.0, 10.0, 20.0, 40.0],
    threat_penalty: 40.0,
    foresight: 0.0,
    best_share: 0.01,
};

const EXPERT: MoveWeights = MoveWeights {
    own_line_appeal: [0.0; LONGEST_LINE],
    other_line_appeal: [0.0; LONGEST_LINE],
    threat_penalty: 0.0,
    foresight: 0.0,
    best_share: 1.0,
};

/// Which of the two players is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Mover {
    Engine,
    Opponent,
}

pub type ByMover<T> = [T; Mover::ALL.len()];

impl Mover {
    pub const ALL: [Mover; Mover::VARIANTS.len()] = *Mover::VARIANTS.first_chunk().unwrap();

    pub fn other(self) -> Mover {
        match self {
            Mover::Engine => Mover::Opponent,
            Mover::Opponent => Mover::Engine,
        }
    }
}

impl Style {
    pub const ALL: [Style; Style::VARIANTS.len()] = *Style::VARIANTS.first_chunk().unwrap();

    /// How often `mover` plays the best move rather than by move weights, in a game against this style.
    pub fn best_share(self, mover: Mover) -> f32 {
        if mover == Mover::Engine { 1.0 } else { MOVE_WEIGHTS[self as usize].best_share }
    }

    /// Weighs a move: its probability from [`MoveProbabilities`], scaled by what the style foresees of its chances.
    /// The weights of a position's moves need not add up to 1.
    pub fn move_weight(self, probability: f32, chances: Chances) -> f32 {
        let foresight = MOVE_WEIGHTS[self as usize].foresight;
        if foresight == 0.0 { probability } else { probability * exp2(foresight * (chances.score() - 0.5)) }
    }

    /// Works out the mover's chances from each move's probability and chances. `others` sums up the moves not listed.
    pub fn expected(self, mover: Mover, moves: impl Iterator<Item = (f32, Chances)> + Clone, others: Mean) -> Chances {
        let best = Best::of(moves.clone().map(|(_, chances)| chances));
        let mut by_best_play = Mean::default();
        let mut by_move_weights = others;
        for (probability, chances) in moves {
            by_best_play = by_best_play.with(best.weight(chances, BEST_PLAY), chances);
            by_move_weights = by_move_weights.with(self.move_weight(probability, chances), chances);
        }
        let by_best_play = by_best_play.value().unwrap_or_default();
        let by_move_weights = by_move_weights.value().unwrap_or(by_best_play);
        let share = self.best_share(mover);
        let mixed = Mean::default().with(share, by_best_play).with(1.0 - share, by_move_weights);
        mixed.value().unwrap_or(by_best_play)
    }
}

/// How likely each style is to play each move of one position by its move weights, before any foresight.
pub struct MoveProbabilities {
    by_cell: [ByStyle<f32>; SLOTS],
    /// The total probability of the moves that lose by force.
    blunder: ByStyle<f32>,
}

impl MoveProbabilities {
    /// `open` are the moves that the tactics leave open.
    pub fn of(board: &Board, open: CellSet, threat_search: &mut ThreatSearch) -> MoveProbabilities {
        let losing = tactics::losing_moves(board, open);
        let losing_out_of_sight =
            if losing.is_empty() { losing } else { tactics::defences(board, losing, threat_search, SHORT_SIGHT) };
        let considered = Style::ALL.map(|style| match style {
            Style::Impulsive => open | losing,
            Style::ShortSighted => open | losing_out_of_sight,
            Style::Careful => open,
            Style::Expert => CellSet::default(),
        });

        let appeal = appeal(board);
        let mut by_cell = [ByStyle::<f32>::default(); SLOTS];
        let mut blunder = ByStyle::<f32>::default();
        for (style, moves) in considered.into_iter().enumerate() {
            let cells = || moves.iter().map(Cell::index);
            let most = cells().map(|cell| appeal[cell][style]).fold(f32::MIN, f32::max);
            for cell in cells() {
                by_cell[cell][style] = softmax_weight(appeal[cell][style] - most);
            }
            let scale = 1.0 / cells().map(|cell| by_cell[cell][style]).sum::<f32>();
            for cell in cells() {
                by_cell[cell][style] *= scale;
            }
            blunder[style] = losing.iter().map(|cell| by_cell[cell.index()][style]).sum();
        }
        MoveProbabilities { by_cell, blunder }
    }

    pub fn of_move(&self, cell: Cell) -> ByStyle<f32> {
        self.by_cell[cell.index()]
    }

    /// Sums up the moves that lose by force, as [`Style::expected`] takes them.
    pub fn blunders(&self) -> ByStyle<Mean> {
        let weight = |style: Style| style.move_weight(self.blunder[style as usize], Chances::LOST);
        Style::ALL.map(|style| Mean::default().with(weight(style), Chances::LOST))
    }
}

/// Rules a move out for the careful style, once a closer look shows that it loses to a forcing sequence.
pub fn avoid_if_careful(probabilities: &mut ByStyle<f32>) {
    probabilities[Style::Careful as usize] = 0.0;
}

/// The appeal of each cell to each style.
fn appeal(board: &Board) -> [ByStyle<f32>; SLOTS] {
    let edge = board.size().edge();
    let mut appeal = [ByStyle::<f32>::default(); SLOTS];
    let mut add = |cells: CellSet, amounts: ByStyle<f32>| {
        for cell in cells.iter() {
            let sums = &mut appeal[cell.index()];
            *sums = array::from_fn(|style| sums[style] + amounts[style]);
        }
    };
    let mut add_lines = |side: &SideLines, line_appeal: ByStyle<&[f32; LONGEST_LINE]>| {
        for (missing, lines) in side.by_missing().take(edge) {
            let amounts = line_appeal.map(|by_pieces| by_pieces[edge - missing]);
            for line in lines.iter() {
                add(board.geometry.cells_of(line), amounts);
            }
        }
    };
    let styles = MOVE_WEIGHTS.each_ref();
    add_lines(&board.us, styles.map(|weights| &weights.own_line_appeal));
    add_lines(&board.them, styles.map(|weights| &weights.other_line_appeal));
    add(board.threat_cells(), styles.map(|weights| -weights.threat_penalty));
    appeal
}
