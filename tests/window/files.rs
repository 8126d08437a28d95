//! Saving, opening and resuming.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::harness::{Desktop, Game, wait_for_value, wait_until};

const GAME: &str = include_str!("../data/game-v1.ttt3d");
const GAME_PIECES: [&str; 3] = ["Aa1, Ľavý", "Ab1, Pravý", "Bb2, Pravý"];

#[test]
fn a_game_is_saved_and_opened_across_sizes() {
    let desktop = Desktop::new();
    let file = desktop.path("moja hra ľščť");
    let game = Game::between_friends(&desktop, 5);
    game.play("Ee5 Cc3");
    game.switch_window(|| game.use_menu("alt+g", "Save…", "s"));
    game.choose_file(&file);
    wait_until("the file", || file.exists());
    drop(game);

    let game = Game::start(&desktop, &["--skin", "3x3_perspective"]);
    game.switch_window(|| game.use_menu("alt+g", "Open…", "o"));
    game.choose_file(&file);
    game.expect_size(5);
    game.expect_pieces(&["Cc3, Player 2", "Ee5, Player 1"]);
}

#[test]
fn the_file_argument_opens_a_game() {
    let desktop = Desktop::new();
    desktop.write("saved", GAME);
    let game = Game::start(&desktop, &["saved"]);
    game.expect_pieces(&GAME_PIECES);
    game.expect_score([2, 1]);
}

#[test]
fn a_bad_file_is_explained_and_the_game_untouched() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 4);
    game.play("Dd4");
    for (name, content, cause) in [
        ("damaged", GAME[..80].to_owned(), "its end is missing"),
        ("illegal", GAME.replace("Ab1", "Aa1"), "Move 3 is illegal: Aa1 is already taken."),
        ("oversized", " ".repeat(2 << 20), "larger than the limit of 1 MB"),
        ("newer", GAME.replace("\"version\": 1", "\"version\": 9"), "newer version"),
    ] {
        let file = desktop.write(name, content);
        game.open_dialog("ctrl+o");
        game.choose_file(&file);
        game.expect_text(cause);
        game.dismiss_message();
        game.expect_pieces(&["Dd4, Player 1"]);
    }
}

#[test]
fn a_bad_file_argument_is_explained_in_the_window() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &["gone"]);
    game.expect_text("There is no such file");
    game.dismiss_message();
    game.press("ctrl+q");
    assert_eq!(game.exit_status(), 1);
}

#[test]
fn a_failed_save_leaves_the_old_file_whole() {
    let desktop = Desktop::new();
    let file = desktop.write("kept", GAME);
    fs::set_permissions(&file, PermissionsExt::from_mode(0o444)).unwrap();
    let game = Game::start(&desktop, &[]);
    game.open_dialog("ctrl+s");
    game.choose_file(&file);
    game.expect_text("already exists");
    game.wait_for_message_focus();
    game.press("alt+r");
    game.expect_text("Permission was denied.");
    assert_eq!(desktop.read("kept"), GAME);
}

#[test]
fn a_killed_game_resumes() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1 Bb2");
    desktop.expect_in_file(".local/state/ttt3d/autosave/game-1.ttt3d", "Aa1 Bb2");
    drop(game);
    Game::start(&desktop, &[]).expect_pieces(&["Aa1, Player 1", "Bb2, Player 2"]);
}

#[test]
fn the_computer_moves_when_a_game_resumes_on_its_turn() {
    let desktop = Desktop::new();
    desktop.write(".local/state/ttt3d/autosave/game-1.ttt3d", GAME.replace("human", "computer").replace(" Ab1", ""));
    let game = Game::start(&desktop, &[]);
    wait_for_value(3, || game.pieces().len());
}

#[test]
fn a_second_window_is_independent() {
    let desktop = Desktop::new();
    let first = Game::between_friends(&desktop, 3);
    first.play("Aa1");
    let second = Game::between_friends(&desktop, 3);
    second.play("Cc3");
    second.expect_pieces(&["Cc3, Player 1"]);
    first.expect_pieces(&["Aa1, Player 1"]);
}
