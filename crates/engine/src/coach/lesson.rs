//! The lessons: one task each on 4×4×4, from the first line to the shapes that win within a plane.

use strum::EnumIter;
use ttt3d_core::rules::{Cell, CellSet, Diagram, Game, Line, PlaneKind, Side, Size};

use super::attack::Attack;
use super::course::Course;
use super::puzzle::Puzzle;
use super::turning_point::TurningKind;

pub const SIZE: Size = Size::Four;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Topic {
    Line,
    AcrossLayers,
    Block,
    TheirThreat,
    StrongCells,
    Fork,
    StopFork,
    Chain,
    SlantedPlane,
    ThreeCorners,
    SpoilPlane,
}

impl Topic {
    pub fn index(self) -> usize {
        self as usize
    }

    /// Progress is stored by this key, so it must not change.
    pub fn key(self) -> &'static str {
        match self {
            Topic::Line => "line",
            Topic::AcrossLayers => "across_layers",
            Topic::Block => "block",
            Topic::TheirThreat => "their_threat",
            Topic::StrongCells => "strong_cells",
            Topic::Fork => "fork",
            Topic::StopFork => "stop_fork",
            Topic::Chain => "chain",
            Topic::SlantedPlane => "slanted_plane",
            Topic::ThreeCorners => "three_corners",
            Topic::SpoilPlane => "spoil_plane",
        }
    }

    /// The lesson on the strong cells has no puzzle: its task is a [`CellChoice`].
    pub fn puzzle(self) -> Option<Puzzle> {
        let game = |moves| Game::from_notation(SIZE, moves).expect("the lessons are tested");
        let win = |moves, solution| Puzzle::to_win(game(moves), cells(solution).collect());
        let defence = |moves, length, answers| Puzzle::to_defend(game(moves), length, cells(answers).collect());
        Some(match self {
            Topic::Line => win("Ba1 Ac4 Bb2 Dd1 Bc3 Ca3", "Bd4"),
            Topic::AcrossLayers => win("Aa3 Ac1 Bb3 Cb4 Dd3 Da2", "Cc3"),
            Topic::Block => defence("Ab4 Ac2 Ba1 Bc2 Da3 Dc2", 1, "Cc2"),
            Topic::TheirThreat => defence("Cb4 Ad4 Cc4 Bc3 Cd2 Ab1 Cd3 Da1", 1, "Cb2"),
            Topic::StrongCells => return None,
            Topic::Fork => win("Bb1 Ad2 Bc1 Cb4 Ba2 Dc3 Ba3 Ab4", "Ba1 Bd1 Ba4"),
            Topic::StopFork => defence("Ac3 Aa2 Cd2 Aa3 Db1 Ba1 Bd4 Ca1", 2, "Aa1 Aa4 Da1"),
            Topic::Chain => win("Bb1 Ad2 Bc1 Cb3 Ba3 Dc1 Bb4 Aa1 Bd4 Da2", "Ba1 Bd1 Bb2 Bb3 Bc3"),
            Topic::SlantedPlane => win("Aa2 Ac1 Aa3 Ba4 Bb1 Db3 Cc1 Cd2", "Aa1 Aa4 Dd1"),
            Topic::ThreeCorners => win("Aa1 Bb1 Ad1 Cd2 Aa4 Da3", "Ab1 Ac1 Ab3 Ac2 Ab2 Ab4 Ac3 Ad4 Aa3 Aa2 Ad3"),
            Topic::SpoilPlane => defence("Ab2 Da1 Bd3 Dd1 Ca2 Da4", 6, "Db1 Da2 Db2 Dc2 Db3"),
        })
    }

    /// What is drawn before the player's first move.
    pub fn illustration(self) -> Diagram {
        match self {
            Topic::AcrossLayers => {
                let pillar = line_between("Ad2 Dd2");
                let cube_diagonal = line_between("Aa1 Dd4");
                Diagram { lines: vec![(pillar, None), (cube_diagonal, None)], ..Diagram::default() }
            }
            Topic::SlantedPlane | Topic::ThreeCorners => {
                let plane = self.puzzle().and_then(|puzzle| puzzle.attack()?.plane());
                Diagram { plane, ..Diagram::default() }
            }
            _ => Diagram::default(),
        }
    }

    /// The lesson on what went wrong for a game's loser. Whoever has left a threat unblocked needs that lesson first,
    /// even if the game was lost by then.
    pub fn for_loss(course: &Course, loser: Side) -> Option<Topic> {
        let last_chance = course.decisive_point(loser);
        if let Some(point) = &last_chance
            && point.kind == TurningKind::MissedWin
            && point.attack.length() == 1
        {
            return Some(Topic::for_missed_win(&point.attack));
        }
        let unblocked = course.decisive_point(loser.other()).filter(|finish| finish.kind == TurningKind::Unblocked);
        let point = unblocked.or(last_chance)?;
        Some(if point.kind == TurningKind::MissedWin {
            Topic::for_missed_win(&point.attack)
        } else {
            Topic::for_unstopped_attack(&point.attack, point.played)
        })
    }

    fn for_missed_win(attack: &Attack) -> Topic {
        match attack.length() {
            1 if attack.first_lines().iter().any(|line| line.crosses_layers()) => Topic::AcrossLayers,
            1 => Topic::Line,
            2 => Topic::Fork,
            _ => Topic::Chain,
        }
    }

    fn for_unstopped_attack(attack: &Attack, played: Option<Cell>) -> Topic {
        let position = attack.start().position();
        let makes_threat =
            |cell| position.lines_lacking(position.side_to_move(), 2).any(|line| line.cells.contains(cell));
        match attack.length() {
            1 if played.is_some_and(makes_threat) => Topic::TheirThreat,
            1 => Topic::Block,
            2 => Topic::StopFork,
            _ => match attack.plane().map(|plane| plane.kind) {
                Some(PlaneKind::Slanted(_)) => Topic::SlantedPlane,
                Some(PlaneKind::Slice(..)) => Topic::SpoilPlane,
                None => Topic::Chain,
            },
        }
    }
}

