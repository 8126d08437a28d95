//! A good move and the reason for it, told in stages.

use ttt3d_core::rules::{Cell, CellSet, Diagram, Game, Line, Plane, Position, Side};

use super::attack::Attack;
use super::good_moves::{GoodMoves, Merit};
use super::tactics::{forced_win, threatened_attack};
use crate::engine::{Analyst, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The first stage only says where to look.
    Plane,
    Lines,
    Cell,
}

impl Stage {
    pub fn next(self) -> Option<Stage> {
        match self {
            Stage::Plane => Some(Stage::Lines),
            Stage::Lines => Some(Stage::Cell),
            Stage::Cell => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HintReason {
    /// The move begins this win.
    Wins(Attack),
    /// The move stops this attack, which would follow if the player went somewhere else.
    Stops(Attack),
    /// The move is a threat, after which this attack can be stopped.
    GainsTime(Attack),
    /// Nothing stops this attack, and the move holds out longest.
    Delays(Attack),
    /// The opponent has two threats.
    TooLate,
    /// Nothing is forced yet. The move is proved to give nothing away, or is only estimated to be good.
    Builds { is_proved: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub position: Position,
    pub cell: Cell,
    pub reason: HintReason,
}

impl Hint {
    /// Finds a hint, unless the game is over. `known` is empty, or a solution from here on: a whole win, or a defence.
    pub fn find(game: &Game, known: &[Cell], stop: &Stop) -> Option<Hint> {
        let position = *game.position();
        if position.outcome().is_some() {
            return None;
        }
        if ends_game(position, known) {
            let win = Attack::new(game.clone(), known.to_vec());
            return Some(Hint { position, cell: known[0], reason: HintReason::Wins(win) });
        }
        let good = GoodMoves::find(game, stop);
        let cell = match known.first() {
            Some(&defence) if good.merit != Merit::Wins => defence,
            _ => good.cells[0],
        };
        Some(Hint { position, cell, reason: reason_for(game, cell, good.merit)? })
    }

    pub fn player(&self) -> Side {
        self.position.side_to_move()
    }

    /// The attack that the hint is about, if it is long enough to be worth playing out.
    pub fn attack(&self) -> Option<&Attack> {
        match &self.reason {
            HintReason::Wins(attack)
            | HintReason::Stops(attack)
            | HintReason::GainsTime(attack)
            | HintReason::Delays(attack) => Some(attack).filter(|attack| attack.length() > 1),
            HintReason::TooLate | HintReason::Builds { .. } => None,
        }
    }

    /// The lines that make the move good.
    pub fn lines(&self) -> Vec<(Line, Option<Side>)> {
        let player = self.player();
        let opponent = player.other();
        match &self.reason {
            HintReason::Wins(attack) if attack.starts_quietly() => self.begun_lines(),
            HintReason::Wins(attack) => Diagram::of_lines(attack.first_lines(), player).lines,
            HintReason::Stops(attack) | HintReason::GainsTime(attack) | HintReason::Delays(attack) => {
                let first = attack.first_lines();
                let later = attack.lines().into_iter().filter(|line| !first.contains(line));
                let cut = later.filter(|line| line.cells.contains(self.cell));
                Diagram::of_lines(first.iter().copied().chain(cut), opponent).lines
            }
            HintReason::TooLate => Diagram::of_lines(self.position.lines_lacking(opponent, 1), opponent).lines,
            HintReason::Builds { .. } => self.begun_lines(),
        }
    }

    /// A plane through the cell: that of the attack, or else the one that holds the most of the lines.
    pub fn plane(&self) -> Plane {
        if let Some(plane) = self.attack().and_then(Attack::plane)
            && plane.cells.contains(self.cell)
        {
            return plane;
        }
        let on_lines: CellSet = self.lines().iter().flat_map(|(line, _)| line.cells.iter()).collect();
        let through_cell = self.position.size().planes().iter().filter(|plane| plane.cells.contains(self.cell));
        // The order is reversed so that a tie goes to the first plane.
        let fullest = through_cell.rev().max_by_key(|plane| (plane.cells & on_lines).len());
        *fullest.expect("every cell is in a layer")
    }

    pub fn diagram(&self, stage: Stage) -> Diagram {
        match stage {
            Stage::Plane => Diagram { plane: Some(self.plane()), ..Diagram::default() },
            Stage::Lines => Diagram { lines: self.lines(), ..Diagram::default() },
            Stage::Cell => Diagram { lines: self.lines(), good: self.cell.into(), ..Diagram::default() },
        }
    }

    /// The open lines through the cell that somebody has begun or, if those are fewer than two, all its open lines.
    fn begun_lines(&self) -> Vec<(Line, Option<Side>)> {
        let (begun, bare): (Vec<_>, _) = self.position.open_lines(self.cell).partition(|(_, owner)| owner.is_some());
        if begun.len() > 1 { begun } else { [bare, begun].concat() }
    }
}

fn ends_game(position: Position, moves: &[Cell]) -> bool {
    let end = moves.iter().copied().try_fold(position, Position::after);
    end.is_ok_and(|end| end.outcome().is_some())
}

/// Says why a move of this merit is the one to play.
fn reason_for(game: &Game, cell: Cell, merit: Merit) -> Option<HintReason> {
    let analyst = &mut Analyst::default();
    if merit == Merit::Wins {
        // A move that fills a line has no rest.
        let after = game.after(cell).ok()?;
        let rest = forced_win(analyst, &after).map(|rest| rest.with_previous_move());
        return Some(HintReason::Wins(rest.unwrap_or_else(|| Attack::new(game.clone(), vec![cell]))));
    }
    let position = game.position();
    if position.threats(position.side_to_move().other()).len() > 1 {
        return Some(HintReason::TooLate);
    }
    Some(match threatened_attack(analyst, game) {
        // A line that is about to be filled has to be blocked, whatever comes after it.
        Some(attack) if attack.length() == 1 => HintReason::Stops(attack),
        Some(attack) if merit == Merit::Delays => HintReason::Delays(attack),
        Some(attack) if merit == Merit::GainsTime => HintReason::GainsTime(attack),
        Some(attack) => HintReason::Stops(attack),
        None => HintReason::Builds { is_proved: merit == Merit::Proved },
    })
}
