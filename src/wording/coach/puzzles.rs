//! The collections of puzzles, and how an attempt at one goes.

use ttt3d_app::store::Progress;
use ttt3d_app::{Collection, Puzzles};
use ttt3d_engine::coach::attack::Attack;
use ttt3d_engine::coach::attempt::{Attempt, AttemptState};
use ttt3d_engine::coach::judge::Verdict;
use ttt3d_engine::coach::puzzle::{Need, Puzzle, PuzzleGoal, Theme};

use super::attack::first_place;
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
        Collection::Own if puzzles.is_searching() && puzzles.attempt().is_none() => tr!("Looking through your games…"),
        Collection::Own if puzzles.count() == 0 => tr!("When you lose a game or miss a win, it becomes a puzzle here."),
        Collection::Own => solved,
        Collection::Daily | Collection::ForYou => rating,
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
        PuzzleGoal::Defend => tr!("Stop the attack"),
        PuzzleGoal::Improve { .. } => tr!("Find a better move"),
    }
}

pub fn attempt(attempt: &Attempt) -> String {
    match &attempt.state {
        AttemptState::Fresh => task(&attempt.puzzle),
        AttemptState::Waiting => tr!("Your opponent is thinking…"),
        AttemptState::Judged(verdict) => judgement(attempt, verdict),
        AttemptState::Solved(stopped) => success(attempt, stopped.as_ref()),
        AttemptState::GivenUp => answer(&attempt.puzzle),
    }
}

fn success(attempt: &Attempt, stopped: Option<&Attack>) -> String {
    let praise = if attempt.has_seen_answer { tr!("That is it.") } else { tr!("Solved!") };
    let goes_on = attempt.game.position().outcome().is_none();
    let has_made_threat = !attempt.game.position().threats(attempt.side()).is_empty();
    let reason = match attempt.puzzle.goal {
        PuzzleGoal::Improve { need: Need::Win, .. } if goes_on => Some(tr!("From here you can force the win.")),
        PuzzleGoal::Improve { .. } if goes_on && stopped.is_none() && has_made_threat => {
            Some(tr!("Your threat has to be blocked, and after that the attack can be stopped."))
        }
        PuzzleGoal::Improve { .. } if goes_on && stopped.is_none() => Some(tr!("Your opponent has no forced win.")),
        _ => stopped.map(stopped_attack),
    };
    sentences([Some(praise), reason])
}

fn judgement(attempt: &Attempt, verdict: &Verdict) -> String {
    let reply = reply(attempt);
    let moves_left = trn!("You have {n} move left.", "You have {n} moves left.", attempt.moves_left());
    match verdict {
        // Translators: The move is correct.
        Verdict::Right => [tr!("Right."), reply, moves_left].join(" "),
        Verdict::Open => [reply, tr!("No sure win is in sight now. Play on, or try again."), moves_left].join(" "),
        Verdict::Postponed => [reply, tr!("The danger is still there, and it is your move again.")].join(" "),
        Verdict::Partial(attack) => partial_defence(&attempt.puzzle, attack, &last_cell(attempt)),
        Verdict::Missed => [tr!("Not that one."), reply, tr!("The win that you are looking for is gone.")].join(" "),
        Verdict::Refuted(attack) => [tr!("Not that one."), refutation(attack, &last_cell(attempt))].join(" "),
    }
}

fn partial_defence(puzzle: &Puzzle, attack: &Attack, cell: &str) -> String {
    let stopped = match puzzle.length {
        1 => tr!("That blocks the line, but there is a second danger."),
        2 => tr!("That stops the fork, but there is a second danger."),
        _ => tr!("That stops the quickest attack, but there is a second danger."),
    };
    [stopped, refutation(attack, cell), tr!("Look for a move that stops both. Trying again costs nothing.")].join(" ")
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
        _ if attack.is_forcing() => {
            tr!(
                "Your opponent plays {cell}, and wins with the chain of threats that is numbered on the board.",
                cell = cell
            )
        }
        _ => tr!("Your opponent plays {cell}, which prepares more threats than you can stop.", cell = cell),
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
    let size = puzzle.game.size();
    let cell = size.cell_name(puzzle.solution[0]);
    if puzzle.goal == PuzzleGoal::Win || puzzle.solution.len() == 1 {
        tr!("The move to find is {cell}, marked in green.", cell = cell)
    } else {
        tr!("{cell} does it, and so does any other cell that is marked in green.", cell = cell)
    }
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
        (PuzzleGoal::Improve { played, need }, length) => {
            let played = tr!("In the game, you played {cell} here.", cell = puzzle.game.size().cell_name(played));
            [played, needed_move(need, length)].join(" ")
        }
        (PuzzleGoal::Defend, 1) => tr!("Your opponent is about to win. Find the move that stops it."),
        (PuzzleGoal::Defend, length) => trn!(
            "Your opponent is ready to win in {n} move. Find a move that stops it.",
            "Your opponent is ready to win in {n} moves. Find a move that stops it.",
            length
        ),
    }
}

fn needed_move(need: Need, length: usize) -> String {
    match (need, length) {
        (Need::Win, 1) => tr!("Find the move that wins at once."),
        (Need::Win, _) => tr!("Find a move that forces a win."),
        (Need::Defence, 1) => tr!("Find the line that has to be blocked."),
        (Need::Defence, 2) => tr!("Find a move that stops your opponent’s fork."),
        (Need::Defence | Need::SolidMove, _) => tr!("Find a move that stops your opponent’s attack before it begins."),
    }
}
