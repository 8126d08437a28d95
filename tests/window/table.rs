//! The Tic⁴ table at one screen. Its timing rules are tested beside it, on a made-up clock.

use std::time::Instant;

use crate::harness::{Desktop, Game, HISTORY, SETTINGS, State, wait_for, wait_for_value, wait_until};

pub const FIRST_WINS: &str = "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1";

fn seconds_to_sit_down(game: &Game) -> Option<u64> {
    let seconds_in = |text: &String| text.strip_prefix("0:")?.strip_suffix(" to take the second seat")?.parse().ok();
    game.texts().iter().find_map(seconds_in)
}

#[test]
fn a_whole_game_from_the_rainbow_to_the_history_leaves_the_classic_game_as_it_was() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    game.play("Bb2");
    game.press("ctrl+t");
    game.expect_size(4);
    let before_pick = Instant::now();
    game.click("Green");
    let seconds_left = wait_for("the countdown to start", || seconds_to_sit_down(&game).filter(|&left| left < 30));
    assert!(seconds_left + before_pick.elapsed().as_secs() >= 30, "{seconds_left} seconds are left");
    assert!(!game.find("Green").is(State::Sensitive));
    game.click("Violet");
    game.expect_toast("Player 2 has 3:00 left.", || game.press("ctrl+l"));
    game.play(FIRST_WINS);
    game.find("Player 1 wins!");
    game.expect_text("with Player 1 picking first");
    game.expect_score([1, 0]);
    assert!(game.find("Green").is(State::Sensitive));

    game.switch_window(|| game.click("Rules"));
    game.expect_text("3 minutes");
    game.close_dialog("Close");
    game.click("Leave");
    game.expect_pieces(&["Bb2, Player 1"]);
    game.open_dialog("ctrl+h");
    game.find("Against Player 2: 1 won, 0 lost");
}

#[test]
fn the_computer_takes_a_seat_and_resigning_loses_but_quitting_keeps_the_game() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &["--table"]);
    game.click("Seat the computer");
    game.find("Very easy").do_default_action();
    game.find("Computer");
    game.find("Red").do_default_action();
    wait_for_value(1, || game.pieces().len());
    game.switch_window(|| game.click("Resign"));
    game.answer_message("alt+r");
    game.find("Computer wins by resignation");

    game.click("Rematch");
    game.find("Player 1 to move");
    let free_cell = game.cells().iter().find_map(|cell| Some(cell.name().strip_suffix(", empty")?.to_owned()));
    game.play(&free_cell.unwrap());
    wait_for_value(3, || game.pieces().len());
    let pieces = game.pieces();
    game.quit();

    let game = Game::start(&desktop, &[]);
    game.find("Paused");
    assert_eq!(game.pieces(), pieces);
    game.expect_score([0, 1]);
    game.click("Resume");
    game.find("Player 1 to move");
    assert_eq!(desktop.read(HISTORY).lines().count(), 1);
}

#[test]
fn a_player_in_another_window_is_told_of_their_turn_and_a_click_brings_the_table_forward() {
    let desktop = Desktop::new();
    desktop.write(SETTINGS, r#"{"format":"ttt3d-settings","version":1,"table_names":{"player1":"","player2":"<b>&"}}"#);
    let game = Game::start(&desktop, &["--table"]);
    game.click("Red");
    game.click("Blue");
    game.find("Player 1 to move");
    let _other = Game::start(&desktop, &[]);
    game.cell("Aa1").do_default_action();
    wait_until("a notification", || !desktop.notifications.lock().unwrap().is_empty());
    assert_eq!(*desktop.notifications.lock().unwrap(), [["<b>& to move", "It is your turn at the Tic⁴ table."]]);
    assert!(game.main_window().name().starts_with("● <b>& to move"));
    wait_until("the table in front", || {
        desktop.click_notification();
        game.main_window().is(State::Active)
    });
    wait_for_value("Tic Tac Toe 3D".to_owned(), || desktop.active_title());
}

#[test]
fn the_table_opens_as_it_was_last_set_and_marks_the_end_of_a_match() {
    let desktop = Desktop::new();
    desktop.write(SETTINGS, include_str!("../data/settings-v1-table.json"));
    let game = Game::start(&desktop, &["--table"]);
    game.expect_size(3);
    game.open_dialog("ctrl+comma");
    game.type_text("Ann");
    game.close_dialog("OK");
    game.click("Let Player 2 pick");
    game.click("Red");
    game.click("Blue");
    game.find("5:00");
    for starter in ["Player 2", "Ann", "Player 2", "Ann"] {
        game.find(&format!("{starter} to move"));
        game.play("Aa1 Ba1 Ab1 Bb1 Ac1");
        game.click("Next game");
    }
    game.find("Player 2 to move");
    game.play("Aa1 Ba1 Ab1 Bb1 Ac1");
    game.expect_text("Player 2 wins the match 3");
    game.expect_score([2, 3]);
}
