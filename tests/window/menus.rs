//! The menu bar, and the items that no other file covers.

use crate::harness::{Desktop, Game, State, wait_for_value, wait_until};

/// The key is given by its code, because with newer keyboard maps xdotool adds Alt to the name F1.
const F1: &str = "67";

pub fn menu_items(game: &Game) -> Vec<String> {
    let items = game.main_window().descendants().into_iter().filter(|node| node.role().contains("menu item"));
    items.map(|item| item.name()).collect()
}

#[test]
fn there_are_three_menus_with_their_items_in_order() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    assert_eq!(menu_items(&game), ["Game", "Options", "Help"]);
    for (keys, items) in [
        (
            "alt+g",
            "Game|New|Open…|Save…|As text|Undo|Redo|Hint|Review|Explore an empty board|Puzzles|Statistics and history…|Tic⁴ table|Host a table…|Join a table…|Quit|Options|Help",
        ),
        (
            "Escape alt+o",
            "Game|Options|Game options…|Change skin…|Cube|Show|Appearance|Tap twice to play|Sounds|Language|Help",
        ),
        ("Escape alt+h", "Game|Options|Help|Help|Lessons|Keyboard shortcuts|About"),
    ] {
        game.press(keys);
        wait_for_value(items.to_owned(), || menu_items(&game).join("|"));
    }
    game.press("Escape");
    wait_for_value(3, || menu_items(&game).len());
    wait_until("the board to have the focus again", || game.cell("Aa1").is(State::Focused));
    game.press("Right Return");
    game.find("Ab1, Player 1");
}

#[test]
fn the_keys_still_play_after_the_pointer_has_crossed_the_menu_bar() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    let options = game.find("Options");
    game.point_at(game.middle_of(&options));
    // From 4.24 on, GTK leaves the focus alone.
    if gtk::minor_version() < 24 {
        wait_until("the bar to notice the pointer", || options.is(State::Focused));
    }
    game.point_at(game.middle_of(&game.find("Player 1 to move")));
    wait_until("the board to have the focus again", || game.cell("Aa1").is(State::Focused));
    game.press("Right Return");
    game.find("Ab1, Player 1");
}

#[test]
fn new_clears_the_board_and_the_score_and_quit_ends() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1 Ba1 Ab1 Bb1 Ac1");
    game.click("Next game");
    game.expect_pieces(&[]);
    game.play("Bb2");
    game.use_menu("alt+g", "New", "n");
    game.expect_pieces(&[]);
    game.expect_score([0, 0]);
    game.find("Player 1 to move");
    game.use_menu("alt+g", "Quit", "q");
    assert_eq!(game.exit_status(), 0);
}

#[test]
fn shortcuts_and_about_open_and_close() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    for (item, key, text) in [("Keyboard shortcuts", "k", "Move a layer up or down"), ("About", "a", "MIT")] {
        game.switch_window(|| game.use_menu("alt+h", item, key));
        game.expect_text(text);
        game.close_dialog("Close");
    }
}

#[test]
fn help_opens_at_the_current_mode_in_the_current_language_outside_any_hidden_folder() {
    let desktop = Desktop::new();
    desktop.install_program_for("x-scheme-handler/https");
    let game = Game::start(&desktop, &["--language", "sk", "--table"]);
    game.use_menu("alt+p", "Klávesové skratky", "p");
    let page = format!("file://{}#table\n", desktop.path("ttt3d-manual-sk.html").display());
    wait_for_value(page, || desktop.read("opened"));
    assert!(desktop.read("ttt3d-manual-sk.html").contains("Ako sa hrá"));
}

#[test]
fn programs_that_the_game_starts_get_the_users_own_environment() {
    let mut desktop = Desktop::new();
    desktop.variables.push(("LANGUAGE", "en_GB:sk".into()));
    desktop.install_program_for("x-scheme-handler/https");
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1");
    game.press(F1);
    wait_until("the browser and the player", || {
        !desktop.read("opened").is_empty() && !desktop.read("played").is_empty()
    });
    for file in ["viewer-env", "player-env"] {
        let variables = desktop.read(file);
        assert!(variables.lines().any(|line| line == "LANGUAGE=en_GB:sk"), "{variables}");
        assert!(!variables.contains("GSK_"), "{variables}");
    }
}

#[test]
fn help_says_when_there_is_no_browser() {
    let mut desktop = Desktop::new();
    // The game needs the system's data, but must not find its applications.
    std::fs::create_dir(desktop.path("share")).unwrap();
    for folder in ["glib-2.0", "icons", "mime"] {
        std::os::unix::fs::symlink(format!("/usr/share/{folder}"), desktop.path("share").join(folder)).unwrap();
    }
    desktop.variables.push(("XDG_DATA_DIRS", desktop.path("share").display().to_string()));
    let game = Game::start(&desktop, &[]);
    game.open_dialog(F1);
    game.expect_text("No web browser was found");
    game.expect_text("en.html");
}
