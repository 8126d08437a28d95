//! Several people on one computer: what is whose, and which results are theirs.

use std::fs;

use ttt3d_core::level::Level;
use ttt3d_core::rules::Size;
use ttt3d_core::rules::samples::game;
use ttt3d_core::series::{Identity, Options, SeriesState};

use super::driver::{Driver, FIRST_WINS, Home};
use crate::app::{Action, ClassicInput, Dialog, HistoryInput, HistoryRow, Input, LoadedHistory, NextStep, ReviewMode};

const SECOND_WINS: &str = "Dd4 Aa1 Ba1 Ab1 Bb1 Ac1 Cc2 Ad1";

fn named(name: &str) -> Identity {
    Identity::Named(name.into())
}

fn play_as<'a>(driver: &'a mut Driver, name: &str) -> &'a mut Driver {
    driver.configure(|options| options.names.player1 = name.into())
}

fn statistics(driver: &mut Driver) -> &LoadedHistory {
    driver.send(Action::History).app.history().unwrap().loaded().unwrap()
}

fn rated_games(driver: &mut Driver) -> usize {
    let count = statistics(driver).statistics.ratings.steps().len();
    driver.send(HistoryInput::Close);
    count
}

fn lessons(driver: &Driver) -> Vec<&str> {
    driver.app.progress().lessons.iter().map(String::as_str).collect()
}

#[test]
fn a_first_name_keeps_the_record_and_another_person_has_their_own() {
    let home = Home::new();
    let mut driver = home.start();
    driver.learn("line").play(FIRST_WINS);
    assert_eq!(play_as(&mut driver, "eva").score(), [1, 0]);
    assert_eq!(play_as(&mut driver, "Eva").score(), [1, 0]);

    assert_eq!(play_as(&mut driver, "Tom").app.next_step(), Some(NextStep::BeginLessons));
    assert_eq!(rated_games(driver.learn("fork")), 0);
    drop(driver);

    let mut driver = home.start();
    assert_eq!(lessons(&driver), ["fork"]);
    let Some(Dialog::Options(_, people)) = driver.send(Action::GameOptions).take_dialog() else { panic!() };
    assert_eq!(people.all(), [named("Tom"), named("eva")]);
    assert_eq!(lessons(play_as(&mut driver, "EVA")), ["line"]);
    assert_eq!(rated_games(&mut driver), 1);
}

#[test]
fn a_known_name_in_the_place_of_none_is_that_other_person() {
    let home = Home::new();
    let mut driver = home.start();
    play_as(&mut driver, "Tom").learn("fork");
    play_as(&mut driver, "").learn("line").play(FIRST_WINS);
    assert_eq!(lessons(play_as(&mut driver, "tom")), ["fork"]);
    assert_eq!(rated_games(&mut driver), 0);
    assert_eq!(rated_games(play_as(&mut driver, "")), 1);
}

#[test]
fn a_rename_joins_two_people_with_their_games_progress_and_unfinished_series() {
    let home = Home::new();
    let mut driver = home.start();
    play_as(&mut driver, "Mum").learn("line").play(FIRST_WINS);
    play_as(&mut driver, "Eva").learn("fork").play(SECOND_WINS);
    driver.send(Action::History).send(HistoryInput::Show(named("Mum"))).send(HistoryInput::Rename("Eva".into()));
    drop(driver);

    let mut driver = home.start();
    assert_eq!(lessons(&driver), ["fork", "line"]);
    let shown = statistics(&mut driver);
    assert_eq!(shown.people.all(), [named("Eva")]);
    assert_eq!(shown.statistics.against_computer.games(), 2);
    assert_eq!(shown.rows.iter().filter(|row| matches!(row, HistoryRow::Unfinished(_))).count(), 1);
}

#[test]
fn stored_progress_goes_to_whoever_is_player_1_at_the_first_start() {
    let home = Home::new();
    play_as(&mut home.start(), "Eva");
    fs::write(home.dirs.data.join("progress.json"), include_str!("../../../../../tests/data/progress-v1.json"))
        .unwrap();
    assert!(play_as(&mut home.start(), "Tom").app.progress().is_empty());
    assert_eq!(play_as(&mut home.start(), "Eva").app.progress().solved.len(), 2);
}

#[test]
fn a_game_from_a_file_has_one_result_however_it_is_finished_and_no_rating() {
    let home = Home::new();
    let mut driver = home.start();
    let blank = SeriesState::new(Size::Four, Options { level: Level::VeryHard, ..Options::default() });
    let path = home.write_game("given", SeriesState { game: game(Size::Four, "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1"), ..blank });
    for ending in ["Ad1", "Ad1", "Dd4 Bd1"] {
        driver.send(Input::Open(path.clone())).play(ending);
    }
    driver.send(Action::Undo).play("Cc3 Bd1");
    assert_eq!(home.history().len(), 1);
    let shown = statistics(&mut driver);
    assert!(shown.statistics.ratings.steps().is_empty() && shown.statistics.best_wins.is_empty());

    driver.send(HistoryInput::Close).send(ClassicInput::NextGame).play(FIRST_WINS);
    assert_eq!(rated_games(&mut driver), 1, "the next game is played here");
}

#[test]
fn help_spares_no_loss_and_a_loss_that_is_undone_counts_once() {
    let home = Home::new();
    let mut driver = home.start();
    driver.send(Action::Hint).play(SECOND_WINS);
    assert_eq!(rated_games(&mut driver), 1);
    driver.send(Action::Undo).play("Cc3 Ad1");
    assert_eq!(home.history().len(), 2);
    assert_eq!(rated_games(&mut driver), 1);
}

#[test]
fn a_finished_game_that_is_pasted_is_reviewed_and_nobodys_win() {
    let home = Home::new();
    let mut driver = home.start();
    driver.play("Bb2").send(Input::Paste(FIRST_WINS.into()));
    assert!(driver.app.shown::<ReviewMode>().is_some());
    assert_eq!(driver.send(Input::Back).moves(), "Bb2");
    assert_eq!(driver.score(), [0, 0]);
    assert_eq!(home.history(), []);
}

#[test]
fn new_and_the_game_options_work_from_a_review() {
    let home = Home::new();
    let mut driver = home.start();
    driver.play(FIRST_WINS).send(Action::Review).send(Action::GameOptions);
    assert!(matches!(driver.take_dialog(), Some(Dialog::Options(..))));
    assert_eq!(driver.send(Action::New).moves(), "");
}
