//! The best-first search's tree. Move orders that lead to one position share its node.

use std::collections::HashMap;
use std::ops::Range;

use ttt3d_core::rules::Cell;

use super::expansion::{DecisionPoint, Expansion, MAX_MOVES, Move, Relevance};
use crate::engine::belief::Belief;
use crate::engine::board::BoardKey;
use crate::engine::chances::{Chances, Mean};
use crate::engine::opponent::{self, ByStyle, Mover, Style};

/// The discount pulls distant results towards a draw, so that quick wins and slow losses are preferred.
const DISCOUNT: f32 = 0.998;
/// A settled move with such a chance is a win, however often it was discounted.
const CERTAIN: f32 = 0.8;
const ROOT: usize = 0;

#[derive(Clone, Copy, PartialEq)]
enum Subtree {
    Unexpanded,
    /// A thread is expanding it.
    Pending,
    /// More search would not change its chances.
    Settled,
    Node(u32),
}

struct Branch {
    choice: Move,
    visits: u32,
    child: Subtree,
}

struct Node {
    key: BoardKey,
    mover: Mover,
    /// The indices of the node's branches in the tree.
    branches: Range<usize>,
    /// The mean chances of the moves that have no branch.
    others: ByStyle<Mean>,
}

/// The indices of a node, and of the branch that was taken from it.
#[derive(Clone, Copy)]
pub struct TreeStep {
    node: usize,
    branch: usize,
}

pub enum Selection {
    Leaf(BoardKey, Mover),
    /// This descent needed no expansion, or met only positions that other threads are expanding.
    Again,
    Finished,
}

pub struct RootMove {
    pub cell: Cell,
    /// The mean of the chances against each style, weighted by the belief.
    pub chances: Chances,
    pub against_expert: Chances,
    /// This is `None` if the move is settled.
    pub visits: Option<u32>,
}

pub struct Tree {
    belief: Belief,
    nodes: Vec<Node>,
    branches: Vec<Branch>,
    by_key: HashMap<BoardKey, u32>,
}

impl Tree {
    /// The most memory that one position takes.
    pub const NODE_BYTES: usize =
        size_of::<Node>() + MAX_MOVES * size_of::<Branch>() + 2 * size_of::<(BoardKey, u32)>();

    pub(super) fn new(root: DecisionPoint, belief: Belief) -> Tree {
        let mut tree = Tree { belief, nodes: Vec::new(), branches: Vec::new(), by_key: HashMap::new() };
        tree.insert(root);
        tree
    }

    pub(super) fn root_moves(&self) -> Vec<RootMove> {
        let root_move = |branch: &Branch| RootMove {
            cell: branch.choice.cell,
            chances: self.belief.mean(branch.choice.chances),
            against_expert: branch.choice.chances[Style::Expert as usize],
            visits: if branch.child == Subtree::Settled { None } else { Some(branch.visits) },
        };
        self.branches_of(ROOT).iter().map(root_move).collect()
    }

    /// Descends to the position that is most worth adding, and leaves the way there in `path`.
    pub(super) fn select(&mut self, path: &mut Vec<TreeStep>) -> Selection {
        path.clear();
        let mut node = ROOT;
        while !self.is_settled(node) {
            let Some(index) = self.most_urgent_branch(node) else { return Selection::Again };
            path.push(TreeStep { node, branch: index });
            let parent = &self.nodes[node];
            let branch = &mut self.branches[index];
            branch.visits += 1;
            if let Subtree::Node(child) = branch.child {
                node = child as usize;
                continue;
            }
            let key = parent.key.after(branch.choice.cell);
            let Some(&known) = self.by_key.get(&key) else {
                branch.child = Subtree::Pending;
                return Selection::Leaf(key, parent.mover.other());
            };
            branch.child = Subtree::Node(known);
            break;
        }
        self.back_up(path);
        if path.is_empty() { Selection::Finished } else { Selection::Again }
    }

