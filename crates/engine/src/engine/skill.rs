//! Every strength below the full one. They err as people do: they overlook lines, see only so
//! many threats ahead, and misjudge quiet moves. Like people, they keep in mind their own last move and their losses.

use std::array;

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, CellSet, Line, LineKind, Plane, Size};

use super::belief::Belief;
use super::board::Board;
use super::budget::Budget;
use super::chances::{Best, Chances};
use super::geometry::LineSet;
use super::neural::{Activations, NeuralNet};
use super::opponent::{BEST_PLAY, Mover};
use super::threat_search::{ThreatLimits, ThreatSearch};
use super::workspace::Workspace;
use super::{heuristic, tactics};

/// This keeps the longest search to a few milliseconds.
const NODES_PER_SEARCH: u32 = 2_000;
/// A player who finds forcing sequences of this length keeps threats in hand for them.
const SAVING_THREATS_FROM: u32 = 3;

/// How much of the chance to overlook a line is left for the line that the player has just made, by strength.
const FORGETFULNESS: [(usize, f64); 4] = [(0, 0.25), (10, 0.08), (50, 0.0), (100, 0.0)];
/// The chance to think of the watched planes on a turn, by strength.
const WATCHFULNESS: [(usize, f64); 4] = [(0, 0.0), (20, 0.0), (50, 1.0), (100, 1.0)];
/// How far a player looks for an attack that ends in a watched plane.
const IN_WATCHED_PLANE: ThreatLimits = ThreatLimits::within(8, NODES_PER_SEARCH);

/// What a player has in mind besides the pieces on the board.
#[derive(Default)]
pub struct Memory {
    pub own_last_move: Option<Cell>,
    /// The planes in which the player has lately been beaten twice.
    pub watched_planes: Vec<Plane>,
}

/// The handicaps of one strength. A fraction of a depth is the chance to look one threat further.
#[derive(Clone, Copy)]
struct Handicaps {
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

const fn row(notice_chance: [f64; 4], attack_depth: f64, defence_depth: f64, noise: f64, judgement: f64) -> Handicaps {
    Handicaps { notice_chance, attack_depth, defence_depth, noise, judgement }
}

/// The handicaps at every tenth point of strength. Those in between are interpolated. On 4×4×4, each row scores about 0.8
/// against the one before.
const SCALE: [(usize, Handicaps); 11] = [
    (0, row([0.38, 0.15, 0.07, 0.04], 0.0, 0.0, 200.0, 0.0)),
    (10, row([0.55, 0.26, 0.13, 0.07], 0.0, 0.0, 100.0, 0.0)),
    (20, row([0.83, 0.61, 0.43, 0.33], 0.0, 0.0, 48.0, 0.0)),
    (30, row([0.93, 0.81, 0.66, 0.56], 0.0, 0.0, 23.0, 0.0)),
    (40, row([0.98, 0.91, 0.78, 0.7], 0.3, 0.2, 9.0, 0.0)),
    (50, row([1.0, 0.97, 0.91, 0.86], 1.7, 0.85, 5.6, 0.0)),
    (60, row([1.0, 0.98, 0.945, 0.91], 2.4, 1.3, 4.9, 0.0)),
    (70, row([1.0, 0.985, 0.955, 0.925], 3.8, 2.2, 4.5, 0.25)),
    (80, row([1.0, 0.995, 0.975, 0.96], 5.0, 3.0, 4.0, 0.5)),
    (90, row([1.0, 1.0, 0.995, 0.99], 9.0, 4.4, 3.0, 0.75)),
    (100, row([1.0; 4], 16.0, 16.0, 2.0, 1.0)),
];

pub struct Skill {
    handicaps: Handicaps,
    forgetfulness: f64,
    watchfulness: f64,
}

impl Skill {
    /// Returns `None` at full strength, which has no handicap.
    pub fn at(strength: Strength) -> Option<Skill> {
        if strength >= Strength::FULL {
            return None;
        }
        let handicaps = Handicaps {
            notice_chance: array::from_fn(|kind| strength.interpolate(&SCALE, |row| row.notice_chance[kind])),
            attack_depth: strength.interpolate(&SCALE, |row| row.attack_depth),
            defence_depth: strength.interpolate(&SCALE, |row| row.defence_depth),
            noise: strength.interpolate(&SCALE, |row| row.noise),
            judgement: strength.interpolate(&SCALE, |row| row.judgement),
        };
        Some(Skill {
            handicaps,
            forgetfulness: strength.interpolate(&FORGETFULNESS, |&share| share),
            watchfulness: strength.interpolate(&WATCHFULNESS, |&chance| chance),
        })
    }

