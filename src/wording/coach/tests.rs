//! The explanations of games whose answers are known.

use ttt3d_core::level::Level;
use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{Game, PerSide, Side, Size};
use ttt3d_engine::coach::hint::{Hint, Stage};
use ttt3d_engine::coach::lesson::Topic;
use ttt3d_engine::coach::playback::Playback;
use ttt3d_engine::coach::review::{Review, Strengths};
use ttt3d_engine::coach::study::{Analysis, Study};
use ttt3d_engine::{Limits, Stop};

use super::{attack, hint, review};
use crate::wording::text::Passage;

/// Takes out the word joiners, which cannot be seen.
fn plain(text: String) -> String {
    text.replace('\u{2060}', "")
}

fn easy_review(game: &Game) -> Review {
    let easy = Level::Easy.strength();
    let strengths = Strengths { game: easy, players: PerSide::new(easy, easy) };
    Review::of(game, game.position().outcome(), strengths, &Stop::default()).unwrap()
}

#[test]
fn a_turning_point_is_told_by_its_lines() {
    for (moves, side, expected) in [
        (
            "Aa3 Ac1 Bb3 Cb4 Dd3 Da2 Cc3",
            Side::Second,
            "Your opponent lacked only one piece on the stairs Aa3–Dd3, and you played Da2 instead of blocking.",
        ),
        (
            "Aa1 Ba2 Ba1 Bb2 Ca1 Bc2 Dd4 Bd2",
            Side::First,
            "You could have won at once, in the pillar Aa1–Da1, but you played Dd4.",
        ),
        (
            "Aa2 Db2 Aa3 Dc4 Ba1 Cd3 Ca1 Bb4 Aa1 Aa4 Da1",
            Side::Second,
            "Two of your opponent’s lines cross at Aa1, where one piece makes two threats at once. Your Bb4 did not stop that. It all happens on the left face.",
        ),
    ] {
        let found = easy_review(&game(Size::Four, moves));
        assert_eq!(plain(review::turning_point(&found.turning_points[side][0])), expected);
    }
}

#[test]
fn an_attack_that_the_game_did_not_follow_says_so() {
    let record = game(Size::Four, "Bd1 Aa4 Ca1 Ca3 Ad3 Da4 Da2 Da3 Aa2 Ba4 Ca4 Ac1 Ad1 Ba2 Aa1 Ba1 Cd2 Ba3");
    let story = plain(review::turning_point(&easy_review(&record).turning_points[Side::First][0]));
    assert!(story.starts_with("Your opponent’s Ba3 makes two threats at once"), "{story}");
    assert!(story.ends_with("In the game, your opponent began with Ba1 instead."), "{story}");
}

#[test]
fn a_block_that_comes_too_late_names_the_move_that_lost() {
    let record = game(Size::Four, "Ab1 Cb2 Ba3 Aa1 Cd2 Bb2 Db4 Aa4 Ad3 Ad1 Bc1 Bb3 Da3 Cc3 Db1 Dd4");
    let mut study = Study::new(record.clone(), Side::First);
    study.set_review(easy_review(&record));
    study.go_to(14);
    study.play(record.moves()[15]);
    study.set_analysis(Analysis::of(study.shown().clone(), Level::VeryEasy.strength(), &Stop::default()));
    let Passage { heading, body: text } = review::commentary(&study, &PerSide::default());
    assert_eq!(heading, "Yes, that is better.");
    assert!(text.ends_with("The game had already gone wrong at move 13."), "{text}");
}

#[test]
fn a_forced_win_is_told_move_by_move() {
    let mut playback = Playback::new(Topic::Chain.puzzle().unwrap().attack().unwrap(), Side::Second);
    assert_eq!(attack::title(&playback.attack, playback.player), "Your opponent’s win in 3 moves");
    for expected in [
        "Your opponent plays Ba1, and threatens to win in the row Ba1–Bd1.",
        "You have to block at Bd1.",
        "Your opponent plays Bb2, a fork: two threats at once.",
        "You block one line at Bb3, but the other stays open.",
        "Your opponent fills the line at Bc3, and wins.",
    ] {
        playback.step(1);
        assert_eq!(plain(attack::step(&playback)), expected);
    }
}

#[test]
fn a_hint_names_a_slanted_plane_before_the_cell() {
    let game = Topic::SlantedPlane.puzzle().unwrap().game;
    let limits = Limits { time: None, nodes: Some(1) };
    let found = Hint::find(&game, &[], limits, &Stop::default()).unwrap();
    assert_eq!(
        [Stage::Plane, Stage::Lines, Stage::Cell].map(|stage| hint::hint(&found, stage)),
        [
            "You can force a win in 2 moves. Look in the slanted plane from top left to bottom right.",
            "These lines of yours cross, and each lacks two pieces.",
            "Aa1 makes two threats at once, and only one can be blocked.",
        ]
    );
}
