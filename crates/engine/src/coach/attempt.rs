//! A player's go at a puzzle.

use ttt3d_core::rules::{Cell, CellSet, Diagram, Game, Line, Outcome, Side};

use super::attack::Attack;
use super::judge::{PendingMove, Reply, Verdict};
use super::puzzle::{Need, Puzzle, PuzzleGoal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AttemptState {
    Fresh,
    /// The player has moved, and the reply is awaited.
    Waiting,
    Judged(Verdict),
    /// A solved defence comes with the attack that it has stopped.
    Solved(Option<Attack>),
    /// The answer is shown, and may be played.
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
            AttemptState::Fresh
                | AttemptState::GivenUp
                | AttemptState::Judged(Verdict::Right | Verdict::Open | Verdict::Postponed)
        )
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.state, AttemptState::Solved(_))
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.state, AttemptState::Judged(Verdict::Missed | Verdict::Refuted(_)))
    }

    /// Whether the player has to begin again, be it at a cost or not.
    pub fn needs_another_try(&self) -> bool {
        self.is_wrong() || matches!(self.state, AttemptState::Judged(Verdict::Partial(_)))
    }

    pub fn is_over(&self) -> bool {
        self.is_solved() || self.state == AttemptState::GivenUp
    }

    pub fn play(&mut self, cell: Cell) {
        if !self.accepts_move() || self.game.play(cell).is_err() {
            return;
        }
        let must_win = matches!(self.puzzle.goal, PuzzleGoal::Win | PuzzleGoal::Improve { need: Need::Win, .. });
        self.state = match self.game.position().outcome() {
            Some(Outcome::Draw) if must_win => AttemptState::Judged(Verdict::Missed),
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
        let length = if goal == PuzzleGoal::Win { self.moves_left() } else { self.puzzle.length };
        Some(PendingMove { game: self.game.clone(), goal, length })
    }

    pub fn add_reply(&mut self, reply: Reply) {
        if self.state != AttemptState::Waiting {
            return;
        }
        match reply {
            Reply::Solved(attack) => self.state = AttemptState::Solved(attack),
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
            // These moves are alternatives, not a sequence.
            PuzzleGoal::Defend | PuzzleGoal::Improve { .. } => &self.puzzle.solution[..1],
        };
        solution.strip_prefix(self.moves_made()).unwrap_or_default()
    }

    /// What there is to play out: the answer, the refutation, or what a defence has stopped.
    pub fn attack(&self) -> Option<Attack> {
        let attack = match &self.state {
            AttemptState::GivenUp => self.puzzle.attack(),
            AttemptState::Judged(Verdict::Refuted(attack) | Verdict::Partial(attack))
            | AttemptState::Solved(Some(attack)) => Some(attack.clone()),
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
        let own_move = self.last_own_move();
        let good = own_move.into_iter().collect();
        let mistake = if self.is_wrong() { own_move } else { None };
        match &self.state {
            AttemptState::Fresh => Diagram { mistake: self.puzzle.move_to_improve(), ..Diagram::default() },
            AttemptState::Waiting => Diagram::default(),
            AttemptState::Judged(Verdict::Refuted(attack) | Verdict::Partial(attack)) => {
                Diagram { mistake, ..attack.in_full() }
            }
            AttemptState::Judged(_) => Diagram { mistake, ..self.diagram_of_reply() },
            AttemptState::Solved(Some(attack)) => Diagram { good, ..attack.overview() },
            AttemptState::Solved(None) if self.game.position().outcome().is_some() => Diagram::default(),
            AttemptState::Solved(None) => Diagram { good, ..Diagram::of_threats(self.game.position()) },
            AttemptState::GivenUp => self.diagram_of_solution(),
        }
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
            return Diagram { good: attack.first_move().into(), ..attack.overview() };
        }
        let opponent = self.side().other();
        let defences: CellSet = self.puzzle.solution.iter().copied().collect();
        let dangerous = self.game.position().lines_lacking(opponent, self.puzzle.length.min(2));
        let stopped = dangerous.filter(|line| !(line.cells & defences).is_empty());
        Diagram { good: defences, ..Diagram::of_lines(stopped, opponent) }
    }

    fn last_own_move(&self) -> Option<Cell> {
        let mut own_moves = self.moves_made().iter().copied().step_by(2);
        own_moves.next_back()
    }

    /// The moves of both sides since the puzzle's position.
    pub fn moves_made(&self) -> &[Cell] {
        &self.game.moves()[self.puzzle.game.moves().len()..]
    }
}
