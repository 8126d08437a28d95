//! Positions in which the side to move wins within a stated number of moves.

pub mod generate;

use std::sync::LazyLock;

use super::length_of;
use crate::engine::Analyst;
use crate::level::Level;
use crate::rules::{Cell, CellSet, Game, Side, Size};

/// Longer wins than this are not held against a player.
const LONGEST_MISSED_WIN: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    pub length: usize,
    pub grade: Level,
    /// One way to win, against the most stubborn defence: both sides' moves.
    pub solution: Vec<Cell>,
}

impl Puzzle {
    pub fn bundled() -> &'static [Puzzle] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let lines = include_str!("../../../data/puzzles.tsv").lines();
            lines.map(|line| Puzzle::from_line(line).expect("the bundled puzzles are tested")).collect()
        });
        &ALL
    }

    /// Days are counted from 1970. Every 4×4×4 puzzle has its day before any has a second.
    pub fn of_the_day(day: i64) -> &'static Puzzle {
        /// A prime larger than the collection, so that the grades mix.
        const STRIDE: i64 = 7919;
        let pool: Vec<_> = Puzzle::bundled().iter().filter(|puzzle| puzzle.game.size() == Size::Four).collect();
        pool[(day * STRIDE).rem_euclid(pool.len() as i64) as usize]
    }

    /// The plainest forced win that a side let go by in a game.
    pub fn missed_in(game: &Game, side: Side, analyst: &mut Analyst) -> Option<Puzzle> {
        let turns = (0..game.moves().len()).filter(|&index| Side::of_move(index) == side);
        let missed = turns.filter_map(|index| {
            let (before, after) = (game.up_to(index), *game.up_to(index + 1).position());
            let solution = analyst.short_forced_win(before.position(), LONGEST_MISSED_WIN)?;
            let blocked = after.threats(side).first().filter(|_| after.threats(side.other()).is_empty());
            let blocked = blocked.and_then(|block| after.after(block).ok()).filter(|_| solution.len() > 1);
            let goes_on =
                blocked.is_some_and(|next| next.outcome().is_none() && analyst.forced_win(&next, side).is_some());
            (after.outcome().is_none() && !goes_on).then(|| Puzzle::new(before, solution, false))
        });
        missed.min_by_key(|puzzle| puzzle.length)
    }

    fn new(game: Game, solution: Vec<Cell>, is_quiet: bool) -> Puzzle {
        let length = length_of(&solution);
        let grade = match (length, is_quiet) {
            (..=3, false) => Level::Easy,
            (..=5, false) => Level::Medium,
            (..=8, false) => Level::Hard,
            _ => Level::VeryHard,
        };
        Puzzle { game, length, grade, solution }
    }

    /// Whether the solution's first move threatens nothing yet.
    pub fn starts_quietly(&self) -> bool {
        let position = self.game.position();
        let is_quiet =
            |next: crate::rules::Position| next.outcome().is_none() && next.threats(position.side_to_move()).is_empty();
        position.after(self.solution[0]).is_ok_and(is_quiet)
    }

    /// The same for puzzles that are alike under symmetry. Progress is stored by it, so it must not change.
    pub fn key(&self) -> String {
        let (position, size) = (self.game.position(), self.game.size());
        let images =
            size.symmetries().iter().map(|symmetry| Side::BOTH.map(|side| symmetry.cells(position.pieces(side))));
        let [CellSet(first), CellSet(second)] = images.min().unwrap_or_default();
        format!("{}:{first:x}:{second:x}", size.edge())
    }

    pub fn to_line(&self) -> String {
        let size = self.game.size();
        let solution: Vec<_> = self.solution.iter().map(|&cell| size.cell_name(cell)).collect();
        format!(
            "{}\t{}\t{}\t{}\t{}\n",
            size.edge(),
            self.game.notation(),
            self.length,
            self.grade.number(),
            solution.join(" ")
        )
    }

    fn from_line(line: &str) -> Option<Puzzle> {
        let [size, moves, length, grade, solution] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let size = Size::from_edge(size.parse().ok()?)?;
        Some(Puzzle {
            game: Game::from_notation(size, moves).ok()?,
            length: length.parse().ok()?,
            grade: Level::from_number(grade.parse().ok()?)?,
            solution: solution.split(' ').map(|name| size.parse_cell(name).ok()).collect::<Option<_>>()?,
        })
    }
}
