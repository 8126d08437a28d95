//! Options → Game options, and what is remembered.

use crate::harness::{Desktop, Game, SETTINGS, State, wait_for_steady, wait_for_value, wait_until};

fn change_options(game: &Game, clicks: &[&str]) {
    game.open_dialog("ctrl+comma");
    for name in clicks {
        game.click(name);
    }
    game.close_dialog("OK");
}

#[test]
fn cancel_changes_nothing() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    let before = wait_for_steady("the panel to fill", || Some(game.texts()));
    let settings = desktop.read(SETTINGS);
    game.switch_window(|| game.use_menu("alt+o", "Game options…", "g"));
    game.click("The computer starts");
    game.click("Hard");
    game.press("alt+1 x");
    game.close_dialog("Cancel");
    wait_for_value(before, || game.texts());
    assert_eq!(desktop.read(SETTINGS), settings);
}

#[test]
fn each_difficulty_can_be_chosen_but_only_against_the_computer() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    for level in ["Very easy", "Easy", "Medium", "Hard", "Very hard"] {
        change_options(&game, &[level]);
        game.find("Player 1 to move");
        game.find(level);
    }
    game.open_dialog("ctrl+comma");
    assert!(game.find("Hard").is(State::Sensitive));
    game.click("Against a human");
    wait_until("the levels to grey out", || !game.find("Hard").is(State::Sensitive));
}

#[test]
fn a_matching_computer_gets_weaker_after_a_loss() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    change_options(&game, &["Match my strength"]);
    game.find("Easy");
    game.play("Aa1");
    wait_until("its reply", || game.pieces().len() == 2);
    game.switch_window(|| game.click("Resign"));
    game.answer_message("alt+r");
    game.expect_text("Rating −");
    game.find("Next game").do_default_action();
    game.expect_text("Very easy");
}

#[test]
fn the_computer_can_start() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    change_options(&game, &["The computer starts"]);
    wait_until("its move", || matches!(&game.pieces()[..], [only] if only.ends_with(", Computer")));
}

#[test]
fn absolute_order_keeps_the_starter() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    change_options(&game, &["Player 2 starts", "Absolute order"]);
    game.play("Aa1 Ba1 Ab1 Bb1 Ac1");
    game.find("Player 2 wins!");
    game.wait_for_board();
    game.press("Return");
    game.find("Player 2 to move");
}

#[test]
fn names_stay_text_and_everything_is_remembered() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    game.open_dialog("ctrl+comma");
    for name in ["Medium", "Against a human", "Absolute order"] {
        game.click(name);
    }
    for (mnemonic, name) in [("alt+1", "<b>A&B</b>"), ("alt+2", "{name}")] {
        game.press(mnemonic);
        game.type_text(name);
    }
    game.open_dialog("Return");
    game.find("<b>A&B</b> to move");
    game.resize(720, 640);
    game.quit();

    let game = Game::start(&desktop, &[]);
    assert_eq!(game.window_size(), (720, 640));
    game.play("Aa1");
    game.find("{name} to move");
    game.open_dialog("ctrl+comma");
    for name in ["Medium", "Against a human", "Absolute order"] {
        assert!(game.find(name).is(State::Checked), "{name}");
    }
}

#[test]
fn a_new_opponent_is_announced_and_starts_a_new_series() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1 Ba1 Ab1 Bb1 Ac1");
    game.open_dialog("ctrl+comma");
    game.click("Against the computer");
    game.expect_text("Another player starts a new series.");
    game.close_dialog("OK");
    game.expect_score([0, 0]);
    game.click("Undo");
    game.expect_score([1, 0]);
    game.find("Player 2");
}

#[test]
fn the_second_half_of_a_double_click_on_a_dialog_plays_nothing() {
    let desktop = Desktop::new();
    // However slow the computer, the two clicks are one double click.
    desktop.write(".config/gtk-4.0/settings.ini", "[Settings]\ngtk-double-click-time=600000\n");
    let game = Game::between_friends(&desktop, 3);
    let (cell_x, cell_y) = game.middle_of_cell("Bb2");
    game.open_dialog("ctrl+comma");
    let (button_x, button_y) = game.middle_of(&game.find("Cancel"));
    game.move_front_window((cell_x - button_x, cell_y - button_y));

    game.switch_window(|| game.click_at((cell_x, cell_y)));
    game.perform("click 1");
    game.play("Aa1");
    game.expect_pieces(&["Aa1, Player 1"]);
    game.play("Bb2");
}

#[test]
fn the_opponents_card_leads_to_the_size_which_keeps_the_look() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &["--skin", "4x4_flat"]);
    game.switch_window(|| game.find("Change the opponent").do_default_action());
    game.find("The starter can always win here.");
    game.click("3×3×3");
    game.close_dialog("OK");
    game.expect_size(3);
    assert_eq!(game.cell("Aa1").bounds().top, game.cell("Ba1").bounds().top, "the layers lie side by side");
}
