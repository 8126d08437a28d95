//! Proves whether the side to move can reach a goal, by depth-first proof-number search.

mod frame;
mod numbers;
mod search;
mod table;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;

pub use numbers::Numbers;

use super::board::Board;
use super::budget::Budget;
use super::goal::Goal;
use super::network::Network;
use super::workspace::Workspace;
use crate::rules::CellSet;
use frame::Orientations;
use search::{Search, Team};
use table::Table;

/// With more pieces than this at the start, symmetric positions hardly ever meet.
const MOST_PIECES_FOR_SYMMETRY: usize = 8;

/// How far a proof has got.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub numbers: Numbers,
    /// Once the goal is proved, moves that reach it; until then, those that still may.
    pub moves: CellSet,
}

/// Keeps what it has learnt from one call to the next, so a proof can be made in instalments.
pub struct Prover {
    table: Table,
    workspaces: Vec<Workspace>,
}

impl Prover {
    pub fn new(threads: usize, megabytes: usize) -> Prover {
        Prover { table: Table::new(megabytes), workspaces: (0..threads.max(1)).map(|_| Workspace::new()).collect() }
    }

    pub fn attempt(&mut self, board: &Board, goal: Goal, budget: &Budget) -> Attempt {
        let team = Team {
            table: &self.table,
            budget,
            network: Network::embedded(board.size()),
            orientations: Orientations::of(board.size()).filter(|_| board.piece_count() <= MOST_PIECES_FOR_SYMMETRY),
            paths: self.workspaces.iter().map(|_| std::array::from_fn(|_| AtomicU64::new(0))).collect(),
            is_done: AtomicBool::new(false),
        };
        let work = |thread, workspace: &mut Workspace| {
            let entry = Search::new(&team, thread, workspace).run(board, goal, Numbers::UNLIMITED, 0);
            team.is_done.store(true, Ordering::Relaxed);
            Attempt { numbers: entry.numbers, moves: entry.moves }
        };
        let (own, others) = self.workspaces.split_first_mut().expect("there is at least one thread");
        thread::scope(|scope| {
            let helpers: Vec<_> =
                (1..).zip(others).map(|(thread, workspace)| scope.spawn(move || work(thread, workspace))).collect();
            let attempt = work(0, own);
            let mut helped = helpers.into_iter().map(|helper| helper.join().expect("a search does not panic"));
            helped.find(|attempt| attempt.numbers.verdict().is_some()).unwrap_or(attempt)
        })
    }
}
