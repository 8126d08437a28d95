//! What is known of one position.

use std::time::Duration;

use crate::engine::{Analyst, Limits, Stop, Value};
use crate::rules::{Cell, CellSet, Outcome, Position, Side};

/// For one position of a review, or one that the player tries.
pub const PROOF: Limits = Limits { time: Some(Duration::from_millis(250)), nodes: None };
/// For each of a position's moves.
const QUICK_PROOF: Limits = Limits { time: None, nodes: Some(400) };

/// How a position or a move stands, for one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evaluation {
    Won,
    Drawn,
    Lost,
    /// From 0 for a loss to 1 for a win.
    Estimated(f32),
}

impl Evaluation {
    pub fn reversed(self) -> Evaluation {
        match self {
            Evaluation::Won => Evaluation::Lost,
            Evaluation::Drawn => Evaluation::Drawn,
            Evaluation::Lost => Evaluation::Won,
            Evaluation::Estimated(score) => Evaluation::Estimated(1.0 - score),
        }
    }

    pub fn is_proved(self) -> bool {
        !matches!(self, Evaluation::Estimated(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub mover: Side,
    /// For the mover.
    pub evaluation: Evaluation,
    /// A forced win for the mover, or for the other side if the mover can only block. Otherwise empty.
    pub sequence: Vec<Cell>,
    pub best: Option<Cell>,
    /// The moves that are not found to lose by force.
    pub defences: CellSet,
}

impl Analysis {
    /// Forced wins and a guess, within milliseconds.
    pub fn quick(analyst: &mut Analyst, position: &Position) -> Analysis {
        let mover = position.side_to_move();
        let found = |evaluation, sequence: Vec<Cell>| Analysis {
            mover,
            evaluation,
            best: sequence.first().copied(),
            sequence,
            defences: CellSet::default(),
        };
        match position.outcome() {
            Some(Outcome::Win(_)) => return found(Evaluation::Lost, Vec::new()),
            Some(Outcome::Draw) => return found(Evaluation::Drawn, Vec::new()),
            None => {}
        }
        if let Some(sequence) = analyst.forced_win(position, mover) {
            return found(Evaluation::Won, sequence);
        }
        if let Some(block) = position.threats(mover.other()).first() {
            let next = Analysis::quick(analyst, &position.after(block).expect("a threat is an empty cell"));
            let is_forced_on = next.forced_win().is_some_and(|(winner, _)| winner != mover);
            let sequence = [block].into_iter().chain(next.sequence).filter(|_| is_forced_on).collect();
            let defences = position.threats(mover.other());
            let defences = if defences.len() == 1 { defences } else { CellSet::default() };
            return Analysis { best: Some(block), defences, ..found(next.evaluation.reversed(), sequence) };
        }
        let defences = analyst.defences(position);
        match best_guess(analyst, position, defences) {
            Some((cell, score)) => {
                Analysis { best: Some(cell), defences, ..found(Evaluation::Estimated(score), Vec::new()) }
            }
            None => found(Evaluation::Lost, Vec::new()),
        }
    }

    pub fn thorough(analyst: &mut Analyst, position: &Position, limits: Limits, stop: &Stop) -> Analysis {
        Analysis::quick(analyst, position).proved(analyst, position, limits, stop)
    }

    /// With as much more proved as the limits allow.
    pub fn proved(self, analyst: &mut Analyst, position: &Position, limits: Limits, stop: &Stop) -> Analysis {
        if self.evaluation.is_proved() && (self.best.is_some() || self.evaluation == Evaluation::Lost)
            || position.outcome().is_some()
        {
            return self;
        }
        let (value, moves) = analyst.prove(position, limits, stop);
        let evaluation = match value {
            Value::Win => Evaluation::Won,
            Value::Draw => Evaluation::Drawn,
            Value::Loss => Evaluation::Lost,
            Value::Unknown => self.evaluation,
        };
        Analysis { evaluation, best: self.best.filter(|&best| moves.has(best)).or(moves.first()).or(self.best), ..self }
    }

    pub fn evaluation_for(&self, side: Side) -> Evaluation {
        if side == self.mover { self.evaluation } else { self.evaluation.reversed() }
    }

    /// The side that has a forced win, and in how many moves.
    pub fn forced_win(&self) -> Option<(Side, usize)> {
        let winner = if self.sequence.len().is_multiple_of(2) { self.mover.other() } else { self.mover };
        (!self.sequence.is_empty()).then(|| (winner, super::length_of(&self.sequence)))
    }
}

pub(super) fn best_guess(analyst: &mut Analyst, position: &Position, moves: CellSet) -> Option<(Cell, f32)> {
    let guesses = if moves.is_empty() { Vec::new() } else { analyst.estimate(position, moves) };
    guesses.into_iter().max_by(|(_, a), (_, b)| a.total_cmp(b))
}

/// How each move would leave the side that makes it, one after another.
pub fn evaluate_moves(position: Position, stop: &Stop) -> impl Iterator<Item = (Cell, Evaluation)> {
    let mut analyst = Analyst::default();
    let moves = position.empty_cells().iter().take_while(|_| !stop.is_raised());
    moves.filter_map(move |cell| {
        Some((
            cell,
            Analysis::thorough(&mut analyst, &position.after(cell).ok()?, QUICK_PROOF, stop).evaluation.reversed(),
        ))
    })
}