    pub fn choose(
        &self,
        board: &Board,
        memory: &Memory,
        budget: &Budget,
        workspace: &mut Workspace,
        random: &mut impl Rng,
    ) -> Cell {
        // A player who stops to judge the moves also looks at every line.
        let judges = random.random::<f64>() < self.judgement_on(board.size());
        let overlooked = if judges { LineSet::default() } else { self.overlooked_lines(board, memory, random) };
        let watched = self.watched_lines(board.size(), memory, random);
        let visible = board.without_lines(overlooked - watched);
        let attack = limits_for_depth(self.handicaps.attack_depth, random);
        let defence = limits_for_depth(self.handicaps.defence_depth, random);
        let Workspace { threat_search, activations, .. } = workspace;
        budget.count_node();
        if let Some(cell) = threat_search.shortest_wins(&visible, attack, budget).iter().choose(random) {
            return cell;
        }

        let cells_to_block = visible.cells_to_block();
        let safe = if cells_to_block.is_empty() {
            let safe = tactics::defences(&visible, visible.empty_cells(), threat_search, defence);
            guard_watched_lines(board, watched, safe, threat_search)
        } else {
            cells_to_block
        };
        let choice = if safe.is_empty() {
            self.by_counting(&visible, visible.empty_cells(), random)
        } else if judges {
            by_judgement(&visible, safe, activations, random)
        } else {
            // A threat only delays the other side's attack, and uses up a part of one's own. Better players know that.
            let sees_attack = safe != visible.empty_cells();
            let saves_threats = sees_attack || attack.threats >= SAVING_THREATS_FROM;
            let preferred = if saves_threats { safe - visible.threat_cells() } else { safe };
            let moves = if preferred.is_empty() { safe } else { preferred };
            self.by_counting(&visible, moves, random)
        };
        choice.expect("an unfinished game has an empty cell")
    }

    fn judgement_on(&self, size: Size) -> f64 {
        match size {
            // The neural net was not trained on it, and counting is enough.
            Size::Three => 0.0,
            Size::Four => self.handicaps.judgement,
            // Counting leads only to draws here, so whoever can see an attack also builds one.
            Size::Five => self.handicaps.judgement.max(self.handicaps.attack_depth / 4.0),
        }
    }

    fn by_counting(&self, board: &Board, moves: CellSet, random: &mut impl Rng) -> Option<Cell> {
        // On the smallest board the centre stands out so far that the usual noise would never outweigh it.
        let noise = if board.size() == Size::Three { 3.0 * self.handicaps.noise } else { self.handicaps.noise };
        let mut noisy_score = |cell| f64::from(heuristic::cell_score(board, cell)) + noise * random.random::<f64>();
        let scores = moves.iter().map(|cell| (cell, noisy_score(cell)));
        scores.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(cell, _)| cell)
    }

    fn watched_lines(&self, size: Size, memory: &Memory, random: &mut impl Rng) -> LineSet {
        if memory.watched_planes.is_empty() || random.random::<f64>() >= self.watchfulness {
            return LineSet::default();
        }
        let is_watched = |line: &Line| memory.watched_planes.iter().any(|plane| plane.cells.is_superset(line.cells));
        size.lines().iter().enumerate().filter(|(_, line)| is_watched(line)).map(|(index, _)| index).collect()
    }

    fn overlooked_lines(&self, board: &Board, memory: &Memory, random: &mut impl Rng) -> LineSet {
        let [in_layer, pillar, stairs, cube_diagonal] = self.handicaps.notice_chance;
        let chance = |line: &Line| match line.kind() {
            LineKind::Row | LineKind::LayerDiagonal => in_layer,
            LineKind::Pillar => pillar,
            LineKind::Stairs => stairs,
            LineKind::CubeDiagonal => cube_diagonal,
        };
        let lines = board.size().lines().iter().enumerate();
        let overlooked: LineSet =
            lines.filter(|(_, line)| random.random::<f64>() >= chance(line)).map(|(index, _)| index).collect();
        match memory.own_last_move {
            Some(cell) if random.random::<f64>() >= self.forgetfulness => {
                let just_made = board.us.missing(1) & board.geometry.through(cell);
                overlooked - just_made
            }
            _ => overlooked,
        }
    }
}

/// Keeps those of the moves that stop the attacks which end in a watched plane, if any does.
fn guard_watched_lines(board: &Board, watched: LineSet, moves: CellSet, threat_search: &mut ThreatSearch) -> CellSet {
    if watched.is_empty() {
        return moves;
    }
    let attack = threat_search.find(&board.after_null_move(), IN_WATCHED_PLANE);
    let ends_there = attack.is_some_and(|attack| board.empty_cells_on(watched).is_superset(attack.last_move_cells()));
    // Such an attack may begin anywhere. One that ends elsewhere may hide another that stays within the plane.
    let searched = if ends_there { *board } else { board.without_lines(board.geometry.all_lines - watched) };
    let defences = tactics::defences(&searched, moves, threat_search, IN_WATCHED_PLANE);
    if defences.is_empty() { moves } else { defences }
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
