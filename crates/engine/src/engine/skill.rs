//! Every strength below the full one. They err as people do: they overlook lines, see only so
//! many threats ahead, and misjudge quiet moves.

use std::array;

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, CellSet, Line, LineKind, Size};

use super::belief::Belief;
use super::board::Board;
use super::budget::Budget;
use super::chances::{Best, Chances};
use super::geometry::LineSet;
use super::neural::{Activations, NeuralNet};
use super::opponent::{BEST_PLAY, Mover};
use super::threat_search::ThreatLimits;
use super::workspace::Workspace;
use super::{heuristic, tactics};

/// This keeps the longest search to a few milliseconds.
const NODES_PER_SEARCH: u32 = 2_000;

/// The handicaps of one strength. A fraction of a depth is the chance to look one threat further.
#[derive(Clone, Copy)]
pub struct Skill {
    /// The chance to notice a line on one turn: one within a layer, a pillar, stairs, and a diagonal of the cube.
    notice_chance: [f64; 4],
    /// The longest forcing sequence that it finds for itself, in threats. One is a plain fork.
    attack_depth: f64,
    /// The longest forcing sequence that it sees coming, in threats.
    defence_depth: f64,
    /// The most that is added at random to a cell's heuristic score.
    noise: f64,
    /// How often it judges the moves with the neural net, rather than by counting lines.
    judgement: f64,
}

const fn skill(notice_chance: [f64; 4], attack_depth: f64, defence_depth: f64, noise: f64, judgement: f64) -> Skill {
    Skill { notice_chance, attack_depth, defence_depth, noise, judgement }
}

/// The skill at every tenth point of strength. Those in between are interpolated. On 4×4×4, each row scores about 0.8
/// against the one before.
const SCALE: [(usize, Skill); 11] = [
    (0, skill([0.5, 0.26, 0.12, 0.06], 0.0, 0.0, 160.0, 0.0)),
    (10, skill([0.7, 0.4, 0.22, 0.12], 0.0, 0.0, 90.0, 0.0)),
    (20, skill([0.84, 0.64, 0.47, 0.37], 0.0, 0.0, 50.0, 0.0)),
    (30, skill([0.93, 0.81, 0.66, 0.56], 0.0, 0.0, 23.0, 0.0)),
    (40, skill([0.98, 0.91, 0.78, 0.7], 0.3, 0.2, 9.0, 0.0)),
    (50, skill([1.0, 0.97, 0.91, 0.86], 1.7, 0.85, 5.6, 0.0)),
    (60, skill([1.0, 0.98, 0.945, 0.91], 2.4, 1.3, 4.9, 0.0)),
    (70, skill([1.0, 0.985, 0.955, 0.925], 3.8, 2.2, 4.5, 0.25)),
    (80, skill([1.0, 0.995, 0.975, 0.96], 5.0, 3.0, 4.0, 0.5)),
    (90, skill([1.0, 1.0, 0.995, 0.99], 9.0, 4.4, 3.0, 0.75)),
    (100, skill([1.0; 4], 16.0, 16.0, 2.0, 1.0)),
];

impl Skill {
    /// Returns `None` at full strength, which has no handicap.
    pub fn at(strength: Strength) -> Option<Skill> {
        if strength >= Strength::FULL {
            return None;
        }
        Some(Skill {
            notice_chance: array::from_fn(|kind| strength.interpolate(&SCALE, |skill| skill.notice_chance[kind])),
            attack_depth: strength.interpolate(&SCALE, |skill| skill.attack_depth),
            defence_depth: strength.interpolate(&SCALE, |skill| skill.defence_depth),
            noise: strength.interpolate(&SCALE, |skill| skill.noise),
            judgement: strength.interpolate(&SCALE, |skill| skill.judgement),
        })
    }

    pub fn choose(&self, board: &Board, budget: &Budget, workspace: &mut Workspace, random: &mut impl Rng) -> Cell {
        let visible = board.without_lines(self.overlooked_lines(board, random));
        let attack = limits_for_depth(self.attack_depth, random);
        let defence = limits_for_depth(self.defence_depth, random);
        let Workspace { threat_search, activations, .. } = workspace;
        budget.count_node();
        if let Some(cell) = threat_search.shortest_wins(&visible, attack, budget).iter().choose(random) {
            return cell;
        }

        let cells_to_block = visible.cells_to_block();
        let safe = if cells_to_block.is_empty() {
            tactics::defences(&visible, visible.empty_cells(), threat_search, defence)
        } else {
            cells_to_block
        };
        let choice = if safe.is_empty() {
            self.by_counting(&visible, visible.empty_cells(), random)
        } else if random.random::<f64>() < self.judgement_on(board.size()) {
            by_judgement(&visible, safe, activations, random)
        } else {
            // A threat only delays the other side's attack, so a player who sees attacks prefers a real defence.
            let preferred = if defence.threats > 0 { safe - visible.threat_cells() } else { safe };
            let moves = if preferred.is_empty() { safe } else { preferred };
            self.by_counting(&visible, moves, random)
        };
        choice.expect("an unfinished game has an empty cell")
    }

    fn judgement_on(&self, size: Size) -> f64 {
        match size {
            // The neural net was not trained on it, and counting is enough.
            Size::Three => 0.0,
            Size::Four => self.judgement,
            // Counting leads only to draws here, so whoever can see an attack also builds one.
            Size::Five => self.judgement.max(self.attack_depth / 4.0),
        }
    }

    fn by_counting(&self, board: &Board, moves: CellSet, random: &mut impl Rng) -> Option<Cell> {
        // On the smallest board the centre stands out so far that the usual noise would never outweigh it.
        let noise = if board.size() == Size::Three { 3.0 * self.noise } else { self.noise };
        let mut noisy_score = |cell| f64::from(heuristic::cell_score(board, cell)) + noise * random.random::<f64>();
        let scores = moves.iter().map(|cell| (cell, noisy_score(cell)));
        scores.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(cell, _)| cell)
    }

    fn overlooked_lines(&self, board: &Board, random: &mut impl Rng) -> LineSet {
        let [in_layer, pillar, stairs, cube_diagonal] = self.notice_chance;
        let chance = |line: &Line| match line.kind() {
            LineKind::Row | LineKind::LayerDiagonal => in_layer,
            LineKind::Pillar => pillar,
            LineKind::Stairs => stairs,
            LineKind::CubeDiagonal => cube_diagonal,
        };
        let lines = board.size().lines().iter().enumerate();
        lines.filter(|(_, line)| random.random::<f64>() >= chance(line)).map(|(index, _)| index).collect()
    }
}

/// Rounds a depth up or down at random. Its fraction is the chance of rounding up.
fn limits_for_depth(depth: f64, random: &mut impl Rng) -> ThreatLimits {
    let threats = (depth + random.random::<f64>()) as u32;
    ThreatLimits::within(threats, NODES_PER_SEARCH)
}

fn by_judgement(board: &Board, moves: CellSet, activations: &mut Activations, random: &mut impl Rng) -> Option<Cell> {
    let estimates = NeuralNet::embedded(board.size()).evaluate(board, moves, activations);
    let judged: Vec<(Cell, Chances)> = estimates
        .map(|(cell, estimate)| (cell, Belief::PRIOR.mean(estimate.chances_by_style(Mover::Engine))))
        .collect();
    let best = Best::of(judged.iter().map(|&(_, chances)| chances));
    let &(cell, _) = judged.choose_weighted(random, |&(_, chances)| best.weight(chances, BEST_PLAY)).ok()?;
    Some(cell)
}
