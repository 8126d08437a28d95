use std::collections::HashSet;

use proptest::prelude::*;
use strum::IntoEnumIterator;
use ttt3d_core::rules::samples::{any_order, game};
use ttt3d_core::rules::{Game, Side};

use super::*;
use crate::coach::attack::length_of;
use crate::coach::attempt::AttemptState;
use crate::coach::judge::Verdict;
use crate::coach::puzzle::{Need, PuzzleGoal, Theme};
use crate::engine::Analyst;

fn bundled(goal: PuzzleGoal) -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::bundled().iter().filter(move |puzzle| puzzle.goal == goal)
}

#[test]
fn every_win_is_proved() {
    let mut analyst = Analyst::default();
    for puzzle in bundled(PuzzleGoal::Win) {
        let position = *puzzle.game.position();
        let line = puzzle.to_line();
        assert!(wins(position, &puzzle.solution), "{line}");
        assert_eq!(length_of(&puzzle.solution), puzzle.length, "{line}");
        if is_forcing(position, &puzzle.solution) {
            continue;
        }
        // The first move is a quiet one, so every reply to it has to lose in time.
        let after = position.after(puzzle.solution[0]).unwrap();
        for reply in after.empty_cells().iter() {
            let next = after.after(reply).unwrap();
            let sequence = analyst.forced_win(&next, position.side_to_move()).expect(&line);
            assert!(wins_by_force(next, &sequence), "{line}");
            assert!(length_of(&sequence) < puzzle.length, "{line}");
        }
    }
}

#[test]
fn there_are_puzzles_of_every_size_and_theme_and_no_two_are_alike() {
    let keys: HashSet<_> = Puzzle::bundled().iter().map(Puzzle::key).collect();
    assert_eq!(keys.len(), Puzzle::bundled().len());
    let on = |size| Puzzle::bundled().iter().filter(move |puzzle| puzzle.game.size() == size);
    assert!(on(Size::Three).count() >= 10);
    assert!(on(Size::Four).count() >= 300);
    assert!(on(Size::Five).count() >= 10);
    for theme in Theme::iter() {
        assert!(on(Size::Four).filter(|puzzle| puzzle.has_theme(theme)).count() >= 20, "{theme:?}");
    }
}

#[test]
fn a_defence_takes_exactly_its_answers_and_refutes_the_rest_by_force() {
    for puzzle in bundled(PuzzleGoal::Defend).step_by(8) {
        for cell in puzzle.game.position().empty_cells().iter() {
            let attempt = attempt(puzzle, [cell]);
            assert_eq!(attempt.is_solved(), puzzle.solution.contains(&cell), "{}", puzzle.to_line());
            if let AttemptState::Judged(Verdict::Refuted(attack)) = &attempt.state {
                assert!(wins_by_force(*attack.start().position(), attack.moves()));
            }
        }
    }
    assert!(bundled(PuzzleGoal::Defend).all(|puzzle| attempt(puzzle, [puzzle.solution[0]]).is_solved()));
}

#[test]
fn a_move_that_stops_the_named_win_is_never_called_wrong() {
    let mut analyst = Analyst::default();
    let mut with_one_danger = 0;
    for puzzle in bundled(PuzzleGoal::Defend).filter(|puzzle| puzzle.length == 2).step_by(3) {
        let position = *puzzle.game.position();
        let mut has_partial_answer = false;
        for cell in position.empty_cells().iter() {
            let after = position.after(cell).unwrap();
            let attempt = attempt(puzzle, [cell]);
            assert_eq!(attempt.is_wrong(), plainly_wins(after, 2), "{}", puzzle.to_line());
            let is_partial = matches!(attempt.state, AttemptState::Judged(Verdict::Partial(_)));
            has_partial_answer |= is_partial && after.threats(puzzle.side()).is_empty();
        }
        assert_eq!(puzzle.has_second_danger(&mut analyst), has_partial_answer, "{}", puzzle.to_line());
        with_one_danger += usize::from(!has_partial_answer);
    }
    assert!((1..10).contains(&with_one_danger), "{with_one_danger}");
}

