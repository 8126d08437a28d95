use std::collections::HashSet;

use proptest::prelude::*;

use super::analysis::{Analysis, Evaluation, evaluate_moves};
use super::attempt::{Attempt, AttemptState, Reply, Verdict};
use super::hint::{Hint, Reason};
use super::lesson::{Exercise, Topic};
use super::puzzle::Puzzle;
use super::review::{self, Mistake, RetryOutcome, Review, TurningPoint};
use super::study::{Quiz, Study};
use super::*;
use crate::engine::{Analyst, Limits, Stop};
use crate::level::Level;
use crate::rules::samples::{any_order, game};
use crate::rules::{Game, Outcome, Position, Side, Size};

/// In nodes, so that every computer proves the same.
const LIMITS: Limits = Limits { time: None, nodes: Some(3_000) };
/// The first side's row and column lack two pieces each, and meet at Aa1.
const FORK_AT_AA1: &str = "Ab1 Db2 Ac1 Dc4 Aa2 Cd3 Aa3 Bb4";

fn cell(name: &str) -> Cell {
    Size::Four.parse_cell(name).unwrap()
}

fn hint(size: Size, moves: &str) -> Hint {
    Hint::find(game(size, moves).position(), LIMITS, &Stop::default()).unwrap()
}

fn reviewed(size: Size, moves: &str) -> Review {
    let mut review = Review::new(game(size, moves));
    review::analyse_game(&game(size, moves), LIMITS, &Stop::default(), |report| review.add_report(report));
    review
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
            is_forced &= position.threats(attacker).has(cell) && position.threats(attacker.other()).is_empty();
        }
        position = position.after(cell).unwrap();
    }
    (position.outcome() == Some(Outcome::Win(attacker)), is_forced)
}

fn attempt(puzzle: &Puzzle, moves: impl IntoIterator<Item = Cell>) -> Attempt {
    let mut attempt = Attempt::new(puzzle.clone());
    for cell in moves {
        attempt.play(cell);
        if attempt.state == AttemptState::Waiting {
            attempt.add_reply(Reply::to(attempt.game.position(), attempt.moves_left(), &Stop::default()));
        }
    }
    attempt
}

#[test]
fn a_hint_gives_the_plainest_reason() {
    for (moves, name, reason) in [
        ("Aa1 Ba1 Ab1 Bb1 Ac1 Bc1", "Ad1", Reason::Wins),
        ("Aa1 Ba1 Ab1 Bb3 Ac1", "Ad1", Reason::Blocks),
        (FORK_AT_AA1, "Aa1", Reason::DoubleThreat),
    ] {
        let hint = hint(Size::Four, moves);
        assert_eq!((hint.cell, hint.reason), (cell(name), reason));
    }
    let parry = hint(Size::Four, &FORK_AT_AA1[..27]);
    assert_eq!(parry.reason, Reason::StopsForcedWin(2));
    assert!(!plainly_wins(game(Size::Four, &FORK_AT_AA1[..27]).position().after(parry.cell).unwrap(), 2));
    assert_eq!(hint(Size::Three, "").reason, Reason::KeepsWin);
    assert_eq!(hint(Size::Three, "Bb2").reason, Reason::Resists);
    assert_eq!(hint(Size::Five, "").reason, Reason::Guess);
}

#[test]
fn a_hint_starts_each_forced_puzzle_with_a_sequence_of_its_length() {
    for puzzle in Puzzle::bundled().iter().filter(|puzzle| puzzle.grade == Level::Medium) {
        let hint = hint(puzzle.game.size(), &puzzle.game.notation());
        assert_eq!(hint.reason, Reason::StartsForcedWin(puzzle.length));
        assert_eq!(follow(*puzzle.game.position(), &hint.sequence), (true, true));
    }
}

