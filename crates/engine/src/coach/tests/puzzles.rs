use std::collections::HashSet;

use proptest::prelude::*;
use strum::IntoEnumIterator;
use ttt3d_core::rules::samples::{any_order, game};
use ttt3d_core::rules::{Game, Side};

use super::*;
use crate::coach::attack::length_of;
use crate::coach::attempt::{AttemptState, Verdict};
use crate::coach::puzzle::{PuzzleGoal, Theme};
use crate::engine::Analyst;

fn bundled(goal: PuzzleGoal) -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::bundled().iter().filter(move |puzzle| puzzle.goal == goal)
}

#[test]
fn every_win_is_proved() {
    let mut analyst = Analyst::default();
    for puzzle in bundled(PuzzleGoal::Win) {
        let (position, line) = (*puzzle.game.position(), puzzle.to_line());
        let (wins, is_forced) = follow(position, &puzzle.solution);
        assert!(wins && length_of(&puzzle.solution) == puzzle.length, "{line}");
        let after = position.after(puzzle.solution[0]).unwrap();
        for next in after.empty_cells().iter().filter(|_| !is_forced).map(|reply| after.after(reply).unwrap()) {
            let sequence = analyst.forced_win(&next, position.side_to_move()).expect(&line);
            assert!(follow(next, &sequence) == (true, true) && length_of(&sequence) < puzzle.length, "{line}");
        }
    }
}

#[test]
fn there_are_puzzles_of_every_size_and_theme_and_no_two_are_alike() {
    let keys: HashSet<_> = Puzzle::bundled().iter().map(Puzzle::key).collect();
    assert_eq!(keys.len(), Puzzle::bundled().len());
    let on = |size| Puzzle::bundled().iter().filter(move |puzzle| puzzle.game.size() == size);
    assert!(on(Size::Four).count() >= 300 && on(Size::Three).count() >= 10 && on(Size::Five).count() >= 10);
    assert!(Theme::iter().all(|theme| on(Size::Four).filter(|it| it.has_theme(theme)).count() >= 20));
}

#[test]
fn a_defence_takes_exactly_its_answers_and_refutes_the_rest_by_force() {
    for puzzle in bundled(PuzzleGoal::Defend).step_by(8) {
        for cell in puzzle.game.position().empty_cells().iter() {
            let attempt = attempt(puzzle, [cell]);
            assert_eq!(attempt.is_solved(), puzzle.solution.contains(&cell), "{}", puzzle.to_line());
            if let AttemptState::Judged(Verdict::Refuted(attack)) = &attempt.state {
                assert_eq!(follow(*attack.start().position(), attack.moves()), (true, true));
            }
        }
    }
    assert!(bundled(PuzzleGoal::Defend).all(|puzzle| attempt(puzzle, [puzzle.solution[0]]).is_solved()));
}

#[test]
fn the_first_move_of_every_solution_is_accepted() {
    for puzzle in bundled(PuzzleGoal::Win) {
        let progress = attempt(puzzle, [puzzle.solution[0]]).state;
        assert!(matches!(progress, AttemptState::Judged(Verdict::Right | Verdict::Open)), "{}", puzzle.to_line());
    }
}

#[test]
fn exactly_the_moves_that_win_in_time_are_accepted() {
    let short = bundled(PuzzleGoal::Win).filter(|it| it.length == 2 || it.game.size() == Size::Three && it.length == 3);
    let mut other_answers = 0;
    for puzzle in short {
        let position = *puzzle.game.position();
        for cell in position.empty_cells().iter() {
            let is_accepted = attempt(puzzle, [cell]).accepts_move();
            assert_eq!(is_accepted, plainly_wins_with(position, cell, puzzle.length), "{}", puzzle.to_line());
            other_answers += usize::from(is_accepted && cell != puzzle.solution[0]);
        }
    }
    assert!(other_answers > 0);
}

#[test]
fn a_puzzles_key_is_the_same_under_symmetry_and_never_changes() {
    let key = |moves| Puzzle::to_win(game(Size::Four, moves), Vec::new()).key();
    assert_eq!([key("Aa1 Ab1"), key("Dd4 Cd4")], ["4:1:2"; 2]);
}

#[test]
fn a_missed_win_becomes_a_puzzle_and_a_taken_one_does_not() {
    let missed = |moves: &str| {
        Puzzle::missed_in(&game(Size::Four, &format!("{FORK_AT_AA1} {moves}")), Side::First, &mut Analyst::default())
    };
    let puzzle = missed("Dd1").unwrap();
    assert_eq!((puzzle.length, puzzle.game.notation()), (2, FORK_AT_AA1.to_owned()));
    assert_eq!(missed("Aa1 Ad1 Aa4"), None);
    assert_eq!(missed("Aa1 Ad1 Dd1").unwrap().length, 1);
}

#[test]
fn a_lost_game_asks_for_the_last_defence() {
    let lost = |moves: &str| Puzzle::lost_in(&game(Size::Four, moves), Side::Second, &mut Analyst::default()).unwrap();
    let unblocked = lost("Aa1 Ba1 Ab1 Bb3 Ac1 Dd2 Ad1");
    assert_eq!((unblocked.goal, unblocked.length, unblocked.solution), (PuzzleGoal::Defend, 1, vec![cell("Ad1")]));
    let forked = lost(&format!("{FORK_AT_AA1} Aa1 Ad1 Aa4"));
    assert_eq!((forked.length, forked.game.notation().as_str()), (2, &FORK_AT_AA1[..27]));
    assert!(forked.solution.contains(&cell("Aa1")));
}

proptest! {
    #[test]
    fn the_bounded_search_agrees_with_a_plain_one(order in any_order(Size::Three), length in 1..9_usize, moves in 1..4_usize) {
        let mut game = Game::new(Size::Three);
        let is_open = order[..length].iter().all(|&cell| game.play(cell).is_ok()) && game.position().outcome().is_none();
        prop_assume!(is_open);
        let found = Analyst::default().win_within(game.position(), moves, u64::MAX).unwrap();
        prop_assert_eq!(found.is_some(), plainly_wins(*game.position(), moves));
    }
}
