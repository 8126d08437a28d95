//! The game without a mouse, without sight and without sound.

use crate::harness::{Desktop, Game, HISTORY, Node, State, wait_for_value, wait_until};

const CONTROLS: [&str; 9] = [
    "button",
    "push button",
    "toggle button",
    "check box",
    "radio button",
    "combo box",
    "text",
    "spin button",
    "list item",
];

fn focused(game: &Game) -> Option<Node> {
    game.front_window().descendants().into_iter().rfind(|node| node.is(State::Focused))
}

fn tab_to(game: &Game, name: &str) {
    for _ in 0..30 {
        let before = focused(game);
        if before.as_ref().is_some_and(|node| node.name() == name) {
            return;
        }
        game.press("Tab");
        wait_until("the focus to move", || focused(game) != before);
    }
    panic!("Tab does not reach {name}");
}

/// Checks the controls of the screen that shows the landmark.
fn check_names(game: &Game, landmark: &str) {
    game.find(landmark);
    let mut control_count = 0;
    for node in game.front_window().descendants() {
        // The name is read first: a widget that goes in between then has no role, and is not taken for a nameless one.
        let name = node.name();
        let role = node.role();
        if CONTROLS.contains(&role.as_str()) {
            control_count += 1;
            let is_nameless = name.is_empty() || name.starts_with("Gtk") || name.contains('_');
            assert!(!is_nameless, "beside {landmark}, a {role} is called “{name}”");
        }
    }
    assert!(control_count > 0, "there is no control beside {landmark}");
}

#[test]
fn every_control_on_every_screen_has_a_name() {
    let desktop = Desktop::new();
    desktop.switch_on(&["cube", "move_list"]);
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1 Ba1 Ab1 Bb1 Ac1");
    check_names(&game, "Next game");
    for (keys, landmark) in [
        ("ctrl+r", "Chances after each move"),
        ("ctrl+p", "Win in 2 moves"),
        ("ctrl+t", "Violet"),
        ("alt+l", "Next game"),
    ] {
        game.press(keys);
        check_names(&game, landmark);
    }
    for (keys, landmark) in [("ctrl+comma", "Difficulty"), ("ctrl+h", "Rename or clear"), ("ctrl+k", "All sizes")] {
        game.open_dialog(keys);
        check_names(&game, landmark);
        game.open_dialog("Escape");
    }
    game.open_dialog("ctrl+k");
    game.find("Comes with the game");
    game.open_dialog("alt+n");
    check_names(&game, "Side by side");
}

#[test]
fn the_table_is_played_by_keyboard_and_each_move_is_told_and_heard() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &["--table"]);
    tab_to(&game, "Orange");
    game.press("space");
    game.find("Player 2, pick a colour");
    tab_to(&game, "Green");
    game.press("space");
    wait_until("the board to have the focus", || game.cell("Aa1").is(State::Focused));
    game.press("Right Return");
    wait_for_value("Player 1 plays Ab1. Player 2 to move".to_owned(), || game.cell("Ab1").description());
    wait_for_value("move.wav\n".to_owned(), || desktop.read("played"));

    game.use_menu("alt+o", "Sounds", "o");
    wait_until("the board to have the focus", || game.cell("Ab1").is(State::Focused));
    game.press("Right Return");
    game.find("Ac1, Player 2");
    game.use_menu("alt+o", "Sounds", "o");
    game.find("Resign").do_default_action();
    game.answer_message("alt+r");
    wait_for_value("move.wav\nresult.wav\n".to_owned(), || desktop.read("played"));
}

#[test]
fn a_game_that_cannot_be_kept_is_not_dropped_in_silence() {
    let desktop = Desktop::new();
    desktop.write(&format!("{HISTORY}/in the way"), "");
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1 Ba1 Ab1 Bb1 Ac1");
    game.expect_text("Changes cannot be kept in");
    game.open_dialog("ctrl+q");
    game.expect_text("Quit all the same?");
    game.answer_message("Escape");
    std::fs::remove_dir_all(desktop.path(HISTORY)).unwrap();
    game.quit();
    assert_eq!(desktop.read(HISTORY).lines().count(), 1);
}
