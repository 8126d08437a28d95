//! A forced win, and what each of its moves does.

use ttt3d_core::rules::{Cell, CellSet, Diagram, Game, Line, Plane, Position, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    start: Game,
    /// The moves of both sides. Either side may begin, and the last move fills a line.
    moves: Vec<Cell>,
}

/// What one move of an attack does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackStep {
    /// The attacker makes no threat.
    Quiet,
    Threat(Line),
    /// The attacker has to block, and the block is a threat too.
    CounterThreat(Line),
    Fork,
    Finish,
    Block,
    /// The defender blocks one of a fork's threats.
    HalfBlock,
    /// The defender blocks nothing.
    Elsewhere,
}

/// Counts the winner's moves in a winning sequence of both sides' moves. That is the N of a "win in N".
pub(super) fn length_of(sequence: &[Cell]) -> usize {
    sequence.len().div_ceil(2)
}

impl Attack {
    pub fn new(start: Game, moves: Vec<Cell>) -> Attack {
        Attack { start, moves }
    }

    /// The same attack, starting one move earlier in the game.
    #[must_use]
    pub fn with_previous_move(&self) -> Attack {
        self.starting_after(self.start.moves().len().saturating_sub(1))
    }

    /// The same attack, with all but the game's first `length` moves put before it.
    #[must_use]
    pub fn starting_after(&self, length: usize) -> Attack {
        let mut start = self.start.clone();
        let earlier = start.rewind_to(length);
        Attack { start, moves: [&earlier[..], &self.moves].concat() }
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

    /// Whether the attack goes on from a threat that is on the board already.
    pub fn begins_with_block(&self) -> bool {
        self.step(0) == AttackStep::Block
    }

    pub fn starts_quietly(&self) -> bool {
        self.step(self.lead_in()) == AttackStep::Quiet
    }

    /// Whether each of the attacker's moves is a threat.
    pub fn is_forcing(&self) -> bool {
        self.attackers_turns().all(|index| self.step(index) != AttackStep::Quiet)
    }

    /// The game after `count` of the attack's moves.
    pub fn game_after(&self, count: usize) -> Game {
        let mut game = self.start.clone();
        for &cell in &self.moves[..count] {
            game.play(cell).expect("an attack's moves are legal");
        }
        game
    }

    pub fn step(&self, index: usize) -> AttackStep {
        let before = self.position_after(index);
        let cell = self.moves[index];
        if before.side_to_move() == self.attacker() {
            attackers_step(&before, cell)
        } else {
            defenders_step(&before, cell)
        }
    }

    /// The lines that the attacker threatens to fill, in the order of the threats.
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
        let mut threats = (self.lead_in()..self.moves.len()).map(|count| self.threats_after(count));
        threats.find(|lines| !lines.is_empty()).unwrap_or_default()
    }

    /// The plane that the whole attack lies in. A single line has no plane of its own.
    pub fn plane(&self) -> Option<Plane> {
        let lines = self.lines();
        if lines.len() < 2 {
            return None;
        }
        let cells = lines.iter().fold(CellSet::from(self.first_move()), |cells, line| cells | line.cells);
        self.start.size().plane_with(cells)
    }

    /// The diagram for the position at the attack's start.
    pub fn overview(&self) -> Diagram {
        Diagram { plane: self.plane(), ..Diagram::of_lines(self.first_lines(), self.attacker()) }
    }

    /// The overview with all the attack's lines, and with the attacker's moves numbered as far as the fork.
    pub fn in_full(&self) -> Diagram {
        let attacker = self.attacker();
        let mut steps: Vec<_> = self.attackers_turns().map(|index| (self.moves[index], attacker)).collect();
        steps.pop();
        Diagram { plane: self.plane(), steps, ..Diagram::of_lines(self.lines(), attacker) }
    }

    /// Shows the threats that stand after `count` of the attack's moves, and the one that has just been blocked.
    pub fn diagram(&self, count: usize) -> Diagram {
        let position = self.position_after(count);
        let mut diagram = Diagram { plane: self.plane(), ..Diagram::of_threats(&position) };
        if count > 0 && position.outcome().is_none() {
            let last_move = self.moves[count - 1];
            let blocked = self.threats_after(count - 1).into_iter().filter(|line| line.cells.contains(last_move));
            let blocked = Diagram::of_lines(blocked, self.attacker()).lines;
            diagram.lines = [blocked, diagram.lines].concat();
        }
        diagram
    }

    /// How many of the defender's moves come before the attacker's first.
    fn lead_in(&self) -> usize {
        usize::from(self.moves.len().is_multiple_of(2))
    }

    fn attackers_turns(&self) -> impl Iterator<Item = usize> + use<> {
        (self.lead_in()..self.moves.len()).step_by(2)
    }

    fn position_after(&self, count: usize) -> Position {
        let mut moves = self.moves[..count].iter().copied();
        moves.try_fold(*self.start.position(), Position::after).expect("an attack's moves are legal")
    }

    fn threats_after(&self, count: usize) -> Vec<Line> {
        self.position_after(count).lines_lacking(self.attacker(), 1).collect()
    }
}

fn attackers_step(before: &Position, cell: Cell) -> AttackStep {
    let attacker = before.side_to_move();
    let after = before.after(cell).expect("an attack's moves are legal");
    if after.outcome().is_some() {
        return AttackStep::Finish;
    }
    if after.threats(attacker).len() > 1 {
        return AttackStep::Fork;
    }
    let Some(line) = after.lines_lacking(attacker, 1).next() else { return AttackStep::Quiet };
    let is_block = before.threats(attacker.other()).contains(cell);
    if is_block { AttackStep::CounterThreat(line) } else { AttackStep::Threat(line) }
}

fn defenders_step(before: &Position, cell: Cell) -> AttackStep {
    let attacker = before.side_to_move().other();
    let threats = before.threats(attacker);
    if !threats.contains(cell) {
        AttackStep::Elsewhere
    } else if threats.len() > 1 {
        AttackStep::HalfBlock
    } else {
        AttackStep::Block
    }
}
