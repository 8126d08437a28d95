//! Work runs only while it is wanted, and a late output changes nothing.

use ttt3d_core::rules::{Cell, Game, Side, Size};
use ttt3d_engine::Stop;

use super::driver::{Home, found_move, is};
use crate::app::board::BoardState;
use crate::app::context::Context;
use crate::app::history::LoadHistory;
use crate::app::scheduler::{Jobs, Pending};
use crate::app::{
    Action, BoardInput, ClassicInput, Dialog, Failure, HistoryInput, Input, Job, JobContext, Lineup, Mode, Panic,
    PuzzlesInput, ReviewInput,
};

#[test]
fn a_late_move_is_dropped() {
    let interruptions: [Input; 3] = [Action::New.into(), Action::Undo.into(), ClassicInput::Resize(Size::Five).into()];
    for interruption in interruptions {
        let home = Home::new();
        let mut driver = home.start();
        let (late, _) = driver.play("Aa1").jobs[0];
        assert!(driver.send(interruption).jobs.is_empty());
        driver.play("Aa1").send(found_move(late, Cell::from_index(5)));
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
        assert!(matches!(&driver.jobs[..], [(_, job)] if is::<LoadHistory>(job)));
        driver.send_only(HistoryInput::Close);
        assert!(driver.jobs.is_empty());
    }
}

#[test]
fn the_open_history_shows_a_game_that_ends_behind_it() {
    let home = Home::new();
    let mut driver = home.start();
    driver.play("Dd4 Aa1 Ba1 Ab1 Bb1 Ac1 Cc2").send(Action::History).play("Ad1");
    let loaded = driver.app.history().unwrap().loaded().unwrap();
    assert_eq!(loaded.rows.len(), 1);
}

#[test]
fn asking_for_the_puzzles_again_starts_nothing_and_keeps_the_place() {
    let home = Home::new();
    let mut driver = home.start();
    let second = driver.send(Action::Puzzles).send(PuzzlesInput::Step(1)).moves();
    for _ in 0..33 {
        driver.send(Action::Puzzles);
    }
    assert_eq!(driver.moves(), second);
    assert_eq!(driver.jobs.len(), 0);
}

#[test]
fn leaving_a_review_stops_all_its_work() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    driver.play("Aa1 Bb2").send(Action::Review).think().play("Cc3");
    driver.send(ReviewInput::ShowValues(true));
    assert_eq!(driver.jobs.len(), 2);
    assert!(driver.send(Input::Back).jobs.is_empty());
}

#[test]
fn the_computer_moves_unheard_behind_another_mode() {
    let home = Home::new();
    let mut driver = home.start();
    driver.play("Aa1").send(Action::Lessons).take_sounds();
    assert_eq!(driver.think().take_sounds(), []);
    assert_eq!(driver.send(Input::Back).board().game.moves().len(), 2);
}

/// A job that halves a number, and panics at an odd one.
#[derive(Debug, PartialEq)]
struct Halve(u32);

impl Job for Halve {
    type Output = u32;

    fn run(&self, _: &JobContext, _: &Stop, report: &dyn Fn(u32)) {
        assert!(self.0.is_multiple_of(2), "{} is odd", self.0);
        report(self.0 / 2);
    }
}

/// A mode that halves the index of each cell that is clicked.
#[derive(Default)]
struct Halving {
    pending: Pending<Halve>,
    halves: Vec<u32>,
}

impl Mode for Halving {
    fn board(&self) -> BoardState {
        BoardState::new(Game::new(Size::Four), Lineup::of_exercise(Side::First))
    }

    fn play(&mut self, cell: Cell, _: &mut Context) {
        self.pending.start(Halve(cell.index() as u32));
    }

    fn poll_jobs(&mut self, jobs: &mut Jobs, _: &mut Context) {
        self.halves.extend(jobs.finish(&mut self.pending));
    }
}

#[test]
fn a_job_that_panics_gives_an_error_and_the_next_of_its_kind_is_done() {
    let home = Home::new();
    let mut driver = home.start();
    driver.app.modes.enter(Halving::default());
    for _ in 0..2 {
        let dialog = driver.send(BoardInput::Cell(Cell::from_index(3))).think().take_dialog();
        assert!(matches!(dialog, Some(Dialog::Error(Failure::Panic(Panic(message)))) if message == "3 is odd"));
    }
    driver.send(BoardInput::Cell(Cell::from_index(8))).think();
    assert_eq!(driver.app.shown::<Halving>().unwrap().halves, [4]);
    assert!(driver.take_dialog().is_none());
}

#[test]
fn a_command_that_is_repeated_starts_its_job_afresh() {
    let home = Home::new();
    let mut driver = home.start();
    driver.app.modes.enter(Halving::default());
    let click = BoardInput::Cell(Cell::from_index(8));
    let (first, _) = driver.send(click).jobs[0];
    assert!(matches!(driver.send(click).jobs[..], [(second, _)] if second != first));
    assert_eq!(driver.think().app.shown::<Halving>().unwrap().halves, [4]);
}
