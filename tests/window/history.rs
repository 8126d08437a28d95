//! Game → Statistics and history.

use crate::harness::{Desktop, Game, HISTORY, wait_for_value};

/// The five numbers in a row of the totals.
fn totals_after(game: &Game, heading: &str) -> String {
    let from_heading = game.texts().into_iter().skip_while(|text| text != heading);
    let numbers: Vec<_> = from_heading.skip(1).take(5).collect();
    numbers.join(" ")
}

#[test]
fn a_finished_game_is_counted_replayed_saved_and_cleared() {
    let desktop = Desktop::new();
    desktop.write(HISTORY, "{\"version\":1,\"fini");
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1 Ba1 Ab1 Bb1 Ac1");
    game.open_dialog("ctrl+h");
    game.find("1 game. 1 damaged entry is left out.");
    wait_for_value("1 0 0 1 1".to_owned(), || totals_after(&game, "3×3×3 · A person"));
    game.switch_window(|| game.click("Save…"));
    game.choose_file(&desktop.path("kept"));
    desktop.expect_in_file("kept", "Aa1 Ba1 Ab1 Bb1 Ac1");

    game.close_dialog("Replay");
    game.expect_pieces(&[]);
    game.click("Next move");
    game.expect_pieces(&["Aa1, Player 1"]);
    game.press("ctrl+y");
    game.find("Move 2 of 5");
    game.click("Back");
    game.expect_score([1, 0]);

    game.open_dialog("ctrl+h");
    game.find("Line filled");
    game.switch_window(|| game.click("Clear all…"));
    game.answer_message("alt+l");
    game.find("No game has been finished yet.");
    wait_for_value(String::new(), || desktop.read(HISTORY));
}

#[test]
fn the_totals_say_what_they_leave_out() {
    let desktop = Desktop::new();
    desktop.write(HISTORY, include_str!("../data/history-v1.jsonl"));
    let game = Game::start(&desktop, &[]);
    game.open_dialog("ctrl+h");
    game.find("Counted: 3 games (1 with undo or hints).");
    game.click("Count games with undo or hints");
    game.find("Counted: 2 games. Left out, and grey in the list: 1 game with undo or hints.");
}

#[test]
fn a_series_left_in_a_second_window_is_found_and_resumed() {
    let desktop = Desktop::new();
    let first = Game::between_friends(&desktop, 3);
    let second = Game::between_friends(&desktop, 4);
    second.play("Dd4");
    second.quit();
    first.wait_for_focus();
    first.open_dialog("ctrl+h");
    first.find("1 move");
    first.close_dialog("Resume");
    first.expect_pieces(&["Dd4, Player 1"]);
}
