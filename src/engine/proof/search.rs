//! One thread of the depth-first proof-number search.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::frame::Orientations;
use super::numbers::Numbers;
use super::table::{Entry, Key, Table};
use crate::engine::blockade;
use crate::engine::board::Board;
use crate::engine::budget::Budget;
use crate::engine::geometry::SLOTS;
use crate::engine::goal::Goal;
use crate::engine::network::{Cost, Network};
use crate::engine::numeric::exp2;
use crate::engine::tactics::{self, Finding};
use crate::engine::workspace::Workspace;
use crate::rules::{Cell, CellSet};

/// A child is searched until it looks so many times as costly as the next best. A wide margin
/// saves switching back and forth.
const PATIENCE: f32 = 2.0;
/// The network's costs are shrunk by this, in bits, so that finding out weighs more than guessing.
const TRUST: f32 = 0.8;
/// How much less attractive a child is while another thread is in it, if all must be searched.
const CROWDING: f32 = 1000.0;

/// The hash of the position that a thread is searching at each depth.
pub type Path = [AtomicU64; SLOTS];

/// What the threads of one search share.
pub struct Team<'a> {
    pub table: &'a Table,
    pub budget: &'a Budget,
    pub network: &'a Network,
    pub orientations: Option<&'a Orientations>,
    pub paths: Vec<Path>,
    pub is_done: AtomicBool,
}

struct Child {
    cell: Cell,
    key: Key,
    hash: u64,
    /// For the side that makes the move.
    numbers: Numbers,
}

pub struct Search<'a> {
    team: &'a Team<'a>,
    thread: usize,
    workspace: &'a mut Workspace,
    /// The children of every position on the current path.
    children: Vec<Child>,
    nodes: u32,
}

