//! The best-first search's tree. Move orders that lead to one position share its node.

use std::collections::HashMap;
use std::ops::Range;

use ttt3d_core::rules::Cell;

use super::expansion::{DecisionPoint, Expansion, MAX_MOVES, Move, Relevance};
use crate::engine::belief::Belief;
use crate::engine::board::BoardKey;
use crate::engine::chances::{Chances, Mean};
use crate::engine::opponent::{self, ByStyle, Mover, Style};

/// Pulls distant results towards a draw, which prefers quick wins and slow losses.
const DISCOUNT: f32 = 0.998;
/// A settled move with such a chance is a win, however often it was discounted.
const CERTAIN: f32 = 0.8;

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
    step: Move,
    visits: u32,
    child: Subtree,
}

struct Node {
    key: BoardKey,
    mover: Mover,
    /// Its range of the tree's edges.
    edges: Range<usize>,
    others: ByStyle<Mean>,
}

/// A node, and the edge that was taken from it.
pub type Step = (usize, usize);

pub enum Selection {
    Leaf(BoardKey, Mover),
    /// This descent needed no expansion, or met only positions that other threads are expanding.
    Again,
    Finished,
}

pub struct RootMove {
    pub cell: Cell,
    /// Over the styles.
    pub chances: Chances,
    pub against_expert: Chances,
    /// None if the move is settled.
    pub visits: Option<u32>,
}

pub struct Tree {
    belief: Belief,
    nodes: Vec<Node>,
    edges: Vec<Branch>,
    by_key: HashMap<BoardKey, u32>,
}

impl Tree {
    /// What a position takes at most.
    pub const NODE_BYTES: usize =
        size_of::<Node>() + MAX_MOVES * size_of::<Branch>() + 2 * size_of::<(BoardKey, u32)>();

    pub(super) fn new(root: DecisionPoint, belief: Belief) -> Tree {
        let mut tree = Tree { belief, nodes: Vec::new(), edges: Vec::new(), by_key: HashMap::new() };
        tree.insert(root);
        tree
    }

    pub(super) fn root_moves(&self) -> Vec<RootMove> {
        let root_move = |edge: &Branch| RootMove {
            cell: edge.step.cell,
            chances: self.belief.mean(edge.step.chances),
            against_expert: edge.step.chances[Style::Expert as usize],
            visits: (edge.child != Subtree::Settled).then_some(edge.visits),
        };
        self.edges_of(0).iter().map(root_move).collect()
    }

    /// Descends to the position that is most worth adding, and leaves the way there in `path`.
    pub(super) fn select(&mut self, path: &mut Vec<Step>) -> Selection {
        path.clear();
        let mut node = 0;
        while !self.is_settled(node) {
            let Some(index) = self.most_urgent_edge(node) else { return Selection::Again };
            path.push((node, index));
            let (Node { key: (us, them), mover, .. }, edge) = (&self.nodes[node], &mut self.edges[index]);
            edge.visits += 1;
            if let Subtree::Node(child) = edge.child {
                node = child as usize;
                continue;
            }
            let key = (*them, us.with(edge.step.cell));
            let Some(&known) = self.by_key.get(&key) else {
                edge.child = Subtree::Pending;
                return Selection::Leaf(key, mover.other());
            };
            edge.child = Subtree::Node(known);
            break;
        }
        self.back_up(path);
        if path.is_empty() { Selection::Finished } else { Selection::Again }
    }

    pub(super) fn attach(&mut self, path: &[Step], expansion: Expansion) {
        let &(node, index) = path.last().expect("a leaf lies below the root");
        match expansion {
            Expansion::Open(choice) => self.edges[index].child = Subtree::Node(self.insert(choice)),
            Expansion::Settled { mover, chances } => {
                let (edge, is_own) = (&mut self.edges[index], mover == self.nodes[node].mover);
                (edge.child, edge.step.chances) = (Subtree::Settled, [for_earlier_mover(chances, is_own); 4]);
                if !is_own && chances == Chances::WON {
                    opponent::avoid_if_careful(&mut edge.step.probabilities);
                }
            }
        }
        self.back_up(path);
    }

    fn insert(&mut self, DecisionPoint { key, mover, moves, others }: DecisionPoint) -> u32 {
        *self.by_key.entry(key).or_insert_with(|| {
            let first = self.edges.len();
            self.edges.extend(moves.into_iter().map(|step| Branch { step, visits: 0, child: Subtree::Unexpanded }));
            self.nodes.push(Node { key, mover, edges: first..self.edges.len(), others });
            self.nodes.len() as u32 - 1
        })
    }

    fn back_up(&mut self, path: &[Step]) {
        for &(node, index) in path.iter().rev() {
            let Subtree::Node(child) = self.edges[index].child else { continue };
            let (child, is_own) = (child as usize, self.nodes[child as usize].mover == self.nodes[node].mover);
            self.edges[index].step.chances = self.chances(child).map(|it| for_earlier_mover(it, is_own));
            if self.is_settled(child) {
                self.edges[index].child = Subtree::Settled;
            }
        }
    }

    fn edges_of(&self, node: usize) -> &[Branch] {
        &self.edges[self.nodes[node].edges.clone()]
    }

    fn chances(&self, node: usize) -> ByStyle<Chances> {
        let Node { mover, others, .. } = self.nodes[node];
        Style::ALL.map(|style| {
            let moves = self.edges_of(node).iter().map(|edge| &edge.step);
            let moves = moves.map(|it| (it.probabilities[style as usize], it.chances[style as usize]));
            style.expected(mover, moves, others[style as usize])
        })
    }

    /// The opponent may miss a win, but the engine does not.
    fn is_settled(&self, node: usize) -> bool {
        let mut settled = self.edges_of(node).iter().filter(|edge| edge.child == Subtree::Settled);
        settled.clone().count() == self.edges_of(node).len()
            || self.nodes[node].mover == Mover::Engine
                && settled.any(|edge| edge.step.chances[Style::Expert as usize].win > CERTAIN)
    }

    /// Shares the visits out in proportion to the moves' relevance.
    fn most_urgent_edge(&self, node: usize) -> Option<usize> {
        let edges = self.edges_of(node);
        let relevance = Relevance::among(edges.iter().map(|edge| &edge.step), self.nodes[node].mover, self.belief);
        let open = self.nodes[node].edges.clone().zip(edges);
        let open = open.filter(|(_, edge)| !matches!(edge.child, Subtree::Pending | Subtree::Settled));
        let urgencies = open.map(|(index, edge)| (index, relevance.of(&edge.step) / (edge.visits as f32 + 1.0)));
        urgencies.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

fn for_earlier_mover(chances: Chances, is_same_mover: bool) -> Chances {
    let Chances { win, loss } = if is_same_mover { chances } else { chances.for_opponent() };
    Chances { win: DISCOUNT * win, loss: DISCOUNT * loss }
}
