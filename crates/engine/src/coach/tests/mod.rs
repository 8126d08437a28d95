mod hints;
mod lessons;
mod puzzles;
mod reviews;

use ttt3d_core::rules::{Cell, CellSet, Outcome, Position, Size};

use super::attempt::Attempt;
use super::puzzle::Puzzle;
use crate::engine::Stop;

/// The first side's row and column lack two pieces each, and meet at Aa1.
const FORK_AT_AA1: &str = "Ab1 Db2 Ac1 Dc4 Aa2 Cd3 Aa3 Bb4";

fn cell(name: &str) -> Cell {
    Size::Four.parse_cell(name).unwrap()
}

fn cells(names: &str) -> CellSet {
    names.split(' ').map(cell).collect()
}

/// Shares nothing with the engine.
fn plainly_wins(position: Position, moves: usize) -> bool {
    moves > 0 && position.empty_cells().iter().any(|cell| plainly_wins_with(position, cell, moves))
}

fn plainly_wins_with(position: Position, cell: Cell, moves: usize) -> bool {
    let next = position.after(cell).unwrap();
    let loses = |reply| next.after(reply).is_ok_and(|it| it.outcome().is_none() && plainly_wins(it, moves - 1));
    next.outcome().map_or_else(|| next.empty_cells().iter().all(loses), |outcome| outcome != Outcome::Draw)
}

/// Whether a sequence wins for the side to move, and whether it leaves the defender no choice.
fn follow(mut position: Position, sequence: &[Cell]) -> (bool, bool) {
    let (attacker, mut is_forced) = (position.side_to_move(), true);
    for &cell in sequence {
        if position.side_to_move() != attacker {
            is_forced &= position.threats(attacker).contains(cell) && position.threats(attacker.other()).is_empty();
        }
        position = position.after(cell).unwrap();
    }
    (position.outcome() == Some(Outcome::Win(attacker)), is_forced)
}

fn attempt(puzzle: &Puzzle, moves: impl IntoIterator<Item = Cell>) -> Attempt {
    let mut attempt = Attempt::new(puzzle.clone());
    for cell in moves {
        attempt.play(cell);
        if let Some(pending) = attempt.pending() {
            attempt.add_reply(pending.reply(&Stop::default()));
        }
    }
    attempt
}
