//! The review as a board to explore on.

use std::path::PathBuf;

use ttt3d_core::rules::{Impossible, MoveValue, PerSide, Size};
use ttt3d_core::table::Colour;

use super::driver::{Driver, FIRST_WINS, Home};
use crate::app::{
    Action, BoardInput, ClassicInput, Dialog, Failure, Input, Launch, ReviewInput, ReviewMode, TableInput,
};
use crate::store::SavedGame;

fn variations(driver: &Driver) -> Vec<String> {
    driver.board().replay.variations().all().iter().map(|game| game.notation()).collect()
}

fn click(driver: &mut Driver, names: &str) {
    for name in names.split(' ') {
        driver.send(BoardInput::Cell(Size::Four.parse_cell(name).unwrap()));
    }
}

fn save(driver: &mut Driver, home: &Home) -> PathBuf {
    let Some(Dialog::Save { game, .. }) = driver.send(Action::Save).take_dialog() else { panic!("no dialog") };
    home.write_game("explored.ttt3d", game.series)
}

#[test]
fn variations_stay_with_a_live_game_across_a_restart() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    driver.play("Aa1 Bb2").send(Action::Review).think().send(Action::Undo).play("Cc3 Dd4");
    driver.send(Input::Back).play("Ab1");
    drop(driver);

    let mut driver = home.start();
    assert_eq!(driver.moves(), "Aa1 Bb2 Ab1");
    assert_eq!(variations(driver.send(Action::Review).think()), ["Aa1 Cc3 Dd4"]);
    assert_eq!(driver.send(BoardInput::GoToRow(4)).moves(), "Aa1 Cc3 Dd4");
}

#[test]
fn taking_moves_back_keeps_the_variations_that_were_tried_later() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    driver.play("Aa1 Bb2").send(Action::Review).think().send(Action::Undo).play("Cc3").send(Input::Back);
    driver.play("Ab1").send(Action::Review).think().send(Action::Undo).play("Dd4").send(Input::Back);
    driver.send(Action::Undo);
    assert_eq!(variations(driver.send(Action::Review).think()), ["Aa1 Cc3", "Aa1 Bb2 Dd4"]);
}

#[test]
fn a_review_that_is_opened_before_the_computer_answers_gives_its_variations_to_the_game() {
    let home = Home::new();
    let mut driver = home.start();
    click(&mut driver, "Aa1");
    driver.send(Action::Review).think().send(Action::Undo).play("Cc3").send(Input::Back);
    assert_eq!(driver.series().game.moves().len(), 2);
    drop(driver);
    assert_eq!(variations(home.start().send(Action::Review).think()), ["Cc3"]);
}

#[test]
fn what_was_tried_on_the_empty_board_is_saved_and_opens_there_again() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    driver.send(Action::Explore).think().play("Aa1 Bb2").send(Action::Undo).play("Cc3");
    let path = save(&mut driver, &home);
    assert!(driver.send(Input::Back).series().variations.is_empty());

    let other_home = Home::new();
    let mut driver = other_home.start_between_friends();
    driver.play("Dd4").send(Input::Open(path)).think();
    assert_eq!(variations(&driver), ["Aa1 Bb2", "Aa1 Cc3"]);
    assert_eq!(driver.send(Input::Back).moves(), "Dd4");
}

#[test]
fn a_file_on_the_command_line_shows_its_variations_too() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    driver.play("Dd4").send(Action::Explore).play("Aa1 Bb2");
    let path = save(&mut driver, &home);
    drop(driver);

    let game = SavedGame::read(&path).unwrap();
    let mut driver = home.launch(Launch { file: Some((path, game)), ..Launch::default() });
    assert_eq!(variations(&driver), ["Aa1 Bb2"]);
    assert_eq!(driver.send(Input::Back).moves(), "Dd4");
}

#[test]
fn a_file_with_variations_and_no_move_keeps_its_score() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    driver.play(FIRST_WINS).send(ClassicInput::NextGame).play("Aa1");
    driver.send(Action::Review).think().play("Bb2").send(Input::Back).send(Action::Undo);
    let path = save(&mut driver, &home);

    let other_home = Home::new();
    let mut driver = other_home.start();
    assert_eq!(variations(driver.send(Input::Open(path))), ["Aa1 Bb2"]);
    assert_eq!(driver.send(Input::Back).score(), [1, 0]);
}

#[test]
fn a_series_that_comes_back_has_what_was_tried_in_its_game_meanwhile() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    driver.play(FIRST_WINS).send(Action::New).send(Action::Review).send(Input::Paste("Dd4".into()));
    driver.send(Input::Back).send(Action::Undo);
    assert_eq!(variations(driver.send(Action::Review)), ["Dd4"]);
}

