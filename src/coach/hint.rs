//! A good move, and the reason for it.

use super::analysis::best_guess;
use super::length_of;
use crate::engine::{Analyst, Engine, Limits, Request, Resources, Stop, Value};
use crate::level::Strength;
use crate::rules::{Cell, CellSet, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    Blocks,
    DoubleThreat,
    StartsForcedWin(usize),
    StopsForcedWin(usize),
    /// Proved, but by no sequence that could be shown.
    KeepsWin,
    KeepsDraw,
    /// The game is proved lost.
    Resists,
    Guess,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    /// A forced win that begins with the cell, or nothing.
    pub sequence: Vec<Cell>,
}

impl Hint {
    /// Nothing if the game is over.
    pub fn find(position: &Position, limits: Limits, stop: &Stop) -> Option<Hint> {
        if position.outcome().is_some() {
            return None;
        }
        let (mut analyst, mover) = (Analyst::default(), position.side_to_move());
        let plain = |cell, reason| Some(Hint { cell, reason, sequence: Vec::new() });
        if let Some(sequence) = analyst.forced_win(position, mover) {
            return match length_of(&sequence) {
                1 => plain(sequence[0], Reason::Wins),
                2 => Some(Hint { cell: sequence[0], reason: Reason::DoubleThreat, sequence }),
                length => Some(Hint { cell: sequence[0], reason: Reason::StartsForcedWin(length), sequence }),
            };
        }
        let dangers = position.threats(mover.other());
        if let Some(block) = dangers.first() {
            return plain(block, if dangers.len() == 1 { Reason::Blocks } else { Reason::Resists });
        }

        let answer =
            Engine::new(0, Resources::default()).search(&Request::new(position, Strength::FULL, limits), stop)?;
        if let Some(attack) = analyst.forced_win(position, mover.other()) {
            let parries = parries(&mut analyst, position);
            let is_open = answer.value == Value::Unknown;
            let parry = parries.has(answer.cell).then_some(answer.cell);
            if let Some(cell) =
                parry.or_else(|| best_guess(&mut analyst, position, parries).filter(|_| is_open).map(|it| it.0))
            {
                return plain(cell, Reason::StopsForcedWin(length_of(&attack)));
            }
        }
        let reason = match answer.value {
            Value::Win => Reason::KeepsWin,
            Value::Draw => Reason::KeepsDraw,
            Value::Loss => Reason::Resists,
            Value::Unknown => Reason::Guess,
        };
        plain(answer.cell, reason)
    }
}

/// The defences that end an attack. A counter-threat only puts it off.
fn parries(analyst: &mut Analyst, position: &Position) -> CellSet {
    let mover = position.side_to_move();
    let defences = analyst.defences(position).iter();
    let mut ends_attack =
        |next: Position| next.threats(mover).is_empty() && analyst.forced_win(&next, mover.other()).is_none();
    defences.filter(|&cell| position.after(cell).is_ok_and(&mut ends_attack)).collect()
}
