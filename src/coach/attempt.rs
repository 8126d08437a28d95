//! A player's go at a puzzle.

use super::puzzle::Puzzle;
use crate::engine::{Analyst, Limits, Stop, Value};
use crate::rules::{Cell, Game, Outcome, Position, Side};

/// About a tenth of a second.
const NODES: u64 = 2_000_000;
const PROOF: Limits = Limits { time: None, nodes: Some(20_000) };

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The win is proved to be still there.
    Right,
    /// Neither proved nor refuted, so the player goes on. No winning move is ever turned down.
    Open,
    /// With the defender's own forced win, if there is one, from after the reply.
    Wrong(Vec<Cell>),
}

/// The defender's answer to a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub cell: Cell,
    pub verdict: Verdict,
}

impl Reply {
    /// `moves_left` is how many more the attacker has.
    pub fn to(position: &Position, moves_left: usize, stop: &Stop) -> Reply {
        let (mut analyst, defender) = (Analyst::default(), position.side_to_move());
        if let Some(sequence) = analyst.forced_win(position, defender) {
            return Reply { cell: sequence[0], verdict: Verdict::Wrong(sequence[1..].to_vec()) };
        }
        let cell = analyst.resistance(position, moves_left, NODES);
        let next = position.after(cell).expect("the defence is a legal move");
        let verdict = match analyst.win_within(&next, moves_left, NODES) {
            Ok(Some(_)) => Verdict::Right,
            Err(_) if !matches!(analyst.prove(&next, PROOF, stop).0, Value::Draw | Value::Loss) => Verdict::Open,
            Ok(None) | Err(_) => Verdict::Wrong(Vec::new()),
        };
        Reply { cell, verdict }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttemptState {
    Fresh,
    /// The player has moved, and the reply is awaited.
    Waiting,
    Judged(Verdict),
    Solved,
    /// The answer is on the board.
    GivenUp,
}

pub struct Attempt {
    pub puzzle: Puzzle,
    pub game: Game,
    pub state: AttemptState,
    pub has_seen_answer: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Attempt {
        Attempt { game: puzzle.game.clone(), puzzle, state: AttemptState::Fresh, has_seen_answer: false }
    }

    pub fn side(&self) -> Side {
        self.puzzle.game.position().side_to_move()
    }

    pub fn moves_left(&self) -> usize {
        self.puzzle.length - (self.game.moves().len() - self.puzzle.game.moves().len()).div_ceil(2)
    }

    pub fn accepts_move(&self) -> bool {
        matches!(self.state, AttemptState::Fresh | AttemptState::Judged(Verdict::Right | Verdict::Open))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state, AttemptState::Solved | AttemptState::GivenUp)
    }

    /// Solved unaided.
    pub fn counts(&self) -> bool {
        self.state == AttemptState::Solved && !self.has_seen_answer
    }

    pub fn play(&mut self, cell: Cell) {
        if self.accepts_move() && self.game.play(cell).is_ok() {
            self.state = match self.game.position().outcome() {
                Some(Outcome::Win(_)) => AttemptState::Solved,
                Some(Outcome::Draw) => AttemptState::Judged(Verdict::Wrong(Vec::new())),
                None => AttemptState::Waiting,
            };
        }
    }

    pub fn add_reply(&mut self, reply: Reply) {
        if self.state == AttemptState::Waiting && self.game.play(reply.cell).is_ok() {
            self.state = AttemptState::Judged(reply.verdict);
        }
    }

    pub fn restart(&mut self) {
        (self.game, self.state) = (self.puzzle.game.clone(), AttemptState::Fresh);
    }

    pub fn give_up(&mut self) {
        self.restart();
        (self.state, self.has_seen_answer) = (AttemptState::GivenUp, true);
    }

    /// The moves to show as ghosts: the answer, or the refutation.
    pub fn sequence(&self) -> &[Cell] {
        match &self.state {
            AttemptState::GivenUp => &self.puzzle.solution,
            AttemptState::Judged(Verdict::Wrong(sequence)) => sequence,
            _ => &[],
        }
    }
}
