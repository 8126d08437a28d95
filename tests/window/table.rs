//! The Tic⁴ table at one screen. Its timing rules are tested beside it, on a made-up clock.

use crate::harness::{Desktop, Game, State, wait_for_value, wait_until};

pub const FIRST_WINS: &str = "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1";

#[test]
fn a_whole_game_from_the_rainbow_to_the_history_leaves_the_classic_game_as_it_was() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    game.play("Bb2");
    game.press("ctrl+t");
    game.expect_size(4);
    game.click("Green");
    game.expect_text("0:2");
    assert!(!game.find("Green").is(State::Sensitive));
    game.click("Violet");
    game.expect_text("to make a move");
    game.play(FIRST_WINS);
    game.find("Player 1 wins!\nPlayer 1 has first pick");
    game.find("Player 1 plays Ad1.");
    assert!(game.find("Green").is(State::Sensitive));

    game.switch_window(|| game.click("Rules"));
    game.expect_text("3 minutes");
    game.close_dialog("Close");
    game.click("Leave");
    game.expect_pieces(&["Bb2, Player 1"]);
    game.open_dialog("ctrl+h");
    game.find("Won by Player 1");
    game.find("table");
}

#[test]
fn the_computer_takes_a_seat_and_quitting_or_closing_asks_first_and_loses() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &["--table"]);
    game.click("Seat the computer");
    game.find("Very easy").do_default_action();
    game.expect_text("Computer picks Blue.");
    game.find("Red").do_default_action();
    wait_for_value(1, || game.pieces().len());
    game.switch_window(|| game.click("Quit the game"));
    game.answer_message("alt+q");
    game.expect_text("Computer wins!");

    game.click("Yellow");
    game.find("Quit the game");
    game.open_dialog("ctrl+q");
    game.answer_message("Escape");
    game.open_dialog("ctrl+q");
    game.wait_for_message_focus();
    game.press("alt+l");
    assert_eq!(game.exit_status(), 0);
    let history = desktop.read(".local/share/ttt3d/history.jsonl");
    let causes: Vec<_> = history.lines().map(|line| line.split("\"cause\":").nth(1).unwrap()).collect();
    assert_eq!(causes, ["\"quit\"}}}", "\"left\"}}}"]);
}

#[test]
fn a_player_in_another_window_is_told_of_their_turn() {
    let desktop = Desktop::new();
    desktop.write(
        ".config/ttt3d/settings.json",
        r#"{"format":"ttt3d-settings","version":1,"table_names":{"player1":"","player2":"<b>&"}}"#,
    );
    let game = Game::start(&desktop, &["--table"]);
    game.click("Red");
    game.click("Blue");
    game.find("Player 1 to move");
    let _other = Game::start(&desktop, &[]);
    game.cell("Aa1").do_default_action();
    wait_until("a notification", || !desktop.notifications.lock().unwrap().is_empty());
    assert_eq!(*desktop.notifications.lock().unwrap(), [["<b>& to move", "It is your turn at the Tic⁴ table."]]);
}
