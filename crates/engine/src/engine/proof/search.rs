//! One thread of the depth-first proof-number search.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use ttt3d_core::rules::{Cell, CellSet};

use super::numbers::ProofNumbers;
use super::symmetry::Canonicalizer;
use super::transposition::{PositionKey, ProofEntry, TranspositionTable};
use crate::engine::board::Board;
use crate::engine::budget::Budget;
use crate::engine::draw_detection;
use crate::engine::geometry::SLOTS;
use crate::engine::goal::Goal;
use crate::engine::neural::{NeuralNet, ProofCost};
use crate::engine::numeric::exp2;
use crate::engine::tactics::{self, TacticalResult};
use crate::engine::workspace::Workspace;

/// A child is searched until it looks so many times as costly as the next best. This is the 1 + ε
/// trick: a wide margin saves switching back and forth.
const THRESHOLD_FACTOR: f32 = 2.0;
/// A child's thresholds are at least so many times its own numbers, so that a visit always does some work.
const MIN_THRESHOLD_GROWTH: f32 = 1.01;
/// The neural net's costs, which are in bits, are multiplied by this, so that search results weigh more than estimates.
const ESTIMATE_WEIGHT: f32 = 0.65;
/// How much less attractive a child is while another thread is in it, if all must be searched: a virtual loss.
const BUSY_CHILD_PENALTY: f32 = 1000.0;

/// The hash of the position that a thread is searching at each depth.
pub type Path = [AtomicU64; SLOTS];

/// What the threads of one search share.
pub struct SharedState<'a> {
    pub table: &'a TranspositionTable,
    pub budget: &'a Budget,
    pub neural_net: &'a NeuralNet,
    pub canonicalizer: Option<&'a Canonicalizer>,
    pub paths: Vec<Path>,
    pub is_done: AtomicBool,
}

struct ProofChild {
    cell: Cell,
    key: PositionKey,
    hash: u64,
    /// The numbers are those of the side that makes the move.
    numbers: ProofNumbers,
}

pub struct ProofSearch<'a> {
    shared: &'a SharedState<'a>,
    thread: usize,
    workspace: &'a mut Workspace,
    /// The children of every position on the current path.
    children: Vec<ProofChild>,
    nodes: u32,
}

