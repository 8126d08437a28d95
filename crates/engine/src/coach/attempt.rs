//! A player's go at a puzzle.

use ttt3d_core::rules::{Cell, CellSet, Diagram, Game, Line, Outcome, Side};

use super::attack::Attack;
use super::puzzle::{Puzzle, PuzzleGoal};
use super::tactics::{danger_after, threatened_attack};
use crate::engine::{Analyst, Limits, Stop, Value};

/// About a tenth of a second.
const NODES: u64 = 2_000_000;
const PROOF: Limits = Limits { time: None, nodes: Some(20_000) };

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The win is proved to be still there.
    Right,
    /// Neither proved nor refuted, so the player goes on. No winning move is ever turned down.
    Open,
    /// A defender's threat has been blocked, and the danger is still there.
    Postponed,
    /// The win is gone.
    Missed,
    /// The opponent wins by force, beginning with the reply.
    Refuted(Attack),
}

/// What is to be answered: the player's move is the game's last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Try {
    game: Game,
    goal: PuzzleGoal,
    /// The moves that an attacker has left, or the length of the win that a defender is to stop.
    length: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Move(Cell, Verdict),
    /// The defence holds against this attack.
    Stopped(Option<Attack>),
}

impl Try {
    pub fn reply(&self, stop: &Stop) -> Reply {
        let (mut analyst, position) = (Analyst::default(), self.game.position());
        let (before, played) = self.game.split_last().expect("the player has moved");
        // All that can be asked of a block is that it blocks.
        let is_stopped = |danger: Option<usize>| danger.is_none_or(|danger| self.length == 1 && danger > 1);
        if self.goal == PuzzleGoal::Defend && is_stopped(danger_after(&mut analyst, before.position(), played)) {
            return Reply::Stopped(threatened_attack(&mut analyst, &before));
        }
        if let Some(moves) = analyst.forced_win(position, position.side_to_move()) {
            return Reply::Move(moves[0], Verdict::Refuted(Attack::new(self.game.clone(), moves)));
        }
        // A fork that the player has passed over is spoilt, though it would now come too late.
        let cell = analyst.resistance(position, self.length.max(2), NODES);
        let next = position.after(cell).expect("the defence is a legal move");
        let verdict = match self.goal {
            PuzzleGoal::Defend => Verdict::Postponed,
            PuzzleGoal::Win if next.outcome().is_some() => Verdict::Missed,
            PuzzleGoal::Win => match analyst.win_within(&next, self.length, NODES) {
                Ok(Some(_)) => Verdict::Right,
                Err(_) if !matches!(analyst.prove(&next, PROOF, stop).0, Value::Draw | Value::Loss) => Verdict::Open,
                Ok(None) | Err(_) => Verdict::Missed,
            },
        };
        Reply::Move(cell, verdict)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttemptState {
    Fresh,
    /// The player has moved, and the reply is awaited.
    Waiting,
    Judged(Verdict),
    /// With the attack that a defence has stopped.
    Solved(Option<Attack>),
    GivenUp,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub game: Game,
    pub state: AttemptState,
    pub has_seen_answer: bool,
    pub has_had_hint: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Attempt {
        let game = puzzle.game.clone();
        Attempt { puzzle, game, state: AttemptState::Fresh, has_seen_answer: false, has_had_hint: false }
    }

    pub fn side(&self) -> Side {
        self.puzzle.side()
    }

    /// To win in.
    pub fn moves_left(&self) -> usize {
        self.puzzle.length.saturating_sub(self.moves_made().len().div_ceil(2))
    }

    pub fn accepts_move(&self) -> bool {
        use Verdict::*;
        matches!(self.state, AttemptState::Fresh | AttemptState::Judged(Right | Open | Postponed))
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.state, AttemptState::Solved(_))
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.state, AttemptState::Judged(Verdict::Missed | Verdict::Refuted(_)))
    }

    pub fn is_over(&self) -> bool {
        self.is_solved() || self.state == AttemptState::GivenUp
    }

    pub fn play(&mut self, cell: Cell) {
        if self.accepts_move() && self.game.play(cell).is_ok() {
            self.state = match self.game.position().outcome() {
                Some(Outcome::Draw) if self.puzzle.goal == PuzzleGoal::Win => AttemptState::Judged(Verdict::Missed),
                Some(_) => AttemptState::Solved(None),
                None => AttemptState::Waiting,
            };
        }
    }

