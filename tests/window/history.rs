//! Game → Statistics and history.

use crate::harness::{Desktop, Game, wait_for_value};

const HISTORY: &str = ".local/share/ttt3d/history.jsonl";

#[test]
fn a_finished_game_is_counted_replayed_saved_and_cleared() {
    let desktop = Desktop::new();
    desktop.write(HISTORY, "{\"version\":1,\"fini");
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1 Ba1 Ab1 Bb1 Ac1");
    game.open_dialog("ctrl+h");
    game.find("1 game. 1 damaged entry is left out.");
    wait_for_value(["1", "0", "0", "1", "1"].join(" "), || {
        game.texts()
            .into_iter()
            .skip_while(|text| text != "3×3×3 · A person")
            .skip(1)
            .take(5)
            .collect::<Vec<_>>()
            .join(" ")
    });
    game.switch_window(|| game.click("Save…"));
    game.choose_file(&desktop.path("kept"));
    wait_for_value(true, || desktop.read("kept").contains("Aa1 Ba1 Ab1 Bb1 Ac1"));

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
    assert_eq!(desktop.read(HISTORY), "");
}
