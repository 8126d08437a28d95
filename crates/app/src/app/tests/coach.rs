//! Hints, reviews, puzzles, lessons and the next step.

use std::fs;

use strum::IntoEnumIterator;
use ttt3d_core::level::Level;
use ttt3d_core::rules::{Cell, Side, Size};
use ttt3d_core::series::Player;
use ttt3d_engine::Analyst;
use ttt3d_engine::coach::hint::Stage;
use ttt3d_engine::coach::lesson::{CellChoice, Topic};
use ttt3d_engine::coach::puzzle::{Puzzle, PuzzleGoal, Theme};
use ttt3d_engine::coach::review::Prospect;

use super::driver::{Driver, FIRST_WINS, Home};
use crate::app::time::DAY;
use crate::app::{
    Action, BoardInput, Classic, ClassicInput, Collection, Destination, Input, Lessons, NextStep, Puzzles,
    PuzzlesInput, ReviewInput, ReviewMode,
};
use crate::store::{Switch, TryResult};

const FORK_AT_AA1: &str = "Ab1 Db2 Ac1 Dc4 Aa2 Cd3 Aa3 Bb4";
/// The first player leaves a pillar unblocked.
const SECOND_WINS: &str = "Bb3 Aa1 Dd2 Ba1 Cb4 Ca1 Ac2 Da1";

fn puzzles(driver: &Driver) -> &Puzzles {
    driver.app.shown().expect("another mode is shown")
}

fn puzzle(driver: &Driver) -> Puzzle {
    puzzles(driver).attempt().unwrap().puzzle.clone()
}

fn review(driver: &Driver) -> &ReviewMode {
    driver.app.shown().expect("another mode is shown")
}

fn lessons(driver: &Driver) -> &Lessons {
    driver.app.shown().expect("another mode is shown")
}

fn solve(driver: &mut Driver, puzzle: &Puzzle) {
    driver.send(BoardInput::Cell(puzzle.solution[0])).think();
    while driver.board().accepts_move {
        let position = *driver.board().game.position();
        let cell = Analyst::default().forced_win(&position, position.side_to_move()).unwrap()[0];
        driver.send(BoardInput::Cell(cell)).think();
    }
}

/// Starts a series against a computer that never starts.
fn start_first(home: &Home) -> Driver {
    let mut driver = home.start();
    driver.configure(|options| {
        options.starter = Player::One;
        options.absolute_order = true;
    });
    driver
}

#[test]
fn a_hint_comes_in_stages_plays_out_and_goes_with_its_position() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    driver.play(FORK_AT_AA1);
    for (has_plane, lines, marked_cells) in [(true, 0, 0), (false, 2, 0), (false, 2, 1)] {
        let diagram = driver.send(Action::Hint).think().board().aids.diagram;
        assert_eq!(diagram.plane.is_some(), has_plane);
        assert_eq!(diagram.lines.len(), lines);
        assert_eq!(diagram.good.len(), marked_cells);
    }

    driver.send(BoardInput::PlayOut).send(BoardInput::Background).send(Action::Redo).send(Action::Undo);
    assert_eq!(driver.moves(), format!("{FORK_AT_AA1} Aa1"));
    assert_eq!(driver.series().game.notation(), FORK_AT_AA1);
    assert_eq!(driver.send(BoardInput::Dismiss).board().hint.unwrap().stage, Stage::Cell);
    assert!(driver.play("Dd4").board().hint.is_none());
}

#[test]
fn a_review_opens_on_the_losers_mistake_judges_a_retry_and_leaves_the_game_alone() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    let moves = "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Dd4 Bd1";
    assert_eq!(driver.play(moves).send(Action::Review).think().moves(), "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1");
    assert_eq!(review(&driver).study().player(), Side::First);
    assert_eq!(review(&driver).study().prospect(), Some(Prospect::Won));
    assert!(review(driver.play("Ad1").think()).study().retry().unwrap().is_solved());
    assert_eq!(driver.send(BoardInput::Dismiss).moves(), moves);
    assert_eq!(home.history().len(), 1);
}

#[test]
fn after_a_better_move_the_same_opponent_plays_on() {
    let home = Home::new();
    let mut against_computer = start_first(&home);
    let mut between_friends = home.start_between_friends();
    for (driver, moves) in [(&mut against_computer, 8), (&mut between_friends, 7)] {
        driver.play(SECOND_WINS).send(Action::Review).think().send(Input::ShowAnswer);
        assert_eq!(driver.board().aids.diagram.good.len(), 1);
        let board = driver.send(ReviewInput::PlayOn).think().board();
        assert_eq!(board.game.moves().len(), moves);
        assert!(board.accepts_move);
        assert_eq!(driver.series().game.notation(), SECOND_WINS);
    }
}

