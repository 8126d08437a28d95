//! The four levels below Very hard. They err as people do: they overlook lines, and see only so
//! many threats ahead.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::board::Board;
use super::budget::Budget;
use super::forcing::{Forcing, Reach};
use super::geometry::LineSet;
use super::network::{Activations, Mover, Network};
use super::{instinct, tactics};
use crate::level::Level;
use crate::rules::{Cell, CellSet, Line, Size};

/// Keeps the longest think to a few milliseconds.
const NODES_PER_SEARCH: u32 = 2_000;

pub struct Temperament {
    /// The chance to notice a line on one turn: one within a layer, a pillar, stairs, and a diagonal of the cube.
    sight: [f64; 4],
    /// The longest forcing sequence that it finds for itself, in threats. One is a plain fork.
    attack: u32,
    /// Likewise, the longest that it sees coming.
    defence: u32,
    /// How much a cell's appeal varies with the mood.
    whim: u32,
    /// How often it heeds the network on the largest board, where counting lines leads only to draws.
    insight: f64,
}

/// `None` for Very hard, which has no failings by design.
pub fn temperament(level: Level) -> Option<Temperament> {
    let (sight, attack, defence, whim, insight) = match level {
        Level::VeryEasy => ([0.9, 0.6, 0.35, 0.25], 0, 0, 16, 0.0),
        Level::Easy => ([0.98, 0.9, 0.75, 0.65], 0, 0, 9, 0.0),
        Level::Medium => ([1.0, 0.98, 0.94, 0.9], 2, 1, 5, 0.7),
        Level::Hard => ([1.0; 4], 8, 5, 3, 1.0),
        Level::VeryHard => return None,
    };
    Some(Temperament { sight, attack, defence, whim, insight })
}

impl Temperament {
    pub fn choose(&self, board: &Board, budget: &Budget, random: &mut impl Rng) -> Cell {
        let seen = board.ignoring(self.overlooked(board, random));
        let mut forcing = Forcing::new();
        budget.count_node();
        let wins = forcing.quickest_wins(&seen, Reach::within(self.attack, NODES_PER_SEARCH), budget);
        if let Some(cell) = wins.iter().choose(random) {
            return cell;
        }

        let mut moves = seen.dangers();
        if moves.is_empty() {
            let reach = Reach::within(self.defence, NODES_PER_SEARCH);
            let safe = tactics::defences(&seen, seen.empty_cells(), &mut forcing, reach, reach);
            // A threat only puts a danger off, so one who sees dangers prefers a real defence.
            let threats = if self.defence > 0 { seen.gaps(seen.own.lacking(2)) } else { CellSet::default() };
            moves = [safe - threats, safe].into_iter().find(|moves| !moves.is_empty()).unwrap_or(seen.empty_cells());
        }
        let choice = if board.size() == Size::Five && random.random_bool(self.insight) {
            let mut work = Activations::new();
            let estimates = Network::embedded(board.size()).assess(&seen, moves, &mut work);
            let scores = estimates.map(|(cell, it)| (cell, it.score(Mover::Engine) + 0.01 * random.random::<f32>()));
            scores.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(cell, _)| cell)
        } else {
            // On the smallest board the centre stands out so far that a plain whim would never pass it over.
            let whim = if board.size() == Size::Three { 3 * self.whim } else { self.whim };
            let mut liking =
                |cell| (instinct::appeal(&seen, cell) + random.random_range(0..=whim), random.random::<u32>());
            moves.iter().max_by_key(|&cell| liking(cell))
        };
        choice.expect("an unfinished game has an empty cell")
    }

    fn overlooked(&self, board: &Board, random: &mut impl Rng) -> LineSet {
        let sight = |line: &Line| self.sight[if line.crosses_layers() { line.axes_travelled() } else { 0 }];
        let lines = board.size().lines().iter().enumerate();
        lines.filter(|(_, line)| !random.random_bool(sight(line))).map(|(index, _)| index).collect()
    }
}
