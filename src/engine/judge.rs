//! Ranks the moves where nothing can be proved, or where all of them lose.
//!
//! It grows a tree best first, with the network's scores at the leaves. The engine is taken to
//! pick its best move, and the opponent to play partly by instinct. So the best move is the one
//! that leaves a person the most ways to go wrong.

use std::ops::Range;

use super::board::Board;
use super::budget::Budget;
use super::instinct::Habits;
use super::network::{Mover, Network};
use super::tactics::{self, Finding};
use super::workspace::Workspace;
use super::{blockade, instinct};
use crate::rules::{Cell, CellSet};

/// Bounds the tree's memory, together with `MOST_MOVES`.
pub const MOST_NODES: u64 = 60_000;
/// Below the root, only so many moves of a position are kept.
const MOST_MOVES: usize = 24;
/// Pulls distant results towards a draw, which prefers quick wins and slow losses.
const DECAY: f32 = 0.997;

/// The score that a move is credited with for not having been looked at yet.
const CURIOSITY: f32 = 0.1;

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Unexplored,
    /// The tactics know the result.
    Settled,
    Node(u32),
}

struct Move {
    cell: Cell,
    /// For the side that makes it.
    score: f32,
    likelihood: f32,
    visits: u32,
    target: Target,
}

struct Node {
    /// Its stretch of the tree's moves.
    moves: Range<usize>,
    mover: Mover,
    blunder: f32,
}

pub struct Judge<'a> {
    workspace: &'a mut Workspace,
    nodes: Vec<Node>,
    moves: Vec<Move>,
}

impl<'a> Judge<'a> {
    pub fn new(workspace: &'a mut Workspace) -> Judge<'a> {
        Judge { workspace, nodes: Vec::new(), moves: Vec::new() }
    }

    /// Each of the moves with its score, less a margin for how little it was looked at.
    pub fn rank(mut self, board: &Board, moves: CellSet, budget: &Budget) -> Vec<(Cell, f32)> {
        let root = self.add_node(board, moves, Mover::Engine, usize::MAX);
        while moves.len() > 1 && !budget.is_spent() {
            budget.count_node();
            self.explore(root, board);
        }
        let doubt = |it: &Move| {
            if it.target == Target::Settled { 0.0 } else { CURIOSITY / (it.visits as f32 + 1.0).sqrt() }
        };
        self.moves_of(root).iter().map(|it| (it.cell, it.score * (1.0 - doubt(it)))).collect()
    }

    fn moves_of(&self, node: u32) -> &[Move] {
        &self.moves[self.nodes[node as usize].moves.clone()]
    }

    fn add_node(&mut self, board: &Board, moves: CellSet, mover: Mover, most: usize) -> u32 {
        let first = self.moves.len();
        let estimates = Network::embedded(board.size()).assess(board, moves, &mut self.workspace.activations);
        let habits = (mover == Mover::Opponent).then(|| Habits::of(board, moves));
        self.moves.extend(estimates.enumerate().map(|(index, (cell, estimate))| Move {
            cell,
            score: estimate.score(mover),
            likelihood: habits.as_ref().map_or(0.0, |habits| habits.likelihoods[index]),
            visits: 0,
            target: Target::Unexplored,
        }));
        if moves.len() > most {
            let interest = |it: &Move| it.score + 20.0 * it.likelihood;
            self.moves[first..].sort_by(|a, b| interest(b).total_cmp(&interest(a)));
            self.moves.truncate(first + most);
        }
        let blunder = habits.map_or(0.0, |habits| habits.blunder);
        self.nodes.push(Node { moves: first..self.moves.len(), mover, blunder });
        self.nodes.len() as u32 - 1
    }

    /// Adds one position below a node, and returns the node's new score for the side to move.
    fn explore(&mut self, node: u32, board: &Board) -> f32 {
        let Node { ref moves, mover, .. } = self.nodes[node as usize];
        let index = moves.start + self.choose(node);
        let (next, target) = (board.after(self.moves[index].cell), self.moves[index].target);
        let outcome = match target {
            Target::Settled => None,
            Target::Node(child) => Some((target, self.explore(child, &next))),
            Target::Unexplored => Some(self.discover(&next, mover.other())),
        };
        let chosen = &mut self.moves[index];
        chosen.visits += 1;
        if let Some((target, reply_score)) = outcome {
            (chosen.target, chosen.score) = (target, 0.5 + DECAY * (0.5 - reply_score));
            if target == Target::Settled && reply_score == 1.0 {
                // Most of the time, a move that loses by force is seen for what it is.
                chosen.likelihood *= 0.1;
            }
        }
        self.score(node)
    }

    fn discover(&mut self, board: &Board, mover: Mover) -> (Target, f32) {
        if blockade::cannot_win(board) && blockade::cannot_win(&board.passed()) {
            return (Target::Settled, 0.5);
        }
        match tactics::examine(board, &mut self.workspace.forcing) {
            Finding::Won(_) => (Target::Settled, 1.0),
            Finding::Lost => (Target::Settled, 0.0),
            Finding::Open(moves) => {
                let node = self.add_node(board, moves, mover, MOST_MOVES);
                // The network was not trained on forced moves, so they are played through.
                (Target::Node(node), if moves.len() == 1 { self.explore(node, board) } else { self.score(node) })
            }
        }
    }

    fn score(&self, node: u32) -> f32 {
        let (Node { mover, blunder, .. }, moves) = (&self.nodes[node as usize], self.moves_of(node).iter());
        match mover {
            Mover::Engine => moves.map(|it| it.score).fold(0.0, f32::max),
            Mover::Opponent => instinct::expected_score(moves.map(|it| (it.likelihood, it.score)), *blunder),
        }
    }

    /// Visits go where the score comes from: to the best moves, and to the opponent's likely ones.
    fn choose(&self, node: u32) -> usize {
        let moves = self.moves_of(node);
        let visits: u32 = moves.iter().map(|it| it.visits).sum();
        let by_instinct = self.nodes[node as usize].mover == Mover::Opponent && visits % 4 != 3;
        let curiosity = CURIOSITY * (visits as f32 + 1.0).sqrt().sqrt();
        let urge = |it: &Move| match (by_instinct, it.target) {
            (true, Target::Settled) => 0.0,
            (true, _) => it.likelihood / (it.visits as f32 + 1.0),
            (false, Target::Settled) => it.score,
            (false, _) => it.score + curiosity / (it.visits as f32 + 1.0).sqrt(),
        };
        let urges = moves.iter().map(urge).enumerate();
        urges.max_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(0, |(index, _)| index)
    }
}
