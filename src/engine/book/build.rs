//! Computes a book with the prover.

use std::collections::{HashSet, VecDeque};

use super::Book;
use crate::engine::board::Board;
use crate::engine::budget::{Budget, Limits, Stop};
use crate::engine::forcing::{Forcing, Reach};
use crate::engine::goal::Goal;
use crate::engine::proof::Prover;
use crate::engine::{Resources, tactics};
use crate::rules::{Cell, CellSet};

/// The book ends where a search of this reach wins. It is far below [`Reach::DEEP`], so that a game
/// finds the same win in any orientation.
const LEAF: Reach = Reach::within(14, 3_000);
/// Progress is reported after so many nodes at the latest.
const INSTALMENT: u64 = 100_000;

pub struct Progress<'a> {
    pub positions_done: usize,
    /// Grows as the book does.
    pub positions_known: usize,
    pub nodes: u64,
    /// A line to add to the book's file. It is proved, so a later run can go on from it.
    pub new_line: Option<&'a str>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unfinished<E> {
    OutOfTime,
    /// Only a given first move or a book that was there before can lead to this.
    NoWin,
    Report(E),
}

/// Adds to a book until it answers every defence. `first_move` is taken on trust if the book has none.
pub fn build<E>(
    book: &mut Book,
    first_move: Option<Cell>,
    resources: Resources,
    limits: Limits,
    mut report: impl FnMut(Progress) -> Result<(), E>,
) -> Result<(), Unfinished<E>> {
    let budget = Budget::new(limits, &Stop::default());
    let (mut prover, mut forcing) = (Prover::new(resources.threads, resources.hash_megabytes), Forcing::new());
    let mut waiting = VecDeque::from([Board::new(book.size, CellSet::default(), CellSet::default())]);
    let (mut seen, mut positions_done) = (HashSet::new(), 0);

    while let Some(board) = waiting.pop_front() {
        let positions_known = positions_done + 1 + waiting.len();
        let mut report = |new_line: Option<&str>| {
            report(Progress { positions_done, positions_known, nodes: budget.nodes(), new_line })
                .map_err(Unfinished::Report)
        };
        let cell = match board.dangers().first().or_else(|| book.moves(&board).first().copied()) {
            Some(cell) => cell,
            None => {
                let cell = match first_move.filter(|_| board.piece_count() == 0) {
                    Some(cell) => cell,
                    None => winning_move(&board, &mut prover, &budget, || report(None))?,
                };
                report(Some(&book.add(&board, cell)))?;
                cell
            }
        };
        positions_done += 1;

        let defender = board.after(cell);
        if !defender.wins().is_empty() || defender.empty_cells().len() <= 1 {
            return Err(Unfinished::NoWin);
        }
        let replies = tactics::defences(&defender, defender.empty_cells(), &mut forcing, LEAF, LEAF);
        for next in replies.iter().map(|reply| defender.after(reply)) {
            if forcing.find(&next, LEAF).is_none() && seen.insert(least_image(&next)) {
                waiting.push_back(next);
            }
        }
    }
    Ok(())
}

fn winning_move<E>(
    board: &Board,
    prover: &mut Prover,
    budget: &Budget,
    mut report: impl FnMut() -> Result<(), Unfinished<E>>,
) -> Result<Cell, Unfinished<E>> {
    while !budget.is_spent() {
        let attempt = prover.attempt(board, Goal::Win, &budget.phase(1.0, INSTALMENT));
        match attempt.numbers.verdict() {
            Some(_) => return attempt.moves.first().ok_or(Unfinished::NoWin),
            None => report()?,
        }
    }
    Err(Unfinished::OutOfTime)
}

fn least_image(board: &Board) -> Option<(CellSet, CellSet)> {
    let symmetries = board.size().symmetries().iter();
    symmetries.map(|symmetry| (symmetry.cells(board.own.cells), symmetry.cells(board.foe.cells))).min()
}