#[test]
fn a_review_names_the_missed_win_and_the_move_that_lost() {
    let points = reviewed(Size::Four, "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Dd4 Bd1").turning_points();
    assert!(points.ends_with(&[TurningPoint { index: 6, mistake: Mistake::MissedWin(Some(1)) }]), "{points:?}");
    assert!(
        points.iter().any(|point| point.index == 5 && matches!(point.mistake, Mistake::Allowed(1) | Mistake::Lost))
    );

    // On 3×3×3 whoever gets the centre first wins, and an edge lets the other have it.
    let review = reviewed(Size::Three, "Ab1 Bb2");
    assert_eq!(review.evaluations(), [Evaluation::Won, Evaluation::Lost, Evaluation::Lost].map(Some));
    assert_eq!(review.turning_points(), [TurningPoint { index: 0, mistake: Mistake::Lost }]);
}

#[test]
fn the_winner_of_a_forced_win_makes_no_mistake_in_it() {
    for puzzle in Puzzle::bundled().iter().filter(|puzzle| puzzle.length == 6).take(5) {
        let mut whole = puzzle.game.clone();
        puzzle.solution.iter().for_each(|&cell| whole.play(cell).unwrap());
        let points = reviewed(whole.size(), &whole.notation()).turning_points();
        assert!(points.iter().all(|point| point.index < puzzle.game.moves().len()), "{points:?}");
    }
}

#[test]
fn a_loss_that_takes_a_quiet_move_after_two_blocks_is_given_no_length() {
    let lost = game(Size::Four, "Ad4 Aa1 Bb3 Cb2 Cc3 Bb2 Aa4 Db2 Bd4 Dd1 Ab2 Bc4 Dd2 Ad3 Cc2 Ca4 Cc4");
    let analysis = Analysis::quick(&mut Analyst::default(), lost.position());
    assert_eq!((analysis.evaluation, analysis.forced_win()), (Evaluation::Lost, None));
}

#[test]
fn a_turning_point_is_tried_before_it_is_answered_and_the_record_stays() {
    let record = format!("{FORK_AT_AA1} Dd1");
    let mut study = Study::new(game(Size::Four, &record), 0);
    study.review = reviewed(Size::Four, &record);
    let point = *study.review.turning_points().last().unwrap();
    assert_eq!(point, TurningPoint { index: 8, mistake: Mistake::MissedWin(Some(2)) });
    for (name, is_good) in [("Dd1", false), ("Da4", false), ("Aa1", true)] {
        study.set_quiz(point, Quiz::Asked);
        assert!(study.is_secret());
        study.play(cell(name));
        let position = *study.shown().position();
        study.learn(position, Analysis::quick(&mut Analyst::default(), &position));
        assert_eq!(study.verdict().map(|verdict| verdict == RetryOutcome::Better), Some(is_good), "{name}");
    }
    assert!(study.replay().is_off_record() && study.replay().future().is_empty());
    study.step_to(7);
    assert_eq!(study.replay().future(), [cell("Bb4"), cell("Dd1")]);
    assert_eq!(study.review.game.notation(), record);
}

#[test]
fn each_cell_is_weighed_for_the_side_that_would_take_it() {
    let position = *game(Size::Four, "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1").position();
    let weights: Vec<_> = evaluate_moves(position, &Stop::default()).collect();
    assert_eq!(weights.len(), 58);
    for (weighed, evaluation) in weights.into_iter().filter(|&(weighed, _)| weighed != cell("Bd1")) {
        assert_eq!(evaluation, if weighed == cell("Ad1") { Evaluation::Won } else { Evaluation::Lost });
    }
}

