//! A player's go at a puzzle.

use ttt3d_core::rules::{Cell, CellSet, Diagram, Game, Line, Outcome, Position, Side};

use super::attack::Attack;
use super::puzzle::{Puzzle, PuzzleGoal};
use super::review::perfect_play;
use super::tactics::{danger_after, threatened_attack};
use crate::engine::{Analyst, Stop, Value};

/// A search of so many nodes takes about a tenth of a second.
const NODES: u64 = 2_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The win is proved to be still there.
    Right,
    /// The move is neither proved nor refuted, so the player goes on. No winning move is ever turned down.
    Open,
    /// A defender's threat has been blocked, and the danger is still there.
    Postponed,
    /// The win is gone.
    Missed,
    /// The opponent wins by force, beginning with the reply.
    Refuted(Attack),
}

/// A player's move that is to be answered. It is the last move of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PendingMove {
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

impl PendingMove {
    pub fn reply(&self, stop: &Stop) -> Reply {
        let mut analyst = Analyst::default();
        let position = self.game.position();
        let (before, played) = self.game.split_last().expect("the player has moved");
        if self.goal == PuzzleGoal::Defend && self.defends(&mut analyst, before.position(), played) {
            return Reply::Stopped(threatened_attack(&mut analyst, &before));
        }
        if let Some(moves) = analyst.forced_win(position, position.side_to_move()) {
            return Reply::Move(moves[0], Verdict::Refuted(Attack::new(self.game.clone(), moves)));
        }
        // The reply resists a win in 2 at least, so it spoils a fork even if that would now come too late.
        let reply = analyst.resistance(position, self.length.max(2), NODES);
        let after_reply = position.after(reply).expect("the defence is a legal move");
        let verdict = match self.goal {
            PuzzleGoal::Defend => Verdict::Postponed,
            PuzzleGoal::Win => self.judge_win(&mut analyst, &after_reply, stop),
        };
        Reply::Move(reply, verdict)
    }

    fn defends(&self, analyst: &mut Analyst, before: &Position, played: Cell) -> bool {
        match danger_after(analyst, before, played) {
            None => true,
            // All that can be asked of a block is that it blocks.
            Some(danger) => self.length == 1 && danger > 1,
        }
    }