impl<'a> Search<'a> {
    pub fn new(team: &'a Team<'a>, thread: usize, workspace: &'a mut Workspace) -> Search<'a> {
        Search { team, thread, workspace, children: Vec::new(), nodes: 0 }
    }

    /// Searches until the position is settled, one of its numbers reaches its limit, or the budget ends.
    pub fn run(&mut self, board: &Board, goal: Goal, limits: Numbers, depth: usize) -> Entry {
        let key = Key::new(board.own.cells, board.foe.cells, goal);
        let nodes_before = self.nodes;
        self.nodes = self.nodes.wrapping_add(1);
        self.team.budget.count_node();

        let mut entry = self.team.table.get(&key).unwrap_or_else(|| self.first_look(board, goal));
        if entry.numbers.verdict().is_none() {
            let first_child = self.children.len();
            self.add_children(board, goal, entry.moves);
            entry.numbers = self.descend(board, goal, first_child, limits, depth);
            let is_proved = entry.numbers.verdict() == Some(true);
            let is_kept = |child: &Child| child.numbers.verdict() == is_proved.then_some(true);
            entry.moves = self.children.drain(first_child..).filter(is_kept).map(|child| child.cell).collect();
        }
        entry.work = entry.work.saturating_add(self.nodes.wrapping_sub(nodes_before));
        self.team.table.put(key, entry);
        entry
    }

    fn first_look(&mut self, board: &Board, goal: Goal) -> Entry {
        let entry = |numbers, moves| Entry { numbers, moves, work: 0 };
        match goal {
            Goal::Win if blockade::cannot_win(board) => return entry(Numbers::REFUTED, CellSet::default()),
            // The other side could not win even if it were to move, so any move holds.
            Goal::Hold if blockade::cannot_win(&board.passed()) => return entry(Numbers::PROVED, board.empty_cells()),
            _ => {}
        }
        match tactics::examine(board, &mut self.workspace.forcing) {
            Finding::Won(cell) => entry(Numbers::PROVED, cell.into()),
            Finding::Lost => entry(Numbers::REFUTED, CellSet::default()),
            Finding::Open(moves) => entry(Numbers::UNKNOWN, moves),
        }
    }

    /// A child starts with what the table knows of it, or else with the network's guess.
    fn add_children(&mut self, board: &Board, goal: Goal, moves: CellSet) {
        let (first, children) = (self.children.len(), &mut self.children);
        let mut add = |cell, own, foe| {
            let key = Key::new(own, foe, goal.of_opponent());
            children.push(Child { cell, key, hash: key.hash(), numbers: Numbers::UNKNOWN });
        };
        match self.team.orientations {
            Some(orientations) => orientations.after_each(board.own.cells, board.foe.cells, moves, &mut add),
            None => moves.iter().for_each(|cell| add(cell, board.foe.cells, board.own.cells.with(cell))),
        }

        let mut unknown = CellSet::default();
        for child in &mut self.children[first..] {
            match self.team.table.get(&child.key) {
                Some(entry) => child.numbers = entry.numbers.for_opponent(),
                None => unknown = unknown.with(child.cell),
            }
        }
        if moves.len() > 1 && !unknown.is_empty() {
            let estimates = self.team.network.assess(board, moves, &mut self.workspace.activations);
            for (child, (cell, estimate)) in self.children[first..].iter_mut().zip(estimates) {
                if unknown.has(cell) {
                    child.numbers = guess(estimate.cost(goal));
                }
            }
        }

        if self.team.orientations.is_some() {
            self.drop_symmetric_children(first);
        }
    }

    fn drop_symmetric_children(&mut self, first: usize) {
        let (mut kept, mut seen) = (first, [0u64; 16]);
        for index in first..self.children.len() {
            // Duplicates are rare, so a bit for each hash spares nearly all comparisons.
            let Child { key, hash, .. } = self.children[index];
            let (word, bit) = ((hash >> 60) as usize, 1 << (hash % 64));
            if seen[word] & bit == 0 || self.children[first..kept].iter().all(|child| child.key != key) {
                seen[word] |= bit;
                self.children.swap(kept, index);
                kept += 1;
            }
        }
        self.children.truncate(kept);
    }

    fn descend(&mut self, board: &Board, goal: Goal, first: usize, limits: Numbers, depth: usize) -> Numbers {
        let is_forced = self.children.len() == first + 1;
        let mut has_descended = false;
        loop {
            let children = &self.children[first..];
            let numbers = Numbers {
                to_prove: children.iter().map(|child| child.numbers.to_prove).fold(f32::INFINITY, f32::min),
                to_refute: children.iter().map(|child| child.numbers.to_refute).sum(),
            };
            // A forced move has no guess of its own, so it is always followed.
            let is_past_limits = (has_descended || !is_forced)
                && (numbers.to_prove >= limits.to_prove || numbers.to_refute >= limits.to_refute);
            if numbers.verdict().is_some()
                || is_past_limits
                || self.team.is_done.load(Relaxed)
                || self.team.budget.is_spent()
            {
                return numbers;
            }

            let (index, runner_up) = self.choose(children, numbers, depth);
            let Child { cell, key, hash, numbers: own } = children[index];
            let child_limits = Numbers {
                to_prove: limits.to_prove.min(runner_up * PATIENCE).max(own.to_prove * 1.01),
                to_refute: (limits.to_refute - (numbers.to_refute - own.to_refute)).max(own.to_refute * 1.01),
            };
            let next = match self.team.orientations {
                Some(_) => Board::new(board.size(), key.own, key.foe()),
                None => board.after(cell),
            };
            let path = &self.team.paths[self.thread][depth];
            path.store(hash, Relaxed);
            let entry = self.run(&next, goal.of_opponent(), child_limits.for_opponent(), depth + 1);
            path.store(0, Relaxed);
            self.children[first + index].numbers = entry.numbers.for_opponent();
            has_descended = true;
        }
    }

    /// The most promising child, and how promising the next one is.
    fn choose(&self, children: &[Child], numbers: Numbers, depth: usize) -> (usize, f32) {
        // Where every move will have to be refuted, threads share them out.
        let is_shared = self.team.paths.len() > 1 && numbers.to_refute < numbers.to_prove;
        let is_taken =
            |child: &Child| is_shared && self.team.paths.iter().any(|path| path[depth].load(Relaxed) == child.hash);
        let (mut best, mut least, mut runner_up) = (0, f32::INFINITY, f32::INFINITY);
        for (index, child) in children.iter().enumerate() {
            let cost = child.numbers.to_prove;
            let cost = if cost < runner_up && is_taken(child) { cost * CROWDING } else { cost };
            if cost < least {
                (best, least, runner_up) = (index, cost, least);
            } else {
                runner_up = runner_up.min(cost);
            }
        }
        (best, runner_up)
    }
}

fn guess(cost: Cost) -> Numbers {
    Numbers { to_prove: exp2(TRUST * cost.to_prove), to_refute: exp2(TRUST * cost.to_refute) }
}