#[test]
fn next_steps_through_the_moments_in_the_order_of_the_game() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    driver.play("Aa1 Bb1 Ab1 Cd2 Ac1 Da3 Dd2 Ad1 Cb4 Bc1 Dc3 Ba1 Db1 Bd1").send(Action::Review).think();
    let mut moments: Vec<_> = review(&driver).study().turning_points().iter().map(|point| point.index()).collect();
    moments.sort();
    assert!(moments.len() > 1);
    for index in moments {
        assert_eq!(driver.send(ReviewInput::NextTurningPoint).board().game.moves().len(), index);
    }
}

#[test]
fn puzzles_follow_the_players_results_and_are_remembered() {
    let home = Home::new();
    let mut driver = home.start();
    let mut other = home.start();
    let first = puzzle(driver.send(Action::Puzzles));
    assert_eq!(first.length, 2);
    solve(&mut driver, &first);
    assert_eq!(puzzle(driver.send(BoardInput::Background)), first, "the result is seen first");
    for _ in 0..4 {
        let next = puzzle(driver.wait(1500).send(BoardInput::Background));
        solve(&mut driver, &next);
    }
    let hard = puzzle(driver.send(PuzzlesInput::Next));
    let high = puzzles(&driver).rating();
    assert!(hard.difficulty() > first.difficulty() + 200);
    let low = puzzles(driver.send(Input::ShowAnswer)).rating();
    let change = puzzles(&driver).rating_change();
    assert!(change < 0);
    assert_eq!(low, high + change);

    solve(driver.send(BoardInput::Dismiss).send(Action::Undo), &hard);
    assert_eq!(puzzles(&driver).rating(), low);
    assert_eq!(puzzles(&driver).solved(driver.app.progress()), 5);
    assert_eq!(puzzles(other.send(Action::Puzzles)).rating(), low);
    assert_ne!(puzzle(home.start().send(Action::Puzzles)), hard);
}

#[test]
fn puzzles_solved_before_there_was_a_rating_count() {
    let home = Home::new();
    let solved: Vec<_> = Puzzle::bundled().iter().filter(|puzzle| puzzle.length == 4).map(Puzzle::key).collect();
    let stored = serde_json::json!({"format": "ttt3d-progress", "version": 1, "solved": solved});
    fs::create_dir_all(&home.dirs.data).unwrap();
    fs::write(home.dirs.data.join("progress.json"), stored.to_string()).unwrap();
    assert!(puzzle(home.start().send(Action::Puzzles)).length > 3);
}

#[test]
fn the_daily_puzzle_suits_a_beginner_stays_all_day_and_keeps_a_streak() {
    let home = Home::new();
    let daily = || Destination::Puzzles(Collection::Daily);
    let mut driver = home.start();
    let mut seen = Vec::new();
    // On the third day the puzzle is left unsolved.
    for streak in [1, 2, 0, 1] {
        let todays = puzzle(driver.send(daily()));
        assert!(todays.length <= 3);
        assert!(!seen.contains(&todays));
        if streak > 0 {
            solve(&mut driver, &todays);
            assert_eq!(driver.app.progress().streak(driver.now.day()), streak);
        }
        assert_eq!(puzzle(driver.send(Input::Back).send(daily())), todays);
        seen.push(todays);
        driver.send(Input::Back);
        driver.now.unix += DAY as u64;
    }
}

#[test]
fn the_daily_puzzle_that_is_left_open_changes_at_midnight() {
    let home = Home::new();
    let mut driver = home.start();
    let yesterdays = puzzle(driver.send(Destination::Puzzles(Collection::Daily)));
    solve(&mut driver, &yesterdays);
    driver.wait(2000).now.unix += DAY as u64;
    assert!(driver.app.next_change().is_some(), "the window is asked for a tick");
    let todays = puzzle(driver.send(Input::Tick));
    assert_ne!(todays, yesterdays);
    solve(&mut driver, &todays);
    assert_eq!(driver.app.progress().streak(driver.now.day()), 2);
}

#[test]
fn a_hint_is_remembered_after_a_restart() {
    let home = Home::new();
    let hinted = puzzle(home.start().send(Action::Puzzles).send(Action::Hint));
    let mut driver = home.start();
    assert_eq!(puzzle(driver.send(Action::Puzzles)), hinted);
    solve(&mut driver, &hinted);
    assert_eq!(driver.app.progress().first_tries[0].result, TryResult::Hinted);
}

#[test]
fn a_newcomers_first_defences_have_one_danger_and_half_an_answer_to_a_later_one_costs_nothing() {
    let home = Home::new();
    let mut driver = home.start();
    let mut analyst = Analyst::default();
    driver.send(Destination::Puzzles(Collection::Theme(Theme::Defence)));
    while !puzzle(&driver).has_second_danger(&mut analyst) {
        driver.send(PuzzlesInput::Step(1));
    }
    assert!(puzzles(&driver).index() >= 10, "{}", puzzles(&driver).index());

    let defence = puzzle(&driver);
    let position = *defence.game.position();
    let stops_only_named_win = |cell: &Cell| {
        let after = position.after(*cell).unwrap();
        let is_quiet = after.threats(defence.side()).is_empty();
        is_quiet && !defence.solution.contains(cell) && analyst.short_forced_win(&after, defence.length).is_none()
    };
    let half_answer = position.empty_cells().iter().find(stops_only_named_win).unwrap();
    driver.send(BoardInput::Cell(half_answer)).think();
    assert!(puzzles(&driver).attempt().unwrap().needs_another_try());
    solve(driver.send(Action::Undo), &defence);
    assert_eq!(driver.app.progress().first_tries[0].result, TryResult::Solved);
}

