//! The few moments of a game that a player can learn from.

use ttt3d_core::rules::{Cell, Diagram};

use super::attack::Attack;
use super::good_moves::GoodMoves;
use super::puzzle::{Need, Puzzle, PuzzleGoal};
use super::tactics::any_saves;
use crate::engine::{Analyst, Stop};

/// A fork is a win in 2. Anything longer is hard to see.
const LONGEST_PLAIN_WIN: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurningKind {
    /// The player had the attack, and let it go.
    MissedWin,
    /// The player's move let the attack happen, and another would not have.
    Allowed,
    /// The game was lost from the start, so the player's move only decided how soon.
    Beaten,
    /// The player won the game with the attack.
    Won,
    /// The opponent did not block the player's last threat.
    Unblocked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub kind: TurningKind,
    /// The attack starts from the position in which the game turned.
    pub attack: Attack,
    /// The move that was played in that position, unless the game ended there.
    pub played: Option<Cell>,
    /// Whether this was the loser's last chance.
    pub has_lost_game: bool,
    /// The moves that would have done better. [`TurningPoint::with_better_moves`] looks for them.
    pub better: Option<GoodMoves>,
}

impl TurningPoint {
    pub(super) fn new(kind: TurningKind, attack: Attack, played: Option<Cell>) -> TurningPoint {
        TurningPoint { kind, attack, played, has_lost_game: false, better: None }
    }

    #[must_use]
    pub fn with_better_moves(mut self, stop: &Stop) -> TurningPoint {
        if matches!(self.kind, TurningKind::Won | TurningKind::Unblocked) {
            return self;
        }
        let mut good = GoodMoves::find(self.attack.start(), stop);
        let was_played_as_good = !good.are_saving() && self.played.is_some_and(|played| good.cells.contains(&played));
        good.cells.retain(|&cell| Some(cell) != self.played);
        if !was_played_as_good && !good.cells.is_empty() {
            self.better = Some(good);
        }
        self
    }

    /// The number of moves that came before the turning point.
    pub fn index(&self) -> usize {
        self.attack.start().moves().len()
    }

    /// The number of the move that was played at the turning point, counted from 1.
    pub fn number(&self) -> usize {
        self.index() + 1
    }

    pub fn is_mistake(&self) -> bool {
        matches!(self.kind, TurningKind::MissedWin | TurningKind::Allowed)
    }

    pub fn is_hard_to_see(&self) -> bool {
        self.is_mistake() && self.attack.length() > LONGEST_PLAIN_WIN
    }

    /// The better moves, if they win or save the game rather than only make it longer.
    pub fn saving_moves(&self) -> &[Cell] {
        match &self.better {
            Some(better) if better.are_saving() => &better.cells,
            _ => &[],
        }
    }

    /// The task of finding a better move, if there is one that saves.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let game = self.attack.start();
        let played = self.played?;
        if self.saving_moves().is_empty() {
            return None;
        }
        let need = if self.kind == TurningKind::MissedWin {
            Need::Win
        } else if any_saves(&mut Analyst::default(), game.position(), played.into()) {
            Need::SolidMove
        } else {
            Need::Defence
        };
        Some(Puzzle {
            game: game.clone(),
            goal: PuzzleGoal::Improve { played, need },
            length: self.attack.length(),
            solution: self.saving_moves().to_vec(),
        })
    }

    /// Shows the attack in full, unless finding it is the player's task.
    pub fn diagram(&self) -> Diagram {
        match self.kind {
            TurningKind::MissedWin | TurningKind::Unblocked => self.clue(),
            TurningKind::Allowed | TurningKind::Beaten => Diagram { mistake: self.played, ..self.attack.in_full() },
            TurningKind::Won => self.attack.in_full(),
        }
    }

    /// Shows the move that was played, and no more of the attack than where it begins.
    pub fn clue(&self) -> Diagram {
        Diagram { mistake: self.played, ..self.attack.overview() }
    }

    /// Whether both are at one move, or are about the same lines. A line may be overlooked for many turns.
    pub(super) fn repeats(&self, other: &TurningPoint) -> bool {
        if self.index() == other.index() {
            return true;
        }
        self.kind == other.kind
            && self.attack.length() == other.attack.length()
            && self.attack.first_lines() == other.attack.first_lines()
    }
}