    /// The move that awaits its reply.
    pub fn pending(&self) -> Option<Try> {
        let goal = self.puzzle.goal;
        let length = if goal == PuzzleGoal::Win { self.moves_left() } else { self.puzzle.length };
        (self.state == AttemptState::Waiting).then(|| Try { game: self.game.clone(), goal, length })
    }

    pub fn add_reply(&mut self, reply: Reply) {
        match reply {
            _ if self.state != AttemptState::Waiting => {}
            Reply::Stopped(attack) => self.state = AttemptState::Solved(attack),
            Reply::Move(cell, verdict) => {
                self.game.play(cell).expect("a reply is a legal move");
                self.state = AttemptState::Judged(verdict);
            }
        }
    }

    pub fn restart(&mut self) {
        (self.game, self.state) = (self.puzzle.game.clone(), AttemptState::Fresh);
    }

    pub fn give_up(&mut self) {
        self.restart();
        (self.state, self.has_seen_answer) = (AttemptState::GivenUp, true);
    }

    /// The rest of the solution, as long as the game has kept to it.
    pub fn known_moves(&self) -> &[Cell] {
        let solution =
            &self.puzzle.solution[..if self.puzzle.goal == PuzzleGoal::Win { self.puzzle.solution.len() } else { 1 }];
        solution.strip_prefix(self.moves_made()).unwrap_or_default()
    }

    /// What there is to play out: the answer, the refutation, or what a defence has stopped.
    pub fn attack(&self) -> Option<Attack> {
        let attack = match &self.state {
            AttemptState::GivenUp => self.puzzle.attack(),
            AttemptState::Judged(Verdict::Refuted(attack)) | AttemptState::Solved(Some(attack)) => Some(attack.clone()),
            _ => None,
        };
        attack.filter(|attack| attack.length() > 1)
    }

    /// The fullest of the player's lines that the reply has cut.
    pub fn cut_lines(&self) -> Vec<Line> {
        let Some((before, reply)) = self.game.split_last() else { return Vec::new() };
        let lacking =
            |pieces| before.position().lines_lacking(self.side(), pieces).filter(|it| it.cells.contains(reply));
        [1, 2, 3]
            .map(|pieces| lacking(pieces).collect::<Vec<_>>())
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or_default()
    }

    /// Whether the player's last move made a threat, which the reply has blocked.
    pub fn was_blocked(&self) -> bool {
        let own = self.game.position().pieces(self.side());
        self.cut_lines().iter().any(|line| (line.cells - own).len() == 1)
    }

    /// The answer to the last move, on the board.
    pub fn diagram(&self) -> Diagram {
        let (position, opponent) = (self.game.position(), self.side().other());
        let mistake = self.moves_made().iter().step_by(2).next_back().copied().filter(|_| self.is_wrong());
        match &self.state {
            AttemptState::Fresh | AttemptState::Waiting | AttemptState::Solved(None) => Diagram::default(),
            AttemptState::Judged(Verdict::Refuted(attack)) => Diagram { mistake, ..attack.diagram(1) },
            AttemptState::Judged(_) if self.cut_lines().is_empty() => {
                Diagram { mistake, ..Diagram::of_lines(position.lines_lacking(opponent, 1), opponent) }
            }
            AttemptState::Judged(_) => Diagram { mistake, ..Diagram::of_lines(self.cut_lines(), self.side()) },
            AttemptState::Solved(Some(attack)) => attack.overview(),
            AttemptState::GivenUp => match self.puzzle.attack() {
                Some(attack) => Diagram { marked: attack.first_move().into(), ..attack.overview() },
                None => {
                    let marked: CellSet = self.puzzle.solution.iter().copied().collect();
                    let lines = position.lines_lacking(opponent, self.puzzle.length.min(2));
                    let stopped = lines.filter(|line| !(line.cells & marked).is_empty());
                    Diagram { marked, ..Diagram::of_lines(stopped, opponent) }
                }
            },
        }
    }

    fn moves_made(&self) -> &[Cell] {
        &self.game.moves()[self.puzzle.game.moves().len()..]
    }
}