#[test]
fn a_theme_has_only_its_own_puzzles_and_a_hint_in_one_costs_the_full_point() {
    let home = Home::new();
    let mut driver = home.start();
    let defence = puzzle(driver.send(Destination::Puzzles(Collection::Theme(Theme::Defence))));
    assert!(driver.send(Action::Hint).think().board().aids.diagram.plane.is_some());
    solve(&mut driver, &defence);
    assert_eq!(defence.goal, PuzzleGoal::Defend);
    assert_eq!(driver.app.progress().first_tries[0].result, TryResult::Hinted);
}

#[test]
fn a_lost_game_becomes_a_puzzle() {
    let home = Home::new();
    let mut driver = home.start();
    driver.play(SECOND_WINS).send(Destination::Puzzles(Collection::Own));
    assert!(puzzles(&driver).is_searching());
    assert_eq!(driver.think().moves(), "Bb3 Aa1 Dd2 Ba1 Cb4 Ca1");
    assert!(puzzles(driver.play("Da1").think()).attempt().unwrap().is_solved());
}

#[test]
fn the_lessons_go_on_where_they_were_left_and_are_not_offered_again() {
    let home = Home::new();
    assert_eq!(home.start().app.next_step(), Some(NextStep::BeginLessons));
    for topic in Topic::iter() {
        let mut driver = home.start();
        assert_eq!(driver.app.next_step() == Some(NextStep::GoOnWithLessons(topic)), topic.index() > 0);
        assert_eq!(lessons(driver.send(Action::Lessons)).topic(), topic);
        match topic.puzzle() {
            Some(puzzle) => solve(&mut driver, &puzzle),
            None => {
                let strong_cell = CellChoice::strong_cells().first().unwrap();
                driver.send(BoardInput::Cell(strong_cell));
            }
        }
        driver.wait(1500).send(BoardInput::Background);
        assert_eq!(driver.app.shown::<Classic>().is_some(), topic == Topic::SpoilPlane);
    }
    assert_eq!(home.start().app.next_step(), Some(NextStep::Daily { streak: 0 }));
}

#[test]
fn the_last_lesson_leads_into_a_game_to_play() {
    let home = Home::new();
    let mut driver = start_first(&home);
    driver.play(FIRST_WINS).send(Destination::Lessons(Topic::SpoilPlane));
    solve(&mut driver, &Topic::SpoilPlane.puzzle().unwrap());
    let board = driver.wait(1500).send(BoardInput::Background).board();
    assert!(board.game.moves().is_empty() && board.accepts_move);
    assert_eq!(driver.score(), [1, 0]);
}

#[test]
fn losses_lead_to_their_puzzle_their_lesson_and_an_easier_opponent() {
    let home = Home::new();
    let mut driver = start_first(&home);
    let steps =
        [(); 3].map(|()| driver.send(ClassicInput::NextGame).play(SECOND_WINS).think().app.next_step().unwrap());
    let easier = NextStep::MoveDown { to: Level::VeryEasy, losses: 3 };
    assert_eq!(steps, [NextStep::PuzzleOfLoss(7), NextStep::Lesson(Topic::Block), easier]);
    assert_eq!(driver.send(Input::Toggle(Switch::NextStep)).app.next_step(), None);
    assert_eq!(driver.send(steps[0]).think().moves(), "Bb3 Aa1 Dd2 Ba1 Cb4 Ca1");
    assert_eq!(lessons(driver.send(steps[1])).topic(), Topic::Block);
    assert_eq!(driver.send(Input::Back).send(easier).series().counted_difficulty().level(), Level::VeryEasy);
}

#[test]
fn the_third_win_without_help_leads_up_a_level() {
    let home = Home::new();
    let mut driver = start_first(&home);
    let steps = [false, true, false, false].map(|is_helped| {
        driver.send(ClassicInput::NextGame);
        if is_helped {
            driver.send(Action::Hint);
        }
        driver.play(FIRST_WINS).think().app.next_step().unwrap()
    });
    assert!(steps[..3].iter().all(|step| matches!(step, NextStep::Review(_))));
    assert_eq!(steps[3], NextStep::MoveUp { to: Level::Medium, wins: 3 });
    let series = driver.send(steps[3]).series();
    assert_eq!(series.counted_difficulty().level(), Level::Medium);
    assert_eq!(series.game.moves().len(), 0);
    assert_eq!(series.size(), Size::Four);
    assert_eq!(driver.score(), [4, 0]);
    assert_eq!(driver.app.next_step(), None);
}
