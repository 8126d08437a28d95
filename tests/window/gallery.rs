//! Options → Change skin.

use crate::harness::skin::{self, USER_SKINS};
use crate::harness::{Desktop, Game, State, wait_for_value, wait_until};

/// The names of the tiles that are shown.
fn tiles(game: &Game) -> Vec<String> {
    game.find("Skins").children().iter().map(|tile| tile.name()).collect()
}

#[test]
fn skins_are_listed_and_filtered_and_a_broken_one_hides_no_other() {
    let desktop = Desktop::new();
    let text = std::fs::read_to_string(skin::write(&desktop, USER_SKINS, "marked")).unwrap();
    desktop.write(&format!("{USER_SKINS}/marked.skin"), text.replace("[skin]", "[skin]\nname=<i>A&B</i>\nauthor=<b>"));
    desktop.write(&format!("{USER_SKINS}/broken.skin"), text.replace("1.bmp", "gone.bmp"));
    let game = Game::start(&desktop, &[]);
    game.open_dialog("ctrl+k");
    wait_for_value(14, || tiles(&game).len());
    game.find("<b>");

    game.click("3×3×3");
    let expected =
        ["Perspective", "<i>A&B</i>", "broken", "Dark", "Flat", "High contrast"].map(|name| format!("{name} 3×3×3"));
    wait_for_value(expected.to_vec(), || tiles(&game));
    game.expect_text("player1=gone.bmp: There is no such file");
    game.click("broken 3×3×3");
    wait_until("OK to grey out", || !game.find("OK").is(State::Sensitive));
    game.click("Dark 3×3×3");
    game.close_dialog("OK");
    game.expect_size(3);
}

#[test]
fn a_skin_from_elsewhere_is_installed_exported_and_removed() {
    let desktop = Desktop::new();
    let file = skin::write(&desktop, "elsewhere", "sent");
    let installed = desktop.path(&format!("{USER_SKINS}/sent/sent.skin"));
    let game = Game::start(&desktop, &[]);
    let open_and_install = || {
        game.open_dialog("alt+f");
        game.choose_file(&file);
        game.expect_text("elsewhere/sent.skin");
        game.click("Install");
    };
    game.open_dialog("ctrl+k");
    open_and_install();
    game.expect_text(installed.to_str().unwrap());

    std::fs::write(&file, desktop.read("elsewhere/sent.skin").replace("radius=6", "radius=5")).unwrap();
    open_and_install();
    game.find("Replace your skin “sent”?");
    game.answer_message("alt+c");
    assert!(std::fs::read_to_string(&installed).unwrap().contains("radius=6"));
    game.close_dialog("Cancel");

    game.open_dialog("ctrl+k");
    game.click("3×3×3");
    wait_for_value(5, || tiles(&game).len());
    game.click("sent 3×3×3");
    game.open_dialog("alt+x");
    std::fs::create_dir(desktop.path("out")).unwrap();
    game.choose_file(&desktop.path("out"));
    game.expect_text("has been exported");
    assert!(desktop.path("out/sent/sent.skin").exists() && desktop.path("out/sent/grid.bmp").exists());

    game.click("Remove");
    game.answer_message("alt+r");
    wait_until("the skin's folder to go", || !installed.parent().unwrap().exists());
    wait_for_value(12, || tiles(&game).len());
}

#[test]
fn removing_the_skin_in_use_returns_to_the_default_and_keeps_the_game() {
    let desktop = Desktop::new();
    skin::write(&desktop, USER_SKINS, "mine");
    let game = Game::start(&desktop, &["--skin", "mine", "--opponent", "human"]);
    game.play("Bb2");
    game.open_dialog("ctrl+k");
    game.click("Remove");
    game.answer_message("alt+r");
    game.close_dialog("Cancel");
    game.expect_pieces(&["Bb2, Player 1"]);
    assert!(desktop.read(".config/ttt3d/settings.json").contains("3x3_perspective"));
}

#[test]
fn two_hundred_skins_are_listed_and_the_folder_opens() {
    let desktop = Desktop::new();
    for number in 0..200 {
        skin::write(&desktop, &format!("{USER_SKINS}/{number}"), &format!("skin{number}"));
    }
    desktop.install_program_for("inode/directory");
    let game = Game::start(&desktop, &[]);
    game.open_dialog("ctrl+k");
    wait_for_value(212, || tiles(&game).len());
    game.press("alt+m");
    wait_until("the file manager", || desktop.read("opened").ends_with(&format!("{USER_SKINS}\n")));
}