impl<'a> ProofSearch<'a> {
    pub fn new(shared: &'a SharedState<'a>, thread: usize, workspace: &'a mut Workspace) -> ProofSearch<'a> {
        ProofSearch { shared, thread, workspace, children: Vec::new(), nodes: 0 }
    }

    /// Searches until the position is settled, one of its numbers reaches its threshold, or the budget ends.
    pub fn run(&mut self, board: &Board, goal: Goal, thresholds: ProofNumbers, depth: usize) -> ProofEntry {
        let key = PositionKey::new(board.key(), goal);
        let nodes_before = self.nodes;
        self.nodes = self.nodes.wrapping_add(1);
        self.shared.budget.count_node();

        let mut entry = self.shared.table.get(&key).unwrap_or_else(|| self.evaluate_leaf(board, goal));
        if entry.numbers.solved().is_none() {
            let first_child = self.children.len();
            self.add_children(board, goal, entry.moves);
            entry.numbers = self.search_children(board, goal, first_child, thresholds, depth);
            let is_proved = entry.numbers.solved() == Some(true);
            // A proved position keeps the moves that prove it, and any other keeps the undecided moves.
            let kept = if is_proved { Some(true) } else { None };
            let is_kept = |child: &ProofChild| child.numbers.solved() == kept;
            entry.moves = self.children.drain(first_child..).filter(is_kept).map(|child| child.cell).collect();
        }
        entry.work = entry.work.saturating_add(self.nodes.wrapping_sub(nodes_before));
        self.shared.table.put(key, entry);
        entry
    }

    fn evaluate_leaf(&mut self, board: &Board, goal: Goal) -> ProofEntry {
        let entry = |numbers, moves| ProofEntry { numbers, moves, work: 0 };
        match goal {
            Goal::Win => {
                if self.workspace.blocking_search.cannot_win(board) {
                    return entry(ProofNumbers::DISPROVED, CellSet::default());
                }
            }
            Goal::AtLeastDraw => {
                // If the other side could not win even if it were to move, any move holds.
                if draw_detection::cannot_win(&board.after_null_move()) {
                    return entry(ProofNumbers::PROVED, board.empty_cells());
                }
                if let Some(cell) = self.workspace.blocking_search.find_block(board) {
                    return entry(ProofNumbers::PROVED, cell.into());
                }
            }
        }
        match tactics::classify(board, &mut self.workspace.threat_search) {
            TacticalResult::Won(cell) => entry(ProofNumbers::PROVED, cell.into()),
            TacticalResult::Lost => entry(ProofNumbers::DISPROVED, CellSet::default()),
            TacticalResult::Open(moves) => entry(ProofNumbers::UNKNOWN, moves),
        }
    }

    /// A child starts with what the table knows of it, or else with the neural net's estimate.
    fn add_children(&mut self, board: &Board, goal: Goal, moves: CellSet) {
        let first = self.children.len();
        let mut add = |cell, pieces| {
            let key = PositionKey::new(pieces, goal.of_opponent());
            self.children.push(ProofChild { cell, key, hash: key.hash(), numbers: ProofNumbers::UNKNOWN });
        };
        match self.shared.canonicalizer {
            Some(canonicalizer) => canonicalizer.for_each_child(board.key(), moves, &mut add),
            None => {
                for cell in moves.iter() {
                    add(cell, board.key().after(cell));
                }
            }
        }

        let mut unknown = CellSet::default();
        for child in &mut self.children[first..] {
            match self.shared.table.get(&child.key) {
                Some(entry) => child.numbers = entry.numbers.for_opponent(),
                None => unknown = unknown.with(child.cell),
            }
        }
        if moves.len() > 1 && !unknown.is_empty() {
            let estimates = self.shared.neural_net.evaluate(board, moves, &mut self.workspace.activations);
            for (child, (cell, estimate)) in self.children[first..].iter_mut().zip(estimates) {
                if unknown.contains(cell) {
                    child.numbers = initial_numbers(estimate.cost(goal));
                }
            }
        }

        if self.shared.canonicalizer.is_some() {
            self.drop_symmetric_children(first);
        }
    }

    fn drop_symmetric_children(&mut self, first: usize) {
        let mut kept = first;
        // Duplicates are rare, so a bit for each hash spares nearly all comparisons.
        let mut seen = [0u64; 16];
        for index in first..self.children.len() {
            let ProofChild { key, hash, .. } = self.children[index];
            let word = (hash >> 60) as usize;
            let bit = 1 << (hash % 64);
            let is_new = seen[word] & bit == 0 || self.children[first..kept].iter().all(|child| child.key != key);
            if is_new {
                seen[word] |= bit;
                self.children.swap(kept, index);
                kept += 1;
            }
        }
        self.children.truncate(kept);
    }

    /// Searches the children from index `first` on, and returns the numbers that they give their parent.
    fn search_children(
        &mut self,
        board: &Board,
        goal: Goal,
        first: usize,
        thresholds: ProofNumbers,
        depth: usize,
    ) -> ProofNumbers {
        let is_forced = self.children.len() == first + 1;
        let mut has_descended = false;
        loop {
            let children = &self.children[first..];
            let numbers = ProofNumbers {
                proof: children.iter().map(|child| child.numbers.proof).fold(f32::INFINITY, f32::min),
                disproof: children.iter().map(|child| child.numbers.disproof).sum(),
            };
            let is_past_thresholds = numbers.proof >= thresholds.proof || numbers.disproof >= thresholds.disproof;
            // A forced move has no estimate of its own, so it is always followed.
            let must_descend = is_forced && !has_descended;
            if numbers.solved().is_some()
                || (is_past_thresholds && !must_descend)
                || self.shared.is_done.load(Relaxed)
                || self.shared.budget.is_exhausted()
            {
                return numbers;
            }

            let (index, second_best) = self.select_child(children, numbers, depth);
            let ProofChild { cell, key, hash, numbers: chosen } = children[index];
            let proof_threshold = thresholds.proof.min(second_best * THRESHOLD_FACTOR);
            let siblings_disproof = numbers.disproof - chosen.disproof;
            let child_thresholds = ProofNumbers {
                proof: proof_threshold.max(chosen.proof * MIN_THRESHOLD_GROWTH),
                disproof: (thresholds.disproof - siblings_disproof).max(chosen.disproof * MIN_THRESHOLD_GROWTH),
            };
            let next = match self.shared.canonicalizer {
                Some(_) => Board::from_key(board.size(), key.pieces()),
                None => board.after(cell),
            };
            let path = &self.shared.paths[self.thread][depth];
            path.store(hash, Relaxed);
            let entry = self.run(&next, goal.of_opponent(), child_thresholds.for_opponent(), depth + 1);
            path.store(0, Relaxed);
            self.children[first + index].numbers = entry.numbers.for_opponent();
            has_descended = true;
        }
    }

    /// Returns the index of the child that looks cheapest to prove, and the cost of the next cheapest.
    fn select_child(&self, children: &[ProofChild], numbers: ProofNumbers, depth: usize) -> (usize, f32) {
        // Where every move will have to be disproved, threads share them out.
        let is_shared = self.shared.paths.len() > 1 && numbers.disproof < numbers.proof;
        let is_busy = |child: &ProofChild| {
            is_shared && self.shared.paths.iter().any(|path| path[depth].load(Relaxed) == child.hash)
        };
        let mut best = 0;
        let mut least = f32::INFINITY;
        let mut second_best = f32::INFINITY;
        for (index, child) in children.iter().enumerate() {
            let mut cost = child.numbers.proof;
            if cost < second_best && is_busy(child) {
                cost *= BUSY_CHILD_PENALTY;
            }
            if cost < least {
                second_best = least;
                least = cost;
                best = index;
            } else {
                second_best = second_best.min(cost);
            }
        }
        (best, second_best)
    }
}

fn initial_numbers(cost: ProofCost) -> ProofNumbers {
    ProofNumbers { proof: exp2(ESTIMATE_WEIGHT * cost.proof), disproof: exp2(ESTIMATE_WEIGHT * cost.disproof) }
}
