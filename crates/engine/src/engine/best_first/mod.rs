//! Ranks the moves where nothing can be proved, or where all of them lose.
//!
//! It grows a tree best first, with the neural net's chances at the leaves. Every position has its
//! chances against each style of opponent, and the visits go where the likely styles would play.

mod expansion;
mod tree;

use std::sync::{Mutex, PoisonError};
use std::thread;

use expansion::{DecisionPoint, Expansion};
use tree::Selection;
pub use tree::{RootMove, Tree};
use ttt3d_core::rules::{CellSet, Size};

use super::belief::Belief;
use super::board::Board;
use super::budget::Budget;
use super::opponent::Mover;
use super::workspace::Workspace;

/// Searches with a thread for each workspace.
pub fn search(
    board: &Board,
    moves: CellSet,
    belief: Belief,
    workspaces: &mut [Workspace],
    budget: &Budget,
) -> Vec<RootMove> {
    let (main, others) = workspaces.split_first_mut().expect("there is at least one thread");
    let tree = Mutex::new(Tree::new(DecisionPoint::among(board, moves, Mover::Engine, main), belief));
    let work = |workspace: &mut Workspace| grow(&tree, board.size(), belief, workspace, budget);
    if moves.len() > 1 {
        thread::scope(|scope| {
            for workspace in others {
                scope.spawn(|| work(workspace));
            }
            work(main);
        });
    }
    tree.into_inner().unwrap_or_else(PoisonError::into_inner).root_moves()
}

/// Adds positions to the tree until its root is settled or the budget is spent. Each thread runs this.
fn grow(tree: &Mutex<Tree>, size: Size, belief: Belief, workspace: &mut Workspace, budget: &Budget) {
    let mut path = Vec::new();
    let mut expanded = None;
    loop {
        let mut tree = tree.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(expansion) = expanded.take() {
            tree.attach(&path, expansion);
        }
        let selection = if budget.is_exhausted() { Selection::Finished } else { tree.select(&mut path) };
        // Expanding takes most of the time, and needs no lock.
        drop(tree);
        match selection {
            Selection::Leaf(key, mover) => {
                budget.count_node();
                expanded = Some(Expansion::of(Board::from_key(size, key), mover, belief, workspace));
            }
            Selection::Again => {}
            Selection::Finished => break,
        }
    }
}
