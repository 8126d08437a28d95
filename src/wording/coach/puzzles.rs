//! The collections of puzzles, and how an attempt at one goes.

use ttt3d_app::store::Progress;
use ttt3d_app::{Collection, Puzzles};
use ttt3d_engine::coach::attack::Attack;
use ttt3d_engine::coach::attempt::{Attempt, AttemptState, Verdict};
use ttt3d_engine::coach::puzzle::{Puzzle, PuzzleGoal, Theme};

use super::attack::{first_place, plane};
use super::places::on_line;
use crate::i18n::{tr, trn};
use crate::wording::text::{sentences, signed};

pub fn collection(collection: Collection) -> String {
    match collection {
        Collection::ForYou => tr!("Chosen for you"),
        Collection::Daily => tr!("Puzzle of the day"),
        Collection::Theme(Theme::Fork) => tr!("Forks"),
        Collection::Theme(Theme::OnePlane) => tr!("In one plane"),
        Collection::Theme(Theme::AcrossLayers) => tr!("Across layers"),
        Collection::Theme(Theme::QuietMove) => tr!("Quiet moves"),
        Collection::Theme(Theme::Defence) => tr!("Defence"),
        Collection::Size(size) => size.to_string(),
        Collection::Own => tr!("From your games"),
    }
}

pub fn tally(puzzles: &Puzzles, progress: &Progress) -> String {
    let solved =
        tr!("Solved in this set: {solved} of {count}", solved = puzzles.solved(progress), count = puzzles.count());
    let points = puzzles.rating();
    let change = puzzles.rating_change();
    let points = if change == 0 { points.to_string() } else { format!("{points} ({})", signed(change)) };
    let rating = tr!("Your puzzle rating: {points}", points = points);
    match puzzles.collection() {
        Collection::Own if puzzles.is_searching() => tr!("Looking through your games…"),
        Collection::Own if puzzles.count() == 0 => tr!("When you lose a game or miss a win, it becomes a puzzle here."),
        Collection::Own => solved,
        Collection::Daily => rating,
        _ => [rating, solved].join("\n"),
    }
}

/// Says how long the streak of daily puzzles is, if there is one.
pub fn streak(days: usize) -> Option<String> {
    (days > 0).then(|| trn!("{n} day in a row", "{n} days in a row", days))
}

pub fn goal(puzzle: &Puzzle) -> String {
    match puzzle.goal {
        PuzzleGoal::Win => trn!("Win in {n} move", "Win in {n} moves", puzzle.length),
        PuzzleGoal::Defend => tr!("Do not lose"),
    }
}

pub fn attempt(attempt: &Attempt) -> String {
    match &attempt.state {
        AttemptState::Fresh => task(&attempt.puzzle),
        AttemptState::Waiting => tr!("Your opponent is thinking…"),
        AttemptState::Judged(verdict) => judgement(attempt, verdict),
        AttemptState::Solved(stopped) => {
            let praise = if attempt.has_seen_answer { tr!("That is it.") } else { tr!("Solved!") };
            sentences([Some(praise), stopped.as_ref().map(stopped_attack)])
        }
        AttemptState::GivenUp => answer(&attempt.puzzle),
    }
}

fn judgement(attempt: &Attempt, verdict: &Verdict) -> String {
    let reply = reply(attempt);
    let moves_left = trn!("You have {n} move left.", "You have {n} moves left.", attempt.moves_left());
    match verdict {
        Verdict::Right => [tr!("Right."), reply, moves_left].join(" "),
        Verdict::Open => [reply, tr!("No sure win is in sight now. Play on, or try again."), moves_left].join(" "),
        Verdict::Postponed => [reply, tr!("The danger is still there.")].join(" "),
        Verdict::Missed => [tr!("Not that one."), reply, tr!("That lets the win slip.")].join(" "),
        Verdict::Refuted(attack) => [tr!("Not that one."), refutation(attack, &last_cell(attempt))].join(" "),
    }
}

fn last_cell(attempt: &Attempt) -> String {
    let game = &attempt.game;
    game.moves().last().map(|&cell| game.size().cell_name(cell)).unwrap_or_default()
}

fn reply(attempt: &Attempt) -> String {
    let cell = last_cell(attempt);
    match attempt.cut_lines().first() {
        Some(&line) if attempt.was_blocked() => {
            tr!("Your opponent blocks at {cell}, {place}.", cell = cell, place = on_line(line, attempt.game.size()))
        }
        _ => tr!("Your opponent replies {cell}.", cell = cell),
    }
}

fn refutation(attack: &Attack, cell: &str) -> String {
    match attack.length() {
        1 => tr!("Your opponent plays {cell}, and wins {place}.", cell = cell, place = first_place(attack)),
        2 => tr!("Your opponent plays {cell}, a fork: two threats at once.", cell = cell),
        _ => tr!("Your opponent plays {cell}, and goes on with one threat after another until you lose.", cell = cell),
    }
}

fn stopped_attack(attack: &Attack) -> String {
    match attack.length() {
        1 => tr!("Your opponent would have won {place}.", place = first_place(attack)),
        2 => tr!("You have spoilt the fork that these lines would have made."),
        _ => tr!("You have stopped a chain of threats that would have begun {place}.", place = first_place(attack)),
    }
}

fn answer(puzzle: &Puzzle) -> String {
    let Some(attack) = puzzle.attack() else { return tr!("A cell with a green ring stops the attack.") };
    let cell = puzzle.game.size().cell_name(attack.first_move());
    sentences([Some(tr!("The move to find is {cell}.", cell = cell)), plane(&attack)])
}

fn task(puzzle: &Puzzle) -> String {
    match (puzzle.goal, puzzle.length) {
        (PuzzleGoal::Win, 1) => tr!("Fill a line with your next move."),
        (PuzzleGoal::Win, length) => {
            trn!(
                "Fill a line within {n} move, whatever the defence.",
                "Fill a line within {n} moves, whatever the defence.",
                length
            )
        }
        (PuzzleGoal::Defend, 1) => tr!("Your opponent is about to win. Find the move that stops it."),
        (PuzzleGoal::Defend, length) => trn!(
            "Your opponent is ready to win in {n} move. Find a move that stops it.",
            "Your opponent is ready to win in {n} moves. Find a move that stops it.",
            length
        ),
    }
}
