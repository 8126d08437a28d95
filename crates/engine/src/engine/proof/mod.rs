//! Proves whether the side to move can reach a goal, by depth-first proof-number search (df-pn).

mod numbers;
mod search;
mod symmetry;
mod transposition;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;

pub use numbers::ProofNumbers;
use search::{ProofSearch, SharedState};
use symmetry::Canonicalizer;
use transposition::{PositionKey, TranspositionTable};
use ttt3d_core::rules::CellSet;

use super::board::Board;
use super::budget::Budget;
use super::goal::Goal;
use super::neural::NeuralNet;
use super::workspace::Workspace;

/// How far a proof has got.
#[derive(Clone, Copy, Debug)]
pub struct ProofStatus {
    pub numbers: ProofNumbers,
    /// Once the goal is proved, these moves reach it. Until then, they are the moves that still may.
    pub moves: CellSet,
}

/// Keeps its transposition table from one call to the next, so a proof can be resumed.
pub struct Prover {
    table: TranspositionTable,
    workspaces: Vec<Workspace>,
}

impl Prover {
    pub fn new(threads: usize, megabytes: usize) -> Prover {
        Prover {
            table: TranspositionTable::new(megabytes),
            workspaces: (0..threads.max(1)).map(|_| Workspace::new()).collect(),
        }
    }

    pub fn attempt(&mut self, board: &Board, goal: Goal, budget: &Budget) -> ProofStatus {
        let shared = SharedState {
            table: &self.table,
            budget,
            neural_net: NeuralNet::embedded(board.size()),
            canonicalizer: self.canonicalizer_for(board),
            paths: self.workspaces.iter().map(|_| std::array::from_fn(|_| AtomicU64::new(0))).collect(),
            is_done: AtomicBool::new(false),
        };
        let work = |thread, workspace: &mut Workspace| {
            let entry = ProofSearch::new(&shared, thread, workspace).run(board, goal, ProofNumbers::UNLIMITED, 0);
            shared.is_done.store(true, Ordering::Relaxed);
            ProofStatus { numbers: entry.numbers, moves: entry.moves }
        };
        let (main, others) = self.workspaces.split_first_mut().expect("there is at least one thread");
        thread::scope(|scope| {
            let mut helpers = Vec::new();
            for (thread, workspace) in (1..).zip(others) {
                helpers.push(scope.spawn(move || work(thread, workspace)));
            }
            let own_status = work(0, main);
            let mut statuses = helpers.into_iter().map(|helper| helper.join().expect("a search does not panic"));
            statuses.find(|status| status.numbers.solved().is_some()).unwrap_or(own_status)
        })
    }

    /// Lends a workspace to another search on the calling thread.
    pub fn workspace(&mut self) -> &mut Workspace {
        &mut self.workspaces[0]
    }

    /// Lends each thread's workspace to another search.
    pub fn workspaces(&mut self) -> &mut [Workspace] {
        &mut self.workspaces
    }

    /// A proof that was made in canonical orientation goes on in it, or its entries would not be found.
    fn canonicalizer_for(&self, board: &Board) -> Option<&'static Canonicalizer> {
        let canonicalizer = Canonicalizer::of(board.size())?;
        let is_canonical = board.may_be_symmetric() || self.has_canonical_entry(board);
        is_canonical.then_some(canonicalizer)
    }

    fn has_canonical_entry(&self, board: &Board) -> bool {
        let pieces = board.canonical_key();
        Goal::ALL.into_iter().any(|goal| self.table.get(&PositionKey::new(pieces, goal)).is_some())
    }
}
