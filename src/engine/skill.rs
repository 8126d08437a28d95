//! The four levels below Very hard. They err as people do: they overlook lines, and see only so
//! many threats ahead.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::board::Board;
use super::budget::Budget;
use super::geometry::LineSet;
use super::neural::{Activations, Mover, NeuralNet};
use super::threat_search::{ThreatLimits, ThreatSearch};
use super::{heuristic, tactics};
use crate::level::Level;
use crate::rules::{Cell, CellSet, Line, Size};

/// Keeps the longest search to a few milliseconds.
const NODES_PER_SEARCH: u32 = 2_000;

/// The handicaps of one level.
pub struct Skill {
    /// The chance to notice a line on one turn: one within a layer, a pillar, stairs, and a diagonal of the cube.
    notice_chance: [f64; 4],
    /// The longest forcing sequence that it finds for itself, in threats. One is a plain fork.
    attack_depth: u32,
    /// Likewise, the longest that it sees coming.
    defence_depth: u32,
    /// The most that is added at random to a cell's heuristic score.
    noise: u32,
    /// How often it uses the neural net on the largest board, where counting lines leads only to draws.
    neural_chance: f64,
}

impl Skill {
    /// `None` for Very hard, which has no handicap.
    pub fn for_level(level: Level) -> Option<Skill> {
        let (notice_chance, attack_depth, defence_depth, noise, neural_chance) = match level {
            Level::VeryEasy => ([0.9, 0.6, 0.35, 0.25], 0, 0, 16, 0.0),
            Level::Easy => ([0.98, 0.9, 0.75, 0.65], 0, 0, 9, 0.0),
            Level::Medium => ([1.0, 0.98, 0.94, 0.9], 2, 1, 5, 0.7),
            Level::Hard => ([1.0; 4], 8, 5, 3, 1.0),
            Level::VeryHard => return None,
        };
        Some(Skill { notice_chance, attack_depth, defence_depth, noise, neural_chance })
    }

    pub fn choose(&self, board: &Board, budget: &Budget, random: &mut impl Rng) -> Cell {
        let visible = board.without_lines(self.overlooked_lines(board, random));
        let mut threat_search = ThreatSearch::new();
        budget.count_node();
        let wins =
            threat_search.shortest_wins(&visible, ThreatLimits::within(self.attack_depth, NODES_PER_SEARCH), budget);
        if let Some(cell) = wins.iter().choose(random) {
            return cell;
        }

        let mut moves = visible.cells_to_block();
        if moves.is_empty() {
            let limits = ThreatLimits::within(self.defence_depth, NODES_PER_SEARCH);
            let safe = tactics::defences(&visible, visible.empty_cells(), &mut threat_search, limits, limits);
            // A threat only delays the other side's attack, so a level that sees attacks prefers a real defence.
            let threats =
                if self.defence_depth > 0 { visible.empty_cells_on(visible.us.missing(2)) } else { CellSet::default() };
            moves = [safe - threats, safe].into_iter().find(|moves| !moves.is_empty()).unwrap_or(visible.empty_cells());
        }
        let choice = if board.size() == Size::Five && random.random_bool(self.neural_chance) {
            let mut activations = Activations::new();
            let estimates = NeuralNet::embedded(board.size()).evaluate(&visible, moves, &mut activations);
            let scores = estimates.map(|(cell, it)| (cell, it.score(Mover::Engine) + 0.01 * random.random::<f32>()));
            scores.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(cell, _)| cell)
        } else {
            // On the smallest board the centre stands out so far that the usual noise would never outweigh it.
            let noise = if board.size() == Size::Three { 3 * self.noise } else { self.noise };
            let mut noisy_score =
                |cell| (heuristic::cell_score(&visible, cell) + random.random_range(0..=noise), random.random::<u32>());
            moves.iter().max_by_key(|&cell| noisy_score(cell))
        };
        choice.expect("an unfinished game has an empty cell")
    }

    fn overlooked_lines(&self, board: &Board, random: &mut impl Rng) -> LineSet {
        let chance = |line: &Line| self.notice_chance[if line.crosses_layers() { line.axes_travelled() } else { 0 }];
        let lines = board.size().lines().iter().enumerate();
        lines.filter(|(_, line)| !random.random_bool(chance(line))).map(|(index, _)| index).collect()
    }
}
