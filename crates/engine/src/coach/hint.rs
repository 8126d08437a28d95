//! A good move and the reason for it, told in stages.

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, CellSet, Diagram, Game, Line, Plane, Position, Side};

use super::attack::Attack;
use super::tactics::{most_promising, parries, threatened_attack};
use crate::engine::{Analyst, Engine, Limits, Request, Resources, Stop, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Where to look.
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
    /// This would follow if the player went somewhere else.
    Stops(Attack),
    /// The opponent has two threats.
    TooLate,
    /// Nothing is forced yet. With what is proved of the position.
    Builds(Value),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub position: Position,
    pub cell: Cell,
    pub reason: HintReason,
}

impl Hint {
    /// `known` is a solution from here on, if there is one: a whole win, or a defence. Nothing if the game is over.
    pub fn find(game: &Game, known: &[Cell], limits: Limits, stop: &Stop) -> Option<Hint> {
        let position = *game.position();
        if position.outcome().is_some() {
            return None;
        }
        let (mut analyst, mover) = (Analyst::default(), position.side_to_move());
        let hint = |cell, reason| Some(Hint { position, cell, reason });
        let is_known_win =
            known.iter().copied().try_fold(position, Position::after).is_ok_and(|it| it.outcome().is_some());
        let win = if is_known_win { Some(known.to_vec()) } else { analyst.forced_win(&position, mover) };
        if let Some(moves) = win {
            return hint(moves[0], HintReason::Wins(Attack::new(game.clone(), moves)));
        }
        let blocks = position.threats(mover.other());
        if blocks.len() > 1 {
            return hint(blocks.first()?, HintReason::TooLate);
        }
        let attack = threatened_attack(&mut analyst, game);
        if let Some((cell, attack)) = blocks.first().or(known.first().copied()).zip(attack.clone()) {
            return hint(cell, HintReason::Stops(attack));
        }

        let request = Request::new(&position, Strength::FULL, limits);
        let answer = Engine::new(0, Resources::default()).search(&request, stop)?;
        let parries = if attack.is_some() { parries(&mut analyst, &position) } else { CellSet::default() };
        let is_secured = matches!(answer.value, Value::Win | Value::Draw);
        let parry = Some(answer.cell).filter(|&cell| parries.contains(cell));
        match parry.or_else(|| most_promising(&mut analyst, &position, parries).find(|_| !is_secured)).zip(attack) {
            Some((cell, attack)) => hint(cell, HintReason::Stops(attack)),
            None => hint(answer.cell, HintReason::Builds(answer.value)),
        }
    }

    pub fn player(&self) -> Side {
        self.position.side_to_move()
    }

    /// One that is long enough to be worth playing out.
    pub fn attack(&self) -> Option<&Attack> {
        match &self.reason {
            HintReason::Wins(attack) | HintReason::Stops(attack) => Some(attack).filter(|attack| attack.length() > 1),
            HintReason::TooLate | HintReason::Builds(_) => None,
        }
    }

    /// Those that make the move good.
    pub fn lines(&self) -> Vec<(Line, Option<Side>)> {
        let (player, opponent) = (self.player(), self.player().other());
        let through_cell = |line: &Line| line.cells.contains(self.cell);
        match &self.reason {
            HintReason::Wins(attack) if attack.starts_quietly() => self.begun_lines(),
            HintReason::Wins(attack) => Diagram::of_lines(attack.first_lines(), player).lines,
            HintReason::Stops(attack) => {
                let first = attack.first_lines();
                let cut = attack.lines().into_iter().filter(|line| through_cell(line) && !first.contains(line));
                Diagram::of_lines(first.iter().copied().chain(cut), opponent).lines
            }
            HintReason::TooLate => Diagram::of_lines(self.position.lines_lacking(opponent, 1), opponent).lines,
            HintReason::Builds(_) => self.begun_lines(),
        }
    }

    /// It holds the cell, and as much of the lines as any does.
    pub fn plane(&self) -> Plane {
        let cells: CellSet = self.lines().iter().flat_map(|(line, _)| line.cells.iter()).collect();
        let planes = self.position.size().planes().iter().rev().filter(|plane| plane.cells.contains(self.cell));
        let fullest = planes.max_by_key(|plane| (plane.cells & cells).len());
        self.attack()
            .and_then(Attack::plane)
            .filter(|it| it.cells.contains(self.cell))
            .or(fullest.copied())
            .expect("every cell is in a layer")
    }

    pub fn diagram(&self, stage: Stage) -> Diagram {
        match stage {
            Stage::Plane => Diagram { plane: Some(self.plane()), ..Diagram::default() },
            Stage::Lines => Diagram { lines: self.lines(), ..Diagram::default() },
            Stage::Cell => Diagram { lines: self.lines(), marked: self.cell.into(), ..Diagram::default() },
        }
    }

    /// The open lines through the cell that somebody has begun, or else all of them.
    fn begun_lines(&self) -> Vec<(Line, Option<Side>)> {
        let (begun, bare): (Vec<_>, _) = self.position.open_lines(self.cell).partition(|(_, owner)| owner.is_some());
        if begun.len() > 1 { begun } else { [bare, begun].concat() }
    }
}
