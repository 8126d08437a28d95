//! Kills, full disks and other windows.

use std::fs;

use ttt3d_core::level::Level;
use ttt3d_core::rules::{Cell, Size};
use ttt3d_core::series::{Options, Seat, SeriesState};

use super::driver::{Blocked, FIRST_WINS, Home, friends};
use crate::app::{Action, BoardInput, HistoryInput, Input, Launch, Notice};
use crate::store::StoreError;

#[test]
fn a_game_resumes_on_the_computers_turn() {
    let home = Home::new();
    home.start().play("Bb2");
    assert_eq!(home.start().think().board().game.moves().len(), 2);
}

#[test]
fn the_command_line_is_not_remembered() {
    let home = Home::new();
    let skin = Some(home.dirs.library().load("3x3_perspective").unwrap());
    let mut driver = home.launch(Launch { skin, opponent: Some(Seat::Person), ..Launch::default() });
    driver.configure(|options| options.absolute_order = true).send(Action::New);
    assert_eq!(driver.series().options, Options { absolute_order: true, ..friends() });
    drop(driver);
    let remembered = Options { absolute_order: true, ..Options::default() };
    assert_eq!(home.start().series(), &SeriesState::new(Size::Four, remembered));
}

#[test]
fn two_windows_keep_each_others_options_and_series() {
    let home = Home::new();
    let mut first = home.start();
    let mut second = home.start();
    first.configure(|options| options.level = Level::Hard).play("Aa1");
    second.configure(|options| options.names.player1 = "Ann".into()).play("Bb2");
    let options = home.settings().options;
    assert_eq!(options.level, Level::Hard);
    assert_eq!(options.names.player1, "Ann");
    assert_eq!(home.unfinished(), []);

    drop(first);
    drop(second);
    let third = home.start();
    let mut games = [third.moves(), home.unfinished()[0].game.series.game.notation()];
    games.sort();
    assert_eq!(games, ["Aa1", "Bb2"]);
}

#[test]
fn a_full_disk_after_the_history_neither_counts_a_game_twice_nor_quits_unasked() {
    let home = Home::new();
    let mut driver = home.start();
    let (opening, rest) = FIRST_WINS.split_at("Aa1 Ba1".len());
    driver.play(opening);
    let full = Blocked::folder(&home.dirs.autosave);
    driver.play(rest);
    assert!(matches!(driver.app.notices(), [Notice::Store(StoreError::NotWritten { .. })]));
    assert!(driver.send(Input::DismissNotices).send(Action::Hint).app.notices().is_empty());
    assert!(!driver.send(Action::Quit).has_quit());
    assert!(driver.say_yes().has_quit());
    drop(driver);
    drop(full);

    let driver = home.start();
    assert_eq!(driver.moves(), FIRST_WINS);
    assert_eq!(driver.score(), [1, 0]);
    assert_eq!(home.history().len(), 1);
}

#[test]
fn an_autosave_without_an_id_catches_up_with_the_history_too() {
    let home = Home::new();
    let mut driver = home.start();
    let (opening, last_move) = FIRST_WINS.rsplit_once(' ').unwrap();
    let behind = driver.play(opening).series().clone();
    driver.now.unix += 60;
    driver.play(last_move);
    drop(driver);
    home.write_game("state/game-1.ttt3d", behind);
    let driver = home.start();
    assert_eq!(driver.moves(), FIRST_WINS);
    assert_eq!(home.history().len(), 1);
}

#[test]
fn a_game_that_could_not_be_recorded_is_written_later_or_by_the_next_run() {
    for is_killed in [false, true] {
        let home = Home::new();
        let mut driver = home.start();
        let full = Blocked::folder(&home.dirs.data);
        assert_eq!(driver.play(FIRST_WINS).app.notices().len(), 1);
        drop(full);
        if !is_killed {
            assert!(driver.send(Action::Quit).has_quit());
        }
        drop(driver);
        for _ in 0..2 {
            let driver = home.start();
            assert_eq!(driver.score(), [1, 0]);
            assert_eq!(home.history().len(), 1);
        }
    }
}

#[test]
fn a_cleared_history_stays_empty() {
    let home = Home::new();
    let mut driver = home.start();
    driver.play("Aa1").send(Action::New).play(FIRST_WINS);
    driver.send(Action::History).send(HistoryInput::Clear).say_yes();
    drop(driver);
    let _driver = home.start();
    assert_eq!(home.history().len(), 0);
    assert_eq!(home.unfinished().len(), 0);
}

#[test]
fn a_series_replaced_on_a_full_disk_is_set_aside_once_there_is_room() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    driver.play("Aa1");
    let full = Blocked::folder(&home.dirs.autosave);
    driver.play("Ab1").send(Action::New).play("Bb2");
    drop(full);
    driver.play("Cc3");
    assert_eq!(home.unfinished()[0].game.series.game.notation(), "Aa1 Ab1");
    drop(driver);
    assert_eq!(home.start().moves(), "Bb2 Cc3");
}

#[test]
fn what_a_full_disk_has_refused_is_written_once_there_is_room_without_another_move() {
    let home = Home::new();
    let mut driver = home.start();
    let full = home.fill_disk();
    driver.configure(|options| options.level = Level::Hard).play("Aa1").learn("line");
    driver.wait(10_000);
    assert_eq!(driver.app.notices().len(), 3);
    drop(full);
    assert!(driver.wait(3000).app.notices().is_empty());
    assert_eq!(driver.app.next_change(), None);
    drop(driver);

    let driver = home.start();
    assert_eq!(home.settings().options.level, Level::Hard);
    assert_eq!(driver.moves(), "Aa1");
    assert!(driver.app.progress().lessons.contains("line"));
}

#[test]
fn quitting_asks_before_it_loses_progress() {
    let home = Home::new();
    let mut driver = home.start();
    let full = home.fill_disk();
    assert!(!driver.learn("line").send(Action::Quit).has_quit());
    drop(full);
    assert!(driver.send(Action::Quit).has_quit());
    assert!(home.start().app.progress().lessons.contains("line"));
}

#[test]
fn quitting_waits_for_the_last_write() {
    let home = Home::new();
    let mut driver = home.start();
    driver.send_only(BoardInput::Cell(Cell::default()));
    driver.send_only(Action::Quit);
    assert!(driver.write_one());
    assert!(!driver.has_quit());
    assert!(driver.settle().has_quit());
}

#[test]
fn drafts_that_a_kill_has_left_are_removed_at_the_start() {
    let home = Home::new();
    let drafts = [&home.dirs.settings, &home.dirs.autosave, &home.dirs.data].map(|folder| {
        fs::create_dir_all(folder).unwrap();
        let draft = folder.join(".ttt3d-a1B2c3");
        fs::write(&draft, "{").unwrap();
        draft
    });
    home.start();
    assert_eq!(drafts.map(|draft| draft.exists()), [false; 3]);
}