fn line_between(ends: &str) -> Line {
    let ends: CellSet = cells(ends).collect();
    *SIZE.lines().iter().find(|line| line.cells.is_superset(ends)).expect("the lessons are tested")
}

fn cells(names: &str) -> impl Iterator<Item = Cell> {
    names.split(' ').map(|name| SIZE.parse_cell(name).expect("the lessons are tested"))
}

/// The task of picking one of the cells with the most lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellChoice {
    pub chosen: Option<Cell>,
}

impl CellChoice {
    pub fn strong_cells() -> CellSet {
        let line_count = |cell| SIZE.lines_through(cell).len();
        let most = SIZE.cells().map(line_count).max().unwrap_or_default();
        SIZE.cells().filter(|&cell| line_count(cell) == most).collect()
    }

    pub fn is_right(self) -> bool {
        self.chosen.is_some_and(|cell| CellChoice::strong_cells().contains(cell))
    }

    /// Only a right choice puts a piece on the board.
    pub fn game(self) -> Game {
        let empty = Game::new(SIZE);
        match self.chosen {
            Some(cell) if self.is_right() => empty.after(cell).unwrap_or(empty),
            _ => empty,
        }
    }

    /// Shows the chosen cell's lines and, once the choice is right, marks all the cells that are as good.
    pub fn diagram(self) -> Diagram {
        let Some(chosen) = self.chosen else { return Diagram::default() };
        let lines = SIZE.lines_through(chosen).iter().map(|&line| (line, None)).collect();
        if self.is_right() {
            Diagram { lines, good: CellChoice::strong_cells(), ..Diagram::default() }
        } else {
            Diagram { lines, mistake: Some(chosen), ..Diagram::default() }
        }
    }
}
