//! Positions in which the side to move is to win, or to stop the other side's win.

pub mod generate;
mod own;
mod theme;

use std::sync::LazyLock;

pub use theme::Theme;
use ttt3d_core::rules::{Cell, CellSet, Game, Side, Size};

use super::attack::{Attack, length_of};
use crate::engine::Analyst;

const BUNDLED_WINS: &str = include_str!("../../../../../data/puzzles.tsv");
const BUNDLED_DEFENCES: &str = include_str!("../../../../../data/defences.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleGoal {
    Win,
    Defend,
    /// The player is to find a better move than the one that they played in their game.
    Improve {
        played: Cell,
        need: Need,
    },
}

/// What a move has to do to be better than the one that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// It keeps a forced win.
    Win,
    /// It leaves the opponent no forced win.
    Defence,
    /// It leaves the opponent no forced win, and no quiet move that wins either.
    SolidMove,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    pub goal: PuzzleGoal,
    /// The length of the win that is to be found or stopped.
    pub length: usize,
    /// For a win, this is one way to win against the most stubborn defence, with both sides' moves.
    /// Otherwise it lists moves that each solve the puzzle.
    pub solution: Vec<Cell>,
}

impl Puzzle {
    pub fn bundled() -> &'static [Puzzle] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let wins = BUNDLED_WINS.lines().map(|line| Puzzle::from_line(line, PuzzleGoal::Win));
            let defences = BUNDLED_DEFENCES.lines().map(|line| Puzzle::from_line(line, PuzzleGoal::Defend));
            wins.chain(defences).map(|puzzle| puzzle.expect("the bundled puzzles are tested")).collect()
        });
        &ALL
    }

    pub fn to_win(game: Game, solution: Vec<Cell>) -> Puzzle {
        Puzzle { game, goal: PuzzleGoal::Win, length: length_of(&solution), solution }
    }

    pub fn to_defend(game: Game, length: usize, defences: CellSet) -> Puzzle {
        Puzzle { game, goal: PuzzleGoal::Defend, length, solution: defences.iter().collect() }
    }

    pub fn side(&self) -> Side {
        self.game.position().side_to_move()
    }

    pub fn move_to_improve(&self) -> Option<Cell> {
        match self.goal {
            PuzzleGoal::Improve { played, .. } => Some(played),
            PuzzleGoal::Win | PuzzleGoal::Defend => None,
        }
    }

    /// The solution, if that is a win.
    pub fn attack(&self) -> Option<Attack> {
        (self.goal == PuzzleGoal::Win).then(|| Attack::new(self.game.clone(), self.solution.clone()))
    }

    /// Whether some move stops the win that a defence names, and still loses to a longer one.
    pub fn has_second_danger(&self, analyst: &mut Analyst) -> bool {
        if self.goal != PuzzleGoal::Defend {
            return false;
        }
        let position = self.game.position();
        let wrong_moves = position.empty_cells().iter().filter(|cell| !self.solution.contains(cell));
        let mut after_wrong_moves = wrong_moves.filter_map(|cell| position.after(cell).ok());
        after_wrong_moves.any(|after| {
            let is_threat = !after.threats(self.side()).is_empty();
            !is_threat && analyst.short_forced_win(&after, self.length).is_none()
        })
    }

    /// Puzzles that are alike under symmetry have the same key. Progress is stored by it, so it must not change.
    pub fn key(&self) -> String {
        let position = self.game.position();
        let size = self.game.size();
        let images =
            size.symmetries().iter().map(|symmetry| Side::BOTH.map(|side| symmetry.cells(position.pieces(side))));
        let [CellSet(first), CellSet(second)] = images.min().unwrap_or_default();
        format!("{}:{first:x}:{second:x}", size.edge())
    }

    fn from_line(line: &str, goal: PuzzleGoal) -> Option<Puzzle> {
        let fields: Vec<&str> = line.split('\t').collect();
        let [edge, moves, length, _grade, solution] = fields[..] else { return None };
        let size = Size::from_edge(edge.parse().ok()?)?;
        Some(Puzzle {
            game: Game::from_notation(size, moves).ok()?,
            goal,
            length: length.parse().ok()?,
            solution: solution.split(' ').map(|name| size.parse_cell(name).ok()).collect::<Option<_>>()?,
        })
    }
}
