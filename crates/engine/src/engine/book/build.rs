//! Computes a book with the prover.

use std::collections::{HashSet, VecDeque};

use ttt3d_core::rules::Cell;

use super::Book;
use crate::engine::board::Board;
use crate::engine::budget::{Budget, Limits, Stop};
use crate::engine::goal::Goal;
use crate::engine::proof::Prover;
use crate::engine::threat_search::{ThreatLimits, ThreatSearch};
use crate::engine::{ProofProgress, Resources, tactics};

/// The book ends where a threat search within these limits wins. It is far below [`ThreatLimits::DEEP`], so that a game
/// finds the same win in any orientation.
const LEAF_LIMITS: ThreatLimits = ThreatLimits::within(14, 3_000);
/// Progress is reported after so many nodes at the latest.
const NODES_PER_REPORT: u64 = 100_000;

#[derive(Debug, PartialEq, Eq)]
pub enum BuildError<E> {
    OutOfTime,
    /// Only a given first move or a book that was there before can lead to this.
    NoWin,
    Callback(E),
}

/// Adds to a book until it answers every defence. `first_move` is taken on trust if the book has none.
pub fn build<E>(
    book: &mut Book,
    first_move: Option<Cell>,
    resources: Resources,
    limits: Limits,
    mut report: impl FnMut(ProofProgress) -> Result<(), E>,
) -> Result<(), BuildError<E>> {
    let budget = Budget::new(limits, &Stop::default());
    let mut prover = Prover::new(resources.threads, resources.hash_megabytes);
    let mut threat_search = ThreatSearch::new();
    let mut queue = VecDeque::from([Board::empty(book.size)]);
    let mut seen = HashSet::new();
    let mut positions_done = 0;

    while let Some(board) = queue.pop_front() {
        let positions_known = positions_done + 1 + queue.len();
        let mut report = |new_line: Option<&str>| {
            report(ProofProgress { positions_done, positions_known, nodes: budget.nodes(), new_line })
                .map_err(BuildError::Callback)
        };
        let known_move = board.cells_to_block().first().or_else(|| book.moves(&board).first().copied());
        let cell = match known_move {
            Some(cell) => cell,
            None => {
                let cell = match first_move {
                    Some(cell) if board.piece_count() == 0 => cell,
                    _ => winning_move(&board, &mut prover, &budget, || report(None))?,
                };
                report(Some(&book.add(&board, cell)))?;
                cell
            }
        };
        positions_done += 1;

        let defender = board.after(cell);
        if !defender.winning_cells().is_empty() || defender.empty_cells().len() <= 1 {
            return Err(BuildError::NoWin);
        }
        let replies = tactics::defences(&defender, defender.empty_cells(), &mut threat_search, LEAF_LIMITS);
        for next in replies.iter().map(|reply| defender.after(reply)) {
            if threat_search.find(&next, LEAF_LIMITS).is_none() && seen.insert(next.canonical_key()) {
                queue.push_back(next);
            }
        }
    }
    Ok(())
}

fn winning_move<E>(
    board: &Board,
    prover: &mut Prover,
    budget: &Budget,
    mut report: impl FnMut() -> Result<(), BuildError<E>>,
) -> Result<Cell, BuildError<E>> {
    while !budget.is_exhausted() {
        let status = prover.attempt(board, Goal::Win, &budget.phase(1.0, NODES_PER_REPORT));
        match status.numbers.solved() {
            Some(_) => return status.moves.first().ok_or(BuildError::NoWin),
            None => report()?,
        }
    }
    Err(BuildError::OutOfTime)
}
