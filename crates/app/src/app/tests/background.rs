//! Work runs only while it is wanted, and a late output changes nothing.

use ttt3d_core::rules::{Cell, Size};

use super::driver::*;
use crate::app::job::JobOutput;
use crate::app::*;

#[test]
fn a_late_move_is_dropped() {
    for interruption in
        [|| Action::New.into(), || Action::Undo.into(), || Input::from(ClassicInput::Resize(Size::Five))]
    {
        let home = Home::new();
        let mut driver = home.start();
        let (late, _) = driver.play("Aa1").jobs[0];
        assert_eq!(driver.send(interruption()).jobs, []);
        driver.play("Aa1").send(Input::Job(late, JobOutput::Move(Cell::from_index(5))));
        assert_eq!(driver.wait(1000).moves(), "Aa1");
    }
}

#[test]
fn a_quick_reply_waits_a_quarter_of_a_second() {
    let home = Home::new();
    let mut driver = home.start();
    driver.play("Aa1").run_one(|_| true);
    assert_eq!(driver.wait(249).board().game.moves().len(), 1);
    assert_eq!(driver.wait(1).board().game.moves().len(), 2);
    assert_eq!(driver.app.next_change(), None);
}

#[test]
fn the_history_is_read_once_at_a_time_and_not_after_it_is_closed() {
    let home = Home::new();
    let mut driver = home.start();
    for _ in 0..5 {
        driver.send_only(Action::History);
        driver.send_only(Action::History);
        assert!(matches!(driver.jobs[..], [(_, Job::LoadHistory)]));
        driver.send_only(HistoryInput::Close);
        assert_eq!(driver.jobs, []);
    }
}

#[test]
fn the_open_history_shows_a_game_that_ends_behind_it() {
    let home = Home::new();
    let mut driver = home.start();
    driver.play("Dd4 Aa1 Ba1 Ab1 Bb1 Ac1 Cc2").send(Action::History).play("Ad1");
    assert_eq!(driver.app.history().unwrap().loaded().unwrap().entries().len(), 1);
}

#[test]
fn asking_for_the_puzzles_again_starts_nothing_and_keeps_the_place() {
    let home = Home::new();
    let mut driver = home.start();
    let second = driver.send(Action::Puzzles).send(PuzzlesInput::Step(1)).moves();
    (0..33).for_each(|_| _ = driver.send(Action::Puzzles));
    assert_eq!((driver.moves(), driver.jobs.len()), (second, 0));
}

#[test]
fn leaving_a_review_stops_all_its_work() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    driver.play("Aa1 Bb2").send(Action::Review).think().play("Cc3");
    driver.send(ReviewInput::GoodMoves(true)).send(ReviewInput::PerfectPlay(true));
    assert_eq!(driver.jobs.len(), 3);
    assert_eq!(driver.send(Input::Back).jobs, []);
}

#[test]
fn the_computer_moves_unheard_behind_another_mode() {
    let home = Home::new();
    let mut driver = home.start();
    driver.play("Aa1").send(Action::Lessons).take_sounds();
    assert_eq!(driver.think().take_sounds(), []);
    assert_eq!(driver.send(Input::Back).board().game.moves().len(), 2);
}
