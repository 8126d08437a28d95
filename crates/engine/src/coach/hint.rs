//! A good move and the reason for it, told in stages.

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, CellSet, Diagram, Game, Line, Plane, Position, Side};

use super::attack::Attack;
use super::tactics::{most_promising_first, parries, threatened_attack};
use crate::engine::{Analyst, Answer, Engine, Limits, Request, Resources, Stop, Value};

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
    /// The opponent has two threats.
    TooLate,
    /// Nothing is forced yet. The value is what is proved of the position.
    Builds(Value),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub position: Position,
    pub cell: Cell,
    pub reason: HintReason,
}

impl Hint {
    /// Finds a hint, unless the game is over. `known` is empty, or a solution from here on: a whole win, or a defence.
    pub fn find(game: &Game, known: &[Cell], limits: Limits, stop: &Stop) -> Option<Hint> {
        let position = *game.position();
        if position.outcome().is_some() {
            return None;
        }
        let mut analyst = Analyst::default();
        let mover = position.side_to_move();
        let hint = |cell, reason| Some(Hint { position, cell, reason });

        let win = if ends_game(position, known) { Some(known.to_vec()) } else { analyst.forced_win(&position, mover) };
        if let Some(moves) = win {
            return hint(moves[0], HintReason::Wins(Attack::new(game.clone(), moves)));
        }
        let blocks = position.threats(mover.other());
        if blocks.len() > 1 {
            return hint(blocks.first()?, HintReason::TooLate);
        }
        let attack = threatened_attack(&mut analyst, game);
        let known_defence = blocks.first().or(known.first().copied());
        if let Some(attack) = &attack
            && let Some(cell) = known_defence
        {
            return hint(cell, HintReason::Stops(attack.clone()));
        }

        let request = Request::new(&position, Strength::FULL, limits);
        let answer = Engine::new(0, Resources::default()).search(&request, stop)?;
        if let Some(attack) = attack
            && let Some(cell) = best_parry(&mut analyst, &position, &answer)
        {
            return hint(cell, HintReason::Stops(attack));
        }
        hint(answer.cell, HintReason::Builds(answer.value))
    }

    pub fn player(&self) -> Side {
        self.position.side_to_move()
    }

    /// The attack that the hint is about, if it is long enough to be worth playing out.
    pub fn attack(&self) -> Option<&Attack> {
        match &self.reason {
            HintReason::Wins(attack) | HintReason::Stops(attack) => Some(attack).filter(|attack| attack.length() > 1),
            HintReason::TooLate | HintReason::Builds(_) => None,
        }
    }

    /// The lines that make the move good.
    pub fn lines(&self) -> Vec<(Line, Option<Side>)> {
        let player = self.player();
        let opponent = player.other();
        match &self.reason {
            HintReason::Wins(attack) if attack.starts_quietly() => self.begun_lines(),
            HintReason::Wins(attack) => Diagram::of_lines(attack.first_lines(), player).lines,
            HintReason::Stops(attack) => {
                let first = attack.first_lines();
                let later = attack.lines().into_iter().filter(|line| !first.contains(line));
                let cut = later.filter(|line| line.cells.contains(self.cell));
                Diagram::of_lines(first.iter().copied().chain(cut), opponent).lines
            }
            HintReason::TooLate => Diagram::of_lines(self.position.lines_lacking(opponent, 1), opponent).lines,
            HintReason::Builds(_) => self.begun_lines(),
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
            Stage::Cell => Diagram { lines: self.lines(), marked: self.cell.into(), ..Diagram::default() },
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

/// Picks a move that stops the opponent's attack. It never overrules an answer that is proved to win or draw.
fn best_parry(analyst: &mut Analyst, position: &Position, answer: &Answer) -> Option<Cell> {
    let parries = parries(analyst, position);
    if parries.contains(answer.cell) {
        return Some(answer.cell);
    }
    if matches!(answer.value, Value::Win | Value::Draw) {
        return None;
    }
    most_promising_first(analyst, position, parries).first().copied()
}
