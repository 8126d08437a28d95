#[path = "../../../benches/review/plain.rs"]
mod plain;

mod hints;
mod lessons;
mod puzzles;
mod retries;
mod reviews;

use ttt3d_core::level::Level;
use ttt3d_core::rules::{Cell, CellSet, Game, Outcome, Position, Size};

use super::attempt::Attempt;
use super::puzzle::Puzzle;
use super::review::Review;
use crate::engine::Stop;

/// The first side's row and column lack two pieces each, and meet at Aa1.
const FORK_AT_AA1: &str = "Ab1 Db2 Ac1 Dc4 Aa2 Cd3 Aa3 Bb4";
/// The same game a move earlier, when the second side could still have stopped the fork.
const BEFORE_FORK_AT_AA1: &str = "Ab1 Db2 Ac1 Dc4 Aa2 Cd3 Aa3";

fn review(game: &Game, level: Level) -> Review {
    Review::of(game, game.position().outcome(), level.strength(), &Stop::default(), |_| {}).unwrap()
}

fn cell(name: &str) -> Cell {
    Size::Four.parse_cell(name).unwrap()
}

fn cells(names: &str) -> CellSet {
    names.split(' ').map(cell).collect()
}

/// Searches for a win within so many moves by the rules alone, sharing nothing with the engine.
fn plainly_wins(position: Position, moves: usize) -> bool {
    moves > 0 && position.empty_cells().iter().any(|cell| plainly_wins_with(position, cell, moves))
}

fn plainly_wins_with(position: Position, cell: Cell, moves: usize) -> bool {
    let next = position.after(cell).unwrap();
    if let Some(outcome) = next.outcome() {
        return outcome != Outcome::Draw;
    }
    next.empty_cells().iter().all(|reply| {
        let after_reply = next.after(reply).unwrap();
        after_reply.outcome().is_none() && plainly_wins(after_reply, moves - 1)
    })
}

/// Whether a sequence wins for the side to move.
fn wins(position: Position, sequence: &[Cell]) -> bool {
    let end = sequence.iter().copied().try_fold(position, Position::after).unwrap();
    end.outcome() == Some(Outcome::Win(position.side_to_move()))
}

/// Whether a sequence leaves the side that is not to move no choice.
fn is_forcing(mut position: Position, sequence: &[Cell]) -> bool {
    let attacker = position.side_to_move();
    let defender = attacker.other();
    for &cell in sequence {
        let is_forced_block = position.threats(attacker).contains(cell) && position.threats(defender).is_empty();
        if position.side_to_move() == defender && !is_forced_block {
            return false;
        }
        position = position.after(cell).unwrap();
    }
    true
}

fn wins_by_force(position: Position, sequence: &[Cell]) -> bool {
    wins(position, sequence) && is_forcing(position, sequence)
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
