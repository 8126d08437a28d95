//! Ranks the moves where nothing can be proved, or where all of them lose.
//!
//! It grows a tree best first, with the neural net's scores at the leaves. The engine is taken to
//! pick its best move, and the opponent to play partly by the heuristic. So the best move is the one
//! that leaves a person the most ways to go wrong.

use std::ops::Range;

use super::board::Board;
use super::budget::Budget;
use super::heuristic::OpponentModel;
use super::neural::{Mover, NeuralNet};
use super::tactics::{self, TacticalResult};
use super::workspace::Workspace;
use super::{draw_detection, heuristic};
use crate::rules::{Cell, CellSet};

/// Bounds the tree's memory, together with `MAX_MOVES`.
pub const MAX_NODES: u64 = 60_000;
/// Below the root, only so many moves of a position are kept.
const MAX_MOVES: usize = 24;
/// Pulls distant results towards a draw, which prefers quick wins and slow losses.
const DISCOUNT: f32 = 0.997;

/// The exploration bonus of an unvisited move. It shrinks with the visits.
const EXPLORATION: f32 = 0.1;

#[derive(Clone, Copy, PartialEq)]
enum Child {
    Unexpanded,
    /// The tactics know the result.
    Terminal,
    Node(u32),
}

struct Edge {
    cell: Cell,
    /// For the side that makes it.
    score: f32,
    probability: f32,
    visits: u32,
    child: Child,
}

struct Node {
    /// Its range of the tree's edges.
    edges: Range<usize>,
    mover: Mover,
    blunder_probability: f32,
}

pub struct BestFirstSearch<'a> {
    workspace: &'a mut Workspace,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

impl<'a> BestFirstSearch<'a> {
    pub fn new(workspace: &'a mut Workspace) -> BestFirstSearch<'a> {
        BestFirstSearch { workspace, nodes: Vec::new(), edges: Vec::new() }
    }

    /// Each of the moves with its score, less a margin that shrinks with its visits.
    pub fn rank(mut self, board: &Board, moves: CellSet, budget: &Budget) -> Vec<(Cell, f32)> {
        let root = self.add_node(board, moves, Mover::Engine, usize::MAX);
        while moves.len() > 1 && !budget.is_exhausted() {
            budget.count_node();
            self.visit(root, board);
        }
        let uncertainty = |it: &Edge| {
            if it.child == Child::Terminal { 0.0 } else { EXPLORATION / (it.visits as f32 + 1.0).sqrt() }
        };
        self.edges_of(root).iter().map(|it| (it.cell, it.score * (1.0 - uncertainty(it)))).collect()
    }

    fn edges_of(&self, node: u32) -> &[Edge] {
        &self.edges[self.nodes[node as usize].edges.clone()]
    }

    fn add_node(&mut self, board: &Board, moves: CellSet, mover: Mover, max_moves: usize) -> u32 {
        let first = self.edges.len();
        let estimates = NeuralNet::embedded(board.size()).evaluate(board, moves, &mut self.workspace.activations);
        let opponent_model = (mover == Mover::Opponent).then(|| OpponentModel::of(board, moves));
        self.edges.extend(estimates.enumerate().map(|(index, (cell, estimate))| Edge {
            cell,
            score: estimate.score(mover),
            probability: opponent_model.as_ref().map_or(0.0, |model| model.probabilities[index]),
            visits: 0,
            child: Child::Unexpanded,
        }));
        if moves.len() > max_moves {
            let priority = |it: &Edge| it.score + 20.0 * it.probability;
            self.edges[first..].sort_by(|a, b| priority(b).total_cmp(&priority(a)));
            self.edges.truncate(first + max_moves);
        }
        let blunder_probability = opponent_model.map_or(0.0, |model| model.blunder_probability);
        self.nodes.push(Node { edges: first..self.edges.len(), mover, blunder_probability });
        self.nodes.len() as u32 - 1
    }

    /// Adds one position below a node, and returns the node's new score for the side to move.
    fn visit(&mut self, node: u32, board: &Board) -> f32 {
        let Node { ref edges, mover, .. } = self.nodes[node as usize];
        let index = edges.start + self.select(node);
        let (next, child) = (board.after(self.edges[index].cell), self.edges[index].child);
        let outcome = match child {
            Child::Terminal => None,
            Child::Node(next_node) => Some((child, self.visit(next_node, &next))),
            Child::Unexpanded => Some(self.expand(&next, mover.other())),
        };
        let chosen = &mut self.edges[index];
        chosen.visits += 1;
        if let Some((child, reply_score)) = outcome {
            (chosen.child, chosen.score) = (child, 0.5 + DISCOUNT * (0.5 - reply_score));
            if child == Child::Terminal && reply_score == 1.0 {
                // Most of the time, a move that loses by force is recognised and avoided.
                chosen.probability *= 0.1;
            }
        }
        self.score(node)
    }

    fn expand(&mut self, board: &Board, mover: Mover) -> (Child, f32) {
        if draw_detection::cannot_win(board) && draw_detection::cannot_win(&board.after_null_move()) {
            return (Child::Terminal, 0.5);
        }
        match tactics::classify(board, &mut self.workspace.threat_search) {
            TacticalResult::Won(_) => (Child::Terminal, 1.0),
            TacticalResult::Lost => (Child::Terminal, 0.0),
            TacticalResult::Open(moves) => {
                let node = self.add_node(board, moves, mover, MAX_MOVES);
                // The neural net was not trained on forced moves, so they are played through.
                (Child::Node(node), if moves.len() == 1 { self.visit(node, board) } else { self.score(node) })
            }
        }
    }

    fn score(&self, node: u32) -> f32 {
        let (Node { mover, blunder_probability, .. }, edges) = (&self.nodes[node as usize], self.edges_of(node).iter());
        match mover {
            Mover::Engine => edges.map(|it| it.score).fold(0.0, f32::max),
            Mover::Opponent => {
                heuristic::expected_score(edges.map(|it| (it.probability, it.score)), *blunder_probability)
            }
        }
    }

    /// Visits go where the score comes from: to the best moves, and to the opponent's likely ones.
    fn select(&self, node: u32) -> usize {
        let edges = self.edges_of(node);
        let visits: u32 = edges.iter().map(|it| it.visits).sum();
        let by_probability = self.nodes[node as usize].mover == Mover::Opponent && visits % 4 != 3;
        let exploration = EXPLORATION * (visits as f32 + 1.0).sqrt().sqrt();
        let priority = |it: &Edge| match (by_probability, it.child) {
            (true, Child::Terminal) => 0.0,
            (true, _) => it.probability / (it.visits as f32 + 1.0),
            (false, Child::Terminal) => it.score,
            (false, _) => it.score + exploration / (it.visits as f32 + 1.0).sqrt(),
        };
        let priorities = edges.iter().map(priority).enumerate();
        priorities.max_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(0, |(index, _)| index)
    }
}
