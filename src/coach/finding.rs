//! What is known of one position.

use std::time::Duration;

use crate::engine::{Analyst, Limits, Stop, Value};
use crate::rules::{Cell, CellSet, Outcome, Position, Side};

/// For one position of a review, or one that the player tries.
pub const PROOF: Limits = Limits { time: Some(Duration::from_millis(250)), nodes: None };
/// For each of a position's moves.
const GLANCE: Limits = Limits { time: None, nodes: Some(400) };

/// How a position or a move stands, for one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Won,
    Drawn,
    Lost,
    /// From 0 for a loss to 1 for a win.
    Estimated(f32),
}

impl Standing {
    pub fn reversed(self) -> Standing {
        match self {
            Standing::Won => Standing::Lost,
            Standing::Drawn => Standing::Drawn,
            Standing::Lost => Standing::Won,
            Standing::Estimated(score) => Standing::Estimated(1.0 - score),
        }
    }

    pub fn is_proved(self) -> bool {
        !matches!(self, Standing::Estimated(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub mover: Side,
    /// For the mover.
    pub standing: Standing,
    /// A forced win for the mover, or for the other side if the mover can only block. Otherwise empty.
    pub sequence: Vec<Cell>,
    pub best: Option<Cell>,
    /// The moves that are not found to lose by force.
    pub defences: CellSet,
}

impl Finding {
    /// Forced wins and a guess, within milliseconds.
    pub fn quick(analyst: &mut Analyst, position: &Position) -> Finding {
        let mover = position.side_to_move();
        let found = |standing, sequence: Vec<Cell>| Finding {
            mover,
            standing,
            best: sequence.first().copied(),
            sequence,
            defences: CellSet::default(),
        };
        match position.outcome() {
            Some(Outcome::Win(_)) => return found(Standing::Lost, Vec::new()),
            Some(Outcome::Draw) => return found(Standing::Drawn, Vec::new()),
            None => {}
        }
        if let Some(sequence) = analyst.forced_win(position, mover) {
            return found(Standing::Won, sequence);
        }
        if let Some(block) = position.threats(mover.other()).first() {
            let next = Finding::quick(analyst, &position.after(block).expect("a threat is an empty cell"));
            let is_forced_on = next.forced_win().is_some_and(|(winner, _)| winner != mover);
            let sequence = [block].into_iter().chain(next.sequence).filter(|_| is_forced_on).collect();
            let defences = position.threats(mover.other());
            let defences = if defences.len() == 1 { defences } else { CellSet::default() };
            return Finding { best: Some(block), defences, ..found(next.standing.reversed(), sequence) };
        }
        let defences = analyst.defences(position);
        match best_guess(analyst, position, defences) {
            Some((cell, score)) => {
                Finding { best: Some(cell), defences, ..found(Standing::Estimated(score), Vec::new()) }
            }
            None => found(Standing::Lost, Vec::new()),
        }
    }

    pub fn thorough(analyst: &mut Analyst, position: &Position, limits: Limits, stop: &Stop) -> Finding {
        Finding::quick(analyst, position).proved(analyst, position, limits, stop)
    }

    /// With as much more proved as the limits allow.
    pub fn proved(self, analyst: &mut Analyst, position: &Position, limits: Limits, stop: &Stop) -> Finding {
        if self.standing.is_proved() && (self.best.is_some() || self.standing == Standing::Lost)
            || position.outcome().is_some()
        {
            return self;
        }
        let (value, moves) = analyst.prove(position, limits, stop);
        let standing = match value {
            Value::Win => Standing::Won,
            Value::Draw => Standing::Drawn,
            Value::Loss => Standing::Lost,
            Value::Unknown => self.standing,
        };
        Finding { standing, best: self.best.filter(|&best| moves.has(best)).or(moves.first()).or(self.best), ..self }
    }

    pub fn standing_of(&self, side: Side) -> Standing {
        if side == self.mover { self.standing } else { self.standing.reversed() }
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
pub fn weigh_moves(position: Position, stop: &Stop) -> impl Iterator<Item = (Cell, Standing)> {
    let mut analyst = Analyst::default();
    let moves = position.empty_cells().iter().take_while(|_| !stop.is_raised());
    moves.filter_map(move |cell| {
        Some((cell, Finding::thorough(&mut analyst, &position.after(cell).ok()?, GLANCE, stop).standing.reversed()))
    })
}
