//! The five levels. The weaker ones overlook lines and look fewer threats ahead.

use std::cmp::Reverse;
use std::collections::HashMap;

use rand::Rng;

use super::Stop;
use super::board::Board;
use super::forcing::Forcing;
use crate::rules::{Cell, Level, Line};

struct Temperament {
    /// The chance to notice a line in a layer, one that crosses layers straight, and one that does so diagonally.
    sight: [f64; 3],
    attack_threats: usize,
    defence_threats: usize,
    whim: usize,
}

fn temperament(level: Level) -> Temperament {
    let (sight, attack_threats, defence_threats, whim) = match level {
        Level::VeryEasy => ([0.9, 0.5, 0.25], 0, 0, 24),
        Level::Easy => ([1.0, 0.9, 0.7], 0, 0, 12),
        Level::Medium => ([1.0; 3], 1, 1, 8),
        Level::Hard => ([1.0; 3], 4, 3, 4),
        Level::VeryHard => ([1.0; 3], 20, 20, 2),
    };
    Temperament { sight, attack_threats, defence_threats, whim }
}

pub fn choose(board: Board, level: Level, random: &mut impl Rng, stop: &Stop) -> Cell {
    let temperament = temperament(level);
    let kind = |line: &Line| if line.crosses_layers() { line.axes_travelled().min(2) } else { 0 };
    let mut lines = board.size.lines().to_vec();
    lines.retain(|line| random.random_bool(temperament.sight[kind(line)]));

    let mut forcing = Forcing { lines: &lines, stop, nodes_left: 100_000, failed_within: HashMap::new() };
    let urgent = board.gaps(&lines, 1).iter().chain(board.passed().gaps(&lines, 1).iter()).next();
    if let Some(cell) = urgent.or_else(|| forcing.shortest_win(board, temperament.attack_threats)) {
        return cell;
    }

    let worth = |cell: Cell| -> usize {
        let through = lines.iter().filter(|line| line.cells.has(cell));
        let missing = through.flat_map(|line| [board.missing(line), board.passed().missing(line)]).flatten();
        missing.map(|missing| 2 << (board.size.edge() - missing)).sum()
    };
    let mut candidates: Vec<Cell> = board.empty_cells().iter().collect();
    candidates.sort_by_cached_key(|&cell| Reverse(worth(cell) + random.random_range(0..=temperament.whim)));
    let safe = candidates.iter().find(|&&cell| {
        forcing.nodes_left = 10_000;
        forcing.win(board.after(cell), temperament.defence_threats).is_none()
    });
    *safe.unwrap_or(&candidates[0])
}