#[test]
fn every_puzzle_is_proved_and_no_two_are_alike() {
    let (mut analyst, mut keys) = (Analyst::default(), HashSet::new());
    for puzzle in Puzzle::bundled() {
        let (position, line) = (*puzzle.game.position(), puzzle.to_line());
        let (wins, is_forced) = follow(position, &puzzle.solution);
        assert!(wins && length_of(&puzzle.solution) == puzzle.length && keys.insert(puzzle.key()), "{line}");
        let after = position.after(puzzle.solution[0]).unwrap();
        for next in after.empty_cells().iter().filter(|_| !is_forced).map(|reply| after.after(reply).unwrap()) {
            let sequence = analyst.forced_win(&next, position.side_to_move()).expect(&line);
            assert!(follow(next, &sequence) == (true, true) && length_of(&sequence) < puzzle.length, "{line}");
        }
    }
    let on = |size| Puzzle::bundled().iter().filter(move |puzzle| puzzle.game.size() == size);
    assert!(on(Size::Four).count() >= 300 && on(Size::Three).count() >= 10 && on(Size::Five).count() >= 10);
    assert!(on(Size::Four).filter(|puzzle| puzzle.starts_quietly()).count() >= 20);
    let days: HashSet<_> =
        (0..on(Size::Four).count() as i64).map(|day| Puzzle::of_the_day(20_000 + day).key()).collect();
    assert_eq!(days.len(), on(Size::Four).count());
}

#[test]
fn the_first_move_of_every_solution_is_accepted() {
    for puzzle in Puzzle::bundled() {
        let progress = attempt(puzzle, [puzzle.solution[0]]).state;
        assert!(matches!(progress, AttemptState::Judged(Verdict::Right | Verdict::Open)), "{}", puzzle.to_line());
    }
}

#[test]
fn exactly_the_moves_that_win_in_time_are_accepted() {
    let short = Puzzle::bundled().iter().filter(|it| it.length == 2 || it.game.size() == Size::Three && it.length == 3);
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
    let puzzle = |moves| Puzzle { game: game(Size::Four, moves), length: 2, grade: Level::Easy, solution: Vec::new() };
    assert_eq!([puzzle("Aa1 Ab1").key(), puzzle("Dd4 Cd4").key()], ["4:1:2"; 2]);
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
fn every_lesson_can_be_done_on_every_size() {
    for (size, topic) in Size::ALL.into_iter().flat_map(|size| Topic::ALL.map(|topic| (size, topic))) {
        match topic.exercise(size) {
            Exercise::Win(puzzle) => {
                let own_moves = puzzle.solution.iter().copied().step_by(2).take(puzzle.length - 1);
                let mut attempt = attempt(&puzzle, own_moves);
                attempt.play(attempt.game.position().threats(Side::First).first().unwrap());
                assert_eq!(attempt.state, AttemptState::Solved);
            }
            Exercise::Move(pick) => {
                let threats = Side::BOTH.map(|side| pick.game.position().threats(side));
                let none = Default::default();
                match topic {
                    Topic::StrongCells => assert_eq!(pick.answers.len(), if size == Size::Four { 16 } else { 1 }),
                    Topic::Block => assert_eq!(threats, [none, pick.answers]),
                    _ => assert_eq!(threats, [pick.answers, none]),
                }
                assert_eq!(pick.game.position().side_to_move(), Side::First);
            }
        }
    }
}

proptest! {
    #[test]
    fn a_length_is_said_only_of_a_sequence_that_wins_by_force(order in any_order(Size::Four)) {
        let mut game = Game::new(Size::Four);
        while game.play(order[game.moves().len() % order.len()]).is_ok() {
            let analysis = Analysis::quick(&mut Analyst::default(), game.position());
            if let Some((winner, _)) = analysis.forced_win() {
                let (block, attack) = analysis.sequence.split_at(usize::from(winner != analysis.mover));
                let start = block.iter().copied().try_fold(*game.position(), Position::after).unwrap();
                prop_assert_eq!(follow(start, attack), (true, true));
                prop_assert_eq!(analysis.evaluation_for(winner), Evaluation::Won);
            }
        }
    }

    #[test]
    fn the_bounded_search_agrees_with_a_plain_one(order in any_order(Size::Three), length in 1..9_usize, moves in 1..4_usize) {
        let mut game = Game::new(Size::Three);
        let is_open = order[..length].iter().all(|&cell| game.play(cell).is_ok()) && game.position().outcome().is_none();
        prop_assume!(is_open);
        let found = Analyst::default().win_within(game.position(), moves, u64::MAX).unwrap();
        prop_assert_eq!(found.is_some(), plainly_wins(*game.position(), moves));
    }
}