#[test]
fn a_variation_that_cannot_be_played_costs_only_itself() {
    let sample = include_str!("../../../../../tests/data/game-v1-variations.ttt3d");
    let count = |text: &str| SavedGame::decode(text.as_bytes()).unwrap().series.variations.all().len();
    assert_eq!(count(sample), 2);
    assert_eq!(count(&sample.replace("Aa1 Cc3 Dd4", "Aa1 Aa1")), 1);
}

#[test]
fn pieces_are_set_up_in_any_order_but_an_impossible_position_is_not_taken() {
    let home = Home::new();
    let mut driver = home.start();
    driver.send(Action::Explore).think().send(ReviewInput::BeginSetUp);
    click(&mut driver, "Aa1 Ab1");
    let placement = driver.send(ReviewInput::FinishSetUp).board().placement.unwrap();
    assert_eq!(placement.game(), Err(Impossible::Counts(PerSide::new(2, 0))));

    assert!(!driver.app.allows(Action::Copy));
    click(&mut driver, "Cc3 Cc3");
    assert_eq!(driver.moves(), "Aa1 Cc3 Ab1");
    assert_eq!(driver.send(ReviewInput::FinishSetUp).moves(), "Aa1 Cc3 Ab1");
    driver.send(ReviewInput::BeginSetUp).send(ReviewInput::ClearSetUp).send(BoardInput::Dismiss);
    assert_eq!(driver.moves(), "Aa1 Cc3 Ab1");
    assert!(driver.app.shown::<ReviewMode>().is_some());
}

#[test]
fn a_pasted_position_becomes_a_variation_and_counts_as_help_if_it_is_the_live_one() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    driver.play("Aa1 Bb2 Cc3").send(Action::Explore).send(Input::Paste("Dd4 Dd1".into()));
    assert_eq!(variations(&driver), ["Dd4 Dd1"]);
    assert!(matches!(driver.send(Input::Paste("Dd4 Dd4".into())).take_failure(), Failure::Paste(_)));
    assert!(!driver.series().assisted);
    assert!(driver.send(Input::Paste("Cc3 Bb2 Aa1".into())).series().assisted);
}

#[test]
fn a_winning_cell_leaves_only_losing_replies_and_each_has_its_answer() {
    let home = Home::new();
    let mut driver = home.start();
    driver.send(Action::Explore).send(Input::Paste("Bb2 Aa1 (3×3×3)".into())).think();
    let values = |driver: &mut Driver| driver.think().board().aids.diagram.values;
    let winning_cell =
        |driver: &mut Driver| values(driver).iter().find(|(_, value)| *value == MoveValue::Win).unwrap().0;
    let win = winning_cell(driver.send(ReviewInput::ShowValues(true)));
    let replies = values(driver.send(BoardInput::Cell(win)));
    assert_eq!(replies.len(), 24);
    for (reply, value) in replies {
        assert_eq!(value, MoveValue::Loss);
        winning_cell(driver.send(BoardInput::Cell(reply)));
        driver.send(Action::Undo);
    }
}

const LOST_BEFORE_THE_LAST_CHANCE: &str = "Aa1 Ad1 Ad4 Aa4 Bb3 Cc3 Cc1 Da4 Db2 Dd1 Ab4 Cb2 Ba2 Ca4 Cd3 Ba4";

#[test]
fn a_better_move_that_loses_to_perfect_play_is_known_once_the_values_are_shown() {
    let home = Home::new();
    let mut driver = home.start();
    driver.send(Input::Paste(LOST_BEFORE_THE_LAST_CHANCE.into())).think();
    let is_refuted = |driver: &Driver| driver.app.shown::<ReviewMode>().unwrap().refutes_better_move();
    assert_eq!(driver.board().game.moves().len(), 10);
    assert!(!is_refuted(&driver));
    assert!(is_refuted(driver.send(ReviewInput::ShowValues(true)).think()));
    assert_eq!(driver.board().aids.diagram.values.len(), 54);
}

#[test]
fn a_threat_on_the_board_is_drawn_rather_than_the_attack_that_follows_its_block() {
    let home = Home::new();
    let mut driver = home.start();
    driver.send(Input::Paste(LOST_BEFORE_THE_LAST_CHANCE.into())).think().send(ReviewInput::GoTo(14));
    let cells = driver.board().aids.diagram.cells();
    assert_eq!(Size::Four.notation(cells.iter()), "Aa4 Ba4 Ca4 Da4");
}

#[test]
fn there_is_no_exploring_from_a_seat_at_a_table() {
    let home = Home::new();
    let mut driver = home.start();
    assert!(driver.send(Action::Table).app.allows(Action::Explore));
    for colour in [Colour::Red, Colour::Blue] {
        driver.send(TableInput::Pick(colour));
    }
    assert!(!driver.app.allows(Action::Explore));
}