    pub(super) fn attach(&mut self, path: &[TreeStep], expansion: Expansion) {
        let last = path.last().expect("a leaf lies below the root");
        match expansion {
            Expansion::Open(point) => {
                let child = self.insert(point);
                self.branches[last.branch].child = Subtree::Node(child);
            }
            Expansion::Settled { mover, chances } => {
                let is_same_mover = mover == self.nodes[last.node].mover;
                let branch = &mut self.branches[last.branch];
                branch.child = Subtree::Settled;
                branch.choice.chances = [for_earlier_mover(chances, is_same_mover); Style::ALL.len()];
                if !is_same_mover && chances == Chances::WON {
                    opponent::avoid_if_careful(&mut branch.choice.probabilities);
                }
            }
        }
        self.back_up(path);
    }

    /// Returns the index of the position's node, which is added unless the tree has it already.
    fn insert(&mut self, point: DecisionPoint) -> u32 {
        let DecisionPoint { key, mover, moves, others } = point;
        *self.by_key.entry(key).or_insert_with(|| {
            let first = self.branches.len();
            let branches = moves.into_iter().map(|choice| Branch { choice, visits: 0, child: Subtree::Unexpanded });
            self.branches.extend(branches);
            self.nodes.push(Node { key, mover, branches: first..self.branches.len(), others });
            self.nodes.len() as u32 - 1
        })
    }

    fn back_up(&mut self, path: &[TreeStep]) {
        for &TreeStep { node, branch } in path.iter().rev() {
            let Subtree::Node(child) = self.branches[branch].child else { continue };
            let child = child as usize;
            let is_same_mover = self.nodes[child].mover == self.nodes[node].mover;
            let chances = self.chances(child).map(|chances| for_earlier_mover(chances, is_same_mover));
            self.branches[branch].choice.chances = chances;
            if self.is_settled(child) {
                self.branches[branch].child = Subtree::Settled;
            }
        }
    }

    fn branches_of(&self, node: usize) -> &[Branch] {
        &self.branches[self.nodes[node].branches.clone()]
    }

    fn chances(&self, node: usize) -> ByStyle<Chances> {
        let Node { mover, others, .. } = self.nodes[node];
        Style::ALL.map(|style| {
            let index = style as usize;
            let moves = self.branches_of(node).iter().map(|branch| &branch.choice);
            let moves = moves.map(|choice| (choice.probabilities[index], choice.chances[index]));
            style.expected(mover, moves, others[index])
        })
    }

    fn is_settled(&self, node: usize) -> bool {
        let branches = self.branches_of(node);
        let is_settled = |branch: &Branch| branch.child == Subtree::Settled;
        if branches.iter().all(is_settled) {
            return true;
        }
        // The opponent may miss a win, but the engine does not.
        let wins = |branch: &Branch| is_settled(branch) && branch.choice.chances[Style::Expert as usize].win > CERTAIN;
        self.nodes[node].mover == Mover::Engine && branches.iter().any(wins)
    }

    /// Shares the visits out in proportion to the moves' relevance.
    fn most_urgent_branch(&self, node: usize) -> Option<usize> {
        let branches = self.branches_of(node);
        let moves = branches.iter().map(|branch| &branch.choice);
        let relevance = Relevance::among(moves, self.nodes[node].mover, self.belief);
        let urgency = |branch: &Branch| relevance.of(&branch.choice) / (branch.visits as f32 + 1.0);
        let indexed = self.nodes[node].branches.clone().zip(branches);
        let open = indexed.filter(|(_, branch)| !matches!(branch.child, Subtree::Pending | Subtree::Settled));
        let urgencies = open.map(|(index, branch)| (index, urgency(branch)));
        urgencies.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| index)
    }
}

fn for_earlier_mover(chances: Chances, is_same_mover: bool) -> Chances {
    let Chances { win, loss } = if is_same_mover { chances } else { chances.for_opponent() };
    Chances { win: DISCOUNT * win, loss: DISCOUNT * loss }
}
