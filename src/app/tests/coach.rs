//! Hints, reviews, puzzles and lessons.

use super::driver::*;
use crate::app::*;
use crate::coach::lesson::Topic;
use crate::coach::review::RetryOutcome;

fn puzzles(driver: &Driver) -> &Puzzles {
    let Screen::Puzzles(puzzles) = driver.app.screen() else { panic!("another mode is shown") };
    puzzles
}

fn review(driver: &Driver) -> &ReviewMode {
    let Screen::Review(review) = driver.app.screen() else { panic!("another mode is shown") };
    review
}

/// Follows the hints of the engine, whatever the defence.
fn win(driver: &mut Driver) {
    while driver.board().accepts_move {
        let position = *driver.board().game.position();
        let cell = crate::engine::Analyst::default().short_forced_win(&position, 3).unwrap()[0];
        driver.send(BoardInput::Cell(cell)).think();
    }
}

#[test]
fn a_hint_goes_with_its_position() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    let marked = driver.play(&FIRST_WINS[..23]).send(Action::Hint).think().board().aids.marked;
    assert_eq!(marked, driver.series().size().parse_cell("Ad1").unwrap().into());
    assert!(driver.play("Dd4").board().hint.is_none());
}

#[test]
fn a_review_finds_the_mistake_judges_a_retry_and_leaves_the_game_alone() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    let moves = "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Dd4 Bd1";
    driver.play(moves).send(Action::Review).think();
    assert_eq!(review(&driver).status(), ReviewStatus::Done);
    let point = *review(&driver).study().review.turning_points().last().unwrap();
    driver.send(ReviewInput::Retry(point)).play("Ad1").think();
    assert_eq!(review(&driver).study().verdict(), Some(RetryOutcome::Better));
    assert_eq!((driver.send(Input::Back).moves().as_str(), home.history().len()), (moves, 1));
}

#[test]
fn a_solved_puzzle_is_seen_before_the_next_and_remembered() {
    let home = Home::new();
    let [mut driver, mut other] = [home.start(), home.start()];
    win(driver.send(Action::Puzzles));
    assert_eq!(puzzles(driver.send(BoardInput::Background)).index(), 0);
    assert_eq!(puzzles(driver.wait(1500).send(BoardInput::Background)).index(), 1);
    assert_eq!(puzzles(other.send(Action::Puzzles)).solved(), 1);
    assert_eq!(puzzles(home.start().send(Action::Puzzles)).index(), 1);
}

#[test]
fn a_missed_win_becomes_a_puzzle() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    driver.play("Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Dd4 Bd1").send(Action::Puzzles).send(PuzzlesInput::Choose(Collection::Own));
    assert!(puzzles(&driver).is_searching());
    assert_eq!(driver.think().moves(), "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1");
}

#[test]
fn the_lessons_are_offered_once_and_lead_back_to_the_game() {
    let home = Home::new();
    let mut driver = home.start();
    assert!(driver.classic().offers_lessons());
    driver.send(Action::Lessons);
    for _ in Topic::ALL {
        let Screen::Lessons(lessons) = driver.app.screen() else { panic!("the lessons ended early") };
        match lessons.task() {
            Task::Move(exercise) => _ = driver.send(BoardInput::Cell(exercise.answers.first().unwrap())),
            Task::Win(_) => win(&mut driver),
        }
        driver.wait(1500).send(BoardInput::Background);
    }
    assert!(matches!(driver.app.screen(), Screen::Classic(_)));
    assert!(!home.start().classic().offers_lessons());
}
