//! Switching between English and Slovak.

use crate::harness::{Desktop, Game, wait_for_value};
use crate::menus::menu_items;

#[test]
fn the_switch_is_immediate_keeps_the_game_and_is_remembered() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1");
    game.use_menu("alt+o", "Language", "l");
    game.find("Slovenčina");
    game.press("s");
    wait_for_value("Hra|Možnosti|Pomocník".to_owned(), || menu_items(&game).join("|"));
    game.find("Na ťahu je Hráč 2");
    game.expect_pieces(&["Aa1, Hráč 1"]);
    assert_eq!(game.main_window().name(), "Piškvorky 3D");
    game.press("Right Return");
    game.find("Ab1, Hráč 2");
    game.quit();

    let game = Game::start(&desktop, &[]);
    game.use_menu("alt+m", "Jazyk", "j");
    game.find("English");
    game.press("e");
    game.find("Player 1 to move");
    game.use_menu("alt+o", "Language", "l");
    game.find("Slovenčina");
    game.press("s");
    game.find("Na ťahu je Hráč 1");
    game.use_menu("alt+h", "Nová hra", "n");
    game.expect_pieces(&[]);
}

#[test]
fn the_first_start_follows_the_system() {
    let mut desktop = Desktop::new();
    desktop.variables.push(("LANG", "sk_SK.UTF-8".into()));
    let game = Game::start(&desktop, &[]);
    game.find("Na ťahu je Hráč 1");
    game.open_dialog("ctrl+comma");
    game.find("Obťažnosť");
    game.close_dialog("Zrušiť");
}
