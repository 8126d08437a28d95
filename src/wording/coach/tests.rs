//! The explanations of games whose answers are known.

use ttt3d_app::Lineup;
use ttt3d_core::level::Level;
use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{Side, Size};
use ttt3d_engine::Stop;
use ttt3d_engine::coach::hint::{Hint, Stage};
use ttt3d_engine::coach::lesson::Topic;
use ttt3d_engine::coach::playback::Playback;
use ttt3d_engine::coach::review::Review;

use super::{attack, hint, turning_point};

/// Takes out the word joiners, which cannot be seen.
fn plain(text: String) -> String {
    text.replace('\u{2060}', "")
}

/// The heading and the text of the first screen of a side's review.
fn first_screen(size: Size, moves: &str, side: Side) -> String {
    let game = game(size, moves);
    let review =
        Review::of(&game, game.position().outcome(), Level::Easy.strength(), &Stop::default(), |_| {}).unwrap();
    let point = &review.turning_points[side][0];
    plain(format!("{}: {}", turning_point::headline(point), turning_point::explanation(point, &review)))
}

#[test]
fn a_review_opens_with_the_move_that_lost_and_why() {
    for (moves, side, expected) in [
        (
            "Aa3 Ac1 Bb3 Cb4 Dd3 Da2 Cc3",
            Side::Second,
            "Move 6 lost the game: Your opponent lacked only one piece on the stairs Aa3–Dd3, and you played Da2 instead of blocking.",
        ),
        (
            "Aa1 Ba2 Ba1 Bb2 Ca1 Bc2 Dd4 Bd2",
            Side::First,
            "Move 7 lost the game: You could have won at once, in the pillar Aa1–Da1, but you played Dd4. After that, the win was your opponent’s.",
        ),
        (
            "Aa2 Db2 Aa3 Dc4 Ba1 Cd3 Ca1 Bb4 Aa1 Aa4 Da1",
            Side::Second,
            "Move 8 lost the game: Your Bb4 let your opponent make a fork at Aa1: two threats at once, and you can block only one.",
        ),
    ] {
        assert_eq!(first_screen(Size::Four, moves, side), expected);
    }
}

#[test]
fn a_long_attack_is_shown_and_called_hard_to_see() {
    let text = first_screen(Size::Four, "Ab1 Cb2 Ba3 Aa1 Cd2 Bb2 Db4 Aa4 Ad3 Ad1 Bc1 Bb3 Da3 Cc3 Db1 Dd4", Side::First);
    assert!(text.starts_with("Move 7 lost the game: Your Db4 let your opponent win in 6 moves"), "{text}");
    assert!(text.ends_with("numbered on the board. That was hard to see."), "{text}");
}

#[test]
fn a_game_that_was_lost_from_the_start_says_so_and_where_it_could_have_lasted_longer() {
    assert_eq!(
        first_screen(Size::Three, "Bb2 Aa1 Ab1 Ac3 Cb3", Side::Second),
        "Lost in theory from the start: On this board, whoever starts can force a win, and your opponent never let it go. \
         At move 4, a better move than Ac3 would have made the game last longer."
    );
}

#[test]
fn the_solver_of_an_exercise_is_spoken_to_in_the_second_person() {
    let game = game(Size::Four, "Bd4");
    let said = |solver| crate::wording::game::last_played(&game, &Lineup::of_exercise(solver)).unwrap();
    assert_eq!(said(Side::First), "You play Bd4.");
    assert_eq!(said(Side::Second), "Opponent plays Bd4.");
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
fn a_hint_lights_a_slanted_plane_before_the_cell() {
    let game = Topic::SlantedPlane.puzzle().unwrap().game;
    let found = Hint::find(&game, &[], &Stop::default()).unwrap();
    assert_eq!(
        [Stage::Plane, Stage::Lines, Stage::Cell].map(|stage| hint::hint(&found, stage)),
        [
            "You can force a win in 2 moves. Look in the plane that is lit.",
            "These lines of yours cross, and each lacks two pieces.",
            "Aa1 makes two threats at once, and only one can be blocked.",
        ]
    );
}
