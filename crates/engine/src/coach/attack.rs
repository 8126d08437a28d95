//! A forced win, and what each of its moves does.

use ttt3d_core::rules::{Cell, CellSet, Diagram, Game, Line, Plane, Position, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    start: Game,
    /// Both sides'. Either may begin, and the last fills a line.
    moves: Vec<Cell>,
}

/// What one move of an attack does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackStep {
    /// The attacker's, and no threat.
    Quiet,
    Threat(Line),
    /// A threat that the attacker had to make, since it is a block too.
    CounterThreat(Line),
    Fork,
    Finish,
    Block,
    /// Of one of a fork's threats.
    HalfBlock,
    /// The defender's, and no block.
    Elsewhere,
}

/// The N of a winning sequence that holds both sides' moves.
pub fn length_of(sequence: &[Cell]) -> usize {
    sequence.len().div_ceil(2)
}

impl Attack {
    pub fn new(start: Game, moves: Vec<Cell>) -> Attack {
        Attack { start, moves }
    }

    /// From one move earlier.
    #[must_use]
    pub fn with_previous_move(&self) -> Attack {
        let mut start = self.start.clone();
        let previous = start.rewind_to(start.moves().len().saturating_sub(1));
        Attack { start, moves: [&previous[..], &self.moves].concat() }
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub fn attacker(&self) -> Side {
        Side::of_move(self.start.moves().len() + self.moves.len() - 1)
    }

    pub fn length(&self) -> usize {
        length_of(&self.moves)
    }

    /// The attacker's first move.
    pub fn first_move(&self) -> Cell {
        self.moves[self.lead_in()]
    }

    pub fn starts_quietly(&self) -> bool {
        self.step(self.lead_in()) == AttackStep::Quiet
    }

    /// With so many of its moves made.
    pub fn game_after(&self, count: usize) -> Game {
        let mut game = self.start.clone();
        self.moves[..count].iter().for_each(|&cell| game.play(cell).expect("an attack's moves are legal"));
        game
    }

    pub fn step(&self, index: usize) -> AttackStep {
        let (before, after) = (self.position_after(index), self.position_after(index + 1));
        let (attacker, cell) = (self.attacker(), self.moves[index]);
        if before.side_to_move() != attacker {
            return match before.threats(attacker) {
                threats if !threats.contains(cell) => AttackStep::Elsewhere,
                threats if threats.len() > 1 => AttackStep::HalfBlock,
                _ => AttackStep::Block,
            };
        }
        match after.lines_lacking(attacker, 1).next() {
            _ if after.outcome().is_some() => AttackStep::Finish,
            _ if after.threats(attacker).len() > 1 => AttackStep::Fork,
            Some(line) if before.threats(attacker.other()).contains(cell) => AttackStep::CounterThreat(line),
            Some(line) => AttackStep::Threat(line),
            None => AttackStep::Quiet,
        }
    }

    /// Those that the attacker threatens to fill, in order.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for line in (0..self.moves.len()).flat_map(|count| self.threats_after(count)) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines
    }

    /// The lines of the first threat, or of the first fork: what there is to be seen before the attack begins.
    pub fn first_lines(&self) -> Vec<Line> {
        let threats = (self.lead_in()..self.moves.len()).map(|count| self.threats_after(count));
        threats.into_iter().find(|lines| !lines.is_empty()).unwrap_or_default()
    }

    /// The one that it all lies in. A single line has none of its own.
    pub fn plane(&self) -> Option<Plane> {
        let lines = self.lines();
        let cells = lines.iter().fold(CellSet::from(self.first_move()), |cells, line| cells | line.cells);
        self.start.size().plane_with(cells).filter(|_| lines.len() > 1)
    }

    /// For the position at its start.
    pub fn overview(&self) -> Diagram {
        Diagram { plane: self.plane(), ..Diagram::of_lines(self.first_lines(), self.attacker()) }
    }

    /// With so many of its moves made: the threats that stand, and the one that has just been blocked.
    pub fn diagram(&self, count: usize) -> Diagram {
        let position = self.position_after(count);
        let marked = position.threats(Side::First) | position.threats(Side::Second);
        let mut diagram = Diagram { plane: self.plane(), marked, ..Diagram::of_threats(&position) };
        if let Some(last) = count.checked_sub(1).filter(|_| position.outcome().is_none()) {
            let blocked = self.threats_after(last).into_iter().filter(|line| line.cells.contains(self.moves[last]));
            diagram.lines.splice(..0, blocked.map(|line| (line, Some(self.attacker()))));
        }
        diagram
    }

    /// How many of the defender's moves come before the attacker's first.
    fn lead_in(&self) -> usize {
        usize::from(self.moves.len().is_multiple_of(2))
    }

    fn position_after(&self, count: usize) -> Position {
        let mut moves = self.moves[..count].iter().copied();
        moves.try_fold(*self.start.position(), Position::after).expect("an attack's moves are legal")
    }

    fn threats_after(&self, count: usize) -> Vec<Line> {
        self.position_after(count).lines_lacking(self.attacker(), 1).collect()
    }
}
