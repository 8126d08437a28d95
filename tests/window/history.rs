//! Game → Statistics and history, and the people in it.

use crate::harness::{Desktop, Game, HISTORY, SETTINGS, wait_for_value};

fn click_row(game: &Game, beginning: &str) {
    let row = game.find_text(|text| text.starts_with(beginning));
    game.close_dialog(&row);
}

#[test]
fn a_finished_game_is_counted_reviewed_saved_and_cleared() {
    let desktop = Desktop::new();
    desktop.write(HISTORY, "{\"version\":1,\"fini");
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1 Ba1 Ab1 Bb1 Ac1");
    game.press("ctrl+n");
    game.open_dialog("ctrl+h");
    game.find("1 damaged entry is left out.");
    game.find("Against Player 2: 1 won, 0 lost");
    click_row(&game, "Review: Won, Player 2, 3×3×3");
    game.click("To the start");
    game.click("Next move");
    game.expect_pieces(&["Aa1, Player 1"]);
    game.open_dialog("ctrl+s");
    game.choose_file(&desktop.path("kept"));
    desktop.expect_in_file("kept", "Aa1 Ba1 Ab1 Bb1 Ac1");

    game.open_dialog("ctrl+h");
    game.click("Rename or clear");
    game.switch_window(|| game.find("Clear all…").do_default_action());
    game.answer_message("alt+l");
    game.find("No game has been finished yet.");
    wait_for_value(String::new(), || desktop.read(HISTORY));
}

#[test]
fn a_known_person_is_offered_shown_first_and_renamed() {
    let desktop = Desktop::new();
    desktop.write(HISTORY, include_str!("../data/history-v1.jsonl"));
    let game = Game::start(&desktop, &[]);
    game.open_dialog("ctrl+comma");
    game.press("alt+1 Tab space");
    game.find("Ľuba").do_default_action();
    wait_for_value(0, || game.count("Ľuba"));
    game.close_dialog("OK");
    game.find("Ľuba to move");

    game.open_dialog("ctrl+h");
    game.find("Level: Medium on 3×3×3");
    game.click("Rename or clear");
    game.switch_window(|| game.find("Rename…").do_default_action());
    game.type_text("Eva");
    game.find("Eva keeps the games and the progress of Ľuba.");
    game.close_dialog("OK");
    desktop.expect_in_file(HISTORY, "Eva");
    desktop.expect_in_file(SETTINGS, "Eva");
    game.close_dialog("Close");
    game.find("Eva to move");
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
    click_row(&first, "Resume: Unfinished · 0–0 · 1 move");
    first.expect_pieces(&["Dd4, Player 1"]);
}