    /// Says whether the player, who is to move, can still win in time.
    fn judge_win(&self, analyst: &mut Analyst, position: &Position, stop: &Stop) -> Verdict {
        if position.outcome().is_some() {
            return Verdict::Missed;
        }
        match analyst.win_within(position, self.length, NODES) {
            Ok(Some(_)) => Verdict::Right,
            Ok(None) => Verdict::Missed,
            Err(_out_of_nodes) => match perfect_play(analyst, position, stop) {
                Value::Draw | Value::Loss => Verdict::Missed,
                Value::Win | Value::Unknown => Verdict::Open,
            },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttemptState {
    Fresh,
    /// The player has moved, and the reply is awaited.
    Waiting,
    Judged(Verdict),
    /// A solved defence comes with the attack that it has stopped.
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

    /// The number of moves that the player has left to win in.
    pub fn moves_left(&self) -> usize {
        self.puzzle.length.saturating_sub(self.moves_made().len().div_ceil(2))
    }

    pub fn accepts_move(&self) -> bool {
        matches!(
            self.state,
            AttemptState::Fresh | AttemptState::Judged(Verdict::Right | Verdict::Open | Verdict::Postponed)
        )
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
        if !self.accepts_move() || self.game.play(cell).is_err() {
            return;
        }
        self.state = match self.game.position().outcome() {
            Some(Outcome::Draw) if self.puzzle.goal == PuzzleGoal::Win => AttemptState::Judged(Verdict::Missed),
            Some(_) => AttemptState::Solved(None),
            None => AttemptState::Waiting,
        };
    }

    /// The move that awaits its reply.
    pub fn pending(&self) -> Option<PendingMove> {
        if self.state != AttemptState::Waiting {
            return None;
        }
        let goal = self.puzzle.goal;
        let length = match goal {
            PuzzleGoal::Win => self.moves_left(),
            PuzzleGoal::Defend => self.puzzle.length,
        };
        Some(PendingMove { game: self.game.clone(), goal, length })
    }

    pub fn add_reply(&mut self, reply: Reply) {
        if self.state != AttemptState::Waiting {
            return;
        }
        match reply {
            Reply::Stopped(attack) => self.state = AttemptState::Solved(attack),
            Reply::Move(cell, verdict) => {
                self.game.play(cell).expect("a reply is a legal move");
                self.state = AttemptState::Judged(verdict);
            }
        }
    }

    pub fn restart(&mut self) {
        self.game = self.puzzle.game.clone();
        self.state = AttemptState::Fresh;
    }

    pub fn give_up(&mut self) {
        self.restart();
        self.state = AttemptState::GivenUp;
        self.has_seen_answer = true;
    }

    /// The rest of the solution, as long as the game has kept to it.
    pub fn known_moves(&self) -> &[Cell] {
        let solution = match self.puzzle.goal {
            PuzzleGoal::Win => &self.puzzle.solution[..],
            // The moves that defend are alternatives, not a sequence.
            PuzzleGoal::Defend => &self.puzzle.solution[..1],
        };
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
        for pieces_lacking in 1..=3 {
            let own_lines = before.position().lines_lacking(self.side(), pieces_lacking);
            let cut: Vec<_> = own_lines.filter(|line| line.cells.contains(reply)).collect();
            if !cut.is_empty() {
                return cut;
            }
        }
        Vec::new()
    }

    /// Whether the player's last move made a threat, which the reply has blocked.
    pub fn was_blocked(&self) -> bool {
        let own = self.game.position().pieces(self.side());
        self.cut_lines().iter().any(|line| (line.cells - own).len() == 1)
    }

    /// Shows the answer to the last move on the board.
    pub fn diagram(&self) -> Diagram {
        let diagram = match &self.state {
            AttemptState::Fresh | AttemptState::Waiting | AttemptState::Solved(None) => Diagram::default(),
            AttemptState::Judged(Verdict::Refuted(attack)) => attack.diagram(1),
            AttemptState::Judged(_) => self.diagram_of_reply(),
            AttemptState::Solved(Some(attack)) => attack.overview(),
            AttemptState::GivenUp => self.diagram_of_solution(),
        };
        if self.is_wrong() { Diagram { mistake: self.last_own_move(), ..diagram } } else { diagram }
    }

    /// Shows the player's lines that the reply has cut, or else the opponent's threats.
    fn diagram_of_reply(&self) -> Diagram {
        let cut_lines = self.cut_lines();
        if cut_lines.is_empty() {
            let opponent = self.side().other();
            Diagram::of_lines(self.game.position().lines_lacking(opponent, 1), opponent)
        } else {
            Diagram::of_lines(cut_lines, self.side())
        }
    }

    /// Marks the first move of a win, or each move that defends together with the lines that it cuts.
    fn diagram_of_solution(&self) -> Diagram {
        if let Some(attack) = self.puzzle.attack() {
            return Diagram { marked: attack.first_move().into(), ..attack.overview() };
        }
        let opponent = self.side().other();
        let defences: CellSet = self.puzzle.solution.iter().copied().collect();
        let dangerous = self.game.position().lines_lacking(opponent, self.puzzle.length.min(2));
        let stopped = dangerous.filter(|line| !(line.cells & defences).is_empty());
        Diagram { marked: defences, ..Diagram::of_lines(stopped, opponent) }
    }

    fn last_own_move(&self) -> Option<Cell> {
        let mut own_moves = self.moves_made().iter().copied().step_by(2);
        own_moves.next_back()
    }

    fn moves_made(&self) -> &[Cell] {
        &self.game.moves()[self.puzzle.game.moves().len()..]
    }
}
