use ttt3d_core::rules::Side;
use ttt3d_core::rules::samples::game;

use super::*;
use crate::coach::review::Prospect;
use crate::coach::study::Study;

/// The second side's review of a game that it has lost to a fork, open at the move that lost.
fn study() -> Study {
    let record = game(Size::Four, &format!("{FORK_AT_AA1} Aa1 Ad1 Aa4"));
    let mut study = Study::new(record.clone(), Default::default(), Side::Second);
    study.set_review(review(&record, Level::Easy));
    study.go_to_main_turning_point();
    study
}

fn try_move(study: &mut Study, name: &str) {
    study.play(cell(name));
    let attempt = study.retry_mut().unwrap();
    attempt.add_reply(attempt.pending().unwrap().reply(&Stop::default()));
}

#[test]
fn a_wrong_try_is_answered_on_the_board_and_a_right_one_can_be_played_on() {
    let mut study = study();
    let record = study.replay().record().clone();
    try_move(&mut study, "Dd1");
    assert_eq!(study.shown().notation(), format!("{BEFORE_FORK_AT_AA1} Dd1 Aa1"));
    assert_eq!(study.diagram().mistake, Some(cell("Dd1")));
    assert!(!study.may_play_on());

    study.try_again();
    try_move(&mut study, "Aa1");
    assert_eq!(study.diagram().good, cells("Aa1"));
    study.play_on();
    assert_eq!(study.shown().notation(), format!("{BEFORE_FORK_AT_AA1} Aa1"));
    assert!(study.awaits_opponent());
    assert_eq!(*study.replay().record(), record);
}

#[test]
fn the_better_move_is_green_only_on_request_and_playing_on_begins_with_it() {
    let mut study = study();
    assert!(study.diagram().good.is_empty());
    study.try_again();
    assert!(study.diagram().good.is_empty());
    study.retry_mut().unwrap().give_up();
    let green = study.diagram().good;
    assert!(green.contains(cell("Aa1")) && cells("Aa1 Ad1 Aa4").is_superset(green));
    study.play_on();
    assert!(green.contains(study.shown().moves()[7]));
}

#[test]
fn a_sure_win_takes_the_place_of_the_estimate() {
    let mut study = study();
    assert!(matches!(study.prospect(), Some(Prospect::Chance(_))));
    study.step_to(8);
    assert_eq!(study.prospect(), Some(Prospect::Lost));
    study.set_player(Side::First);
    assert_eq!(study.prospect(), Some(Prospect::Won));
}

#[test]
fn a_threat_that_the_review_names_as_the_better_move_solves_the_retry() {
    let record = game(Size::Four, "Ab1 Bc2 Ba2 Da1 Cd3 Da4 Db4 Ad4 Ac4 Bc4 Bd2 Cb4");
    let mut study = Study::new(record.clone(), Default::default(), Side::First);
    study.set_review(review(&record, Level::Medium));
    study.go_to_main_turning_point();
    assert_eq!(study.turning_point().unwrap().saving_moves(), [cell("Cb3")]);
    try_move(&mut study, "Cb3");
    assert!(study.retry().unwrap().is_solved());
}
