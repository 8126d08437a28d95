//! Positions in which the side to move is to win, or to stop the other side's win.

pub mod generate;
mod own;
mod theme;

use std::sync::LazyLock;

pub use theme::Theme;
use ttt3d_core::rules::{Cell, CellSet, Game, Side, Size};

use super::attack::{Attack, length_of};

const BUNDLED_WINS: &str = include_str!("../../../../../data/puzzles.tsv");
const BUNDLED_DEFENCES: &str = include_str!("../../../../../data/defences.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleGoal {
    Win,
    Defend,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    pub goal: PuzzleGoal,
    /// The length of the win that is to be found or stopped.
    pub length: usize,
    /// For a win, this is one way to win against the most stubborn defence, with both sides' moves.
    /// For a defence, it is each move that defends.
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

    /// The solution, if that is a win.
    pub fn attack(&self) -> Option<Attack> {
        (self.goal == PuzzleGoal::Win).then(|| Attack::new(self.game.clone(), self.solution.clone()))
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