#[test]
fn green_never_marks_a_cell_of_the_opponents_answer() {
    for puzzle in bundled(PuzzleGoal::Defend).step_by(8) {
        let wrong_move = puzzle.game.position().empty_cells().iter().find(|cell| !puzzle.solution.contains(cell));
        let attempt = attempt(puzzle, wrong_move);
        assert!(attempt.diagram().good.is_empty());
        if let Some(attack) = attempt.attack() {
            assert!((0..=attack.moves().len()).all(|count| attack.diagram(count).good.is_empty()));
        }
    }
}

#[test]
fn the_first_move_of_every_solution_is_accepted() {
    for puzzle in bundled(PuzzleGoal::Win) {
        let state = attempt(puzzle, [puzzle.solution[0]]).state;
        assert!(matches!(state, AttemptState::Judged(Verdict::Right | Verdict::Open)), "{}", puzzle.to_line());
    }
}

#[test]
fn exactly_the_moves_that_win_in_time_are_accepted() {
    let is_short = |puzzle: &&Puzzle| puzzle.length == 2 || (puzzle.length == 3 && puzzle.game.size() == Size::Three);
    let mut other_answers = 0;
    for puzzle in bundled(PuzzleGoal::Win).filter(is_short) {
        let position = *puzzle.game.position();
        for cell in position.empty_cells().iter() {
            let is_accepted = attempt(puzzle, [cell]).accepts_move();
            assert_eq!(is_accepted, plainly_wins_with(position, cell, puzzle.length), "{}", puzzle.to_line());
            if is_accepted && cell != puzzle.solution[0] {
                other_answers += 1;
            }
        }
    }
    assert!(other_answers > 0);
}

#[test]
fn a_puzzles_key_is_the_same_under_symmetry_and_never_changes() {
    let key = |moves| Puzzle::to_win(game(Size::Four, moves), Vec::new()).key();
    assert_eq!(key("Aa1 Ab1"), "4:1:2");
    assert_eq!(key("Dd4 Cd4"), "4:1:2");
}

#[test]
fn a_missed_win_becomes_a_puzzle_and_a_taken_one_does_not() {
    let missed = |moves: &str| {
        Puzzle::missed_in(&game(Size::Four, &format!("{FORK_AT_AA1} {moves}")), Side::First, &mut Analyst::default())
    };
    let puzzle = missed("Dd1").unwrap();
    assert_eq!(puzzle.length, 2);
    assert_eq!(puzzle.game.notation(), FORK_AT_AA1);
    assert_eq!(missed("Aa1 Ad1 Aa4"), None);
    assert_eq!(missed("Aa1 Ad1 Dd1").unwrap().length, 1);
}

#[test]
fn a_lost_game_asks_for_a_better_move_at_its_last_chance() {
    let lost = |moves: &str| Puzzle::lost_in(&game(Size::Four, moves), Side::Second, &Stop::default()).unwrap();
    let unblocked = lost("Aa1 Ba1 Ab1 Bb3 Ac1 Dd2 Ad1");
    assert_eq!(unblocked.goal, PuzzleGoal::Improve { played: cell("Dd2"), need: Need::Defence });
    assert_eq!(unblocked.length, 1);
    assert_eq!(unblocked.solution, [cell("Ad1")]);

    let forked = lost(&format!("{FORK_AT_AA1} Aa1 Ad1 Aa4"));
    assert_eq!(forked.length, 2);
    assert_eq!(forked.game.notation(), BEFORE_FORK_AT_AA1);
    assert!(forked.solution.contains(&cell("Aa1")));
}

proptest! {
    #[test]
    fn the_bounded_search_agrees_with_a_plain_one(
        order in any_order(Size::Three),
        length in 1..9_usize,
        moves in 1..4_usize,
    ) {
        let mut game = Game::new(Size::Three);
        let is_legal = order[..length].iter().all(|&cell| game.play(cell).is_ok());
        prop_assume!(is_legal && game.position().outcome().is_none());
        let found = Analyst::default().win_within(game.position(), moves, u64::MAX).unwrap();
        prop_assert_eq!(found.is_some(), plainly_wins(*game.position(), moves));
    }
}
