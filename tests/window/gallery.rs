//! Options → Change skin.

use crate::harness::skin::{self, USER_SKINS};
use crate::harness::{Desktop, Game, SETTINGS, State, wait_for_value, wait_until};

/// The tiles that have a mark or a fault, each as its name and description.
fn marked_tiles(game: &Game) -> Vec<String> {
    let mut marked = Vec::new();
    for tile in game.find("Skins").children() {
        let description = tile.description();
        if description != "All sizes" {
            marked.push(format!("{}: {description}", tile.name()));
        }
    }
    marked
}

#[track_caller]
fn expect_marked_tiles(game: &Game, expected: &[&str]) {
    wait_for_value(expected.iter().map(ToString::to_string).collect(), || marked_tiles(game));
}

fn open_gallery(game: &Game) {
    game.open_dialog("ctrl+k");
    game.find("Perspective");
}

#[test]
fn a_look_has_one_tile_and_ok_keeps_the_size_unless_another_is_picked() {
    let desktop = Desktop::new();
    let text = std::fs::read_to_string(skin::write(&desktop, USER_SKINS, "marked")).unwrap();
    desktop.write(&format!("{USER_SKINS}/marked.skin"), text.replace("[skin]", "[skin]\nname=<i>A&B</i>\nauthor=<b>"));
    desktop.write(&format!("{USER_SKINS}/broken.skin"), text.replace("1.bmp", "gone.bmp"));
    let game = Game::between_friends(&desktop, 4);
    game.play("Aa1");
    open_gallery(&game);
    expect_marked_tiles(&game, &["<i>A&B</i>: Yours, 3×3×3", "broken: Yours, Needs repair"]);
    wait_until("the focus", || game.find("Perspective").is(State::Focused));
    game.press("Left Left");
    game.find("Your skin, by <b>");
    game.find("Choosing it changes the board to 3×3×3. An unfinished game waits in the history.");
    game.press("Right");
    game.expect_text("player1=gone.bmp: There is no such file");
    wait_until("OK to grey out", || !game.find("OK").is(State::Sensitive));
    assert!(game.find("Edit…").is(State::Sensitive));
    game.click("Perspective");
    game.find("Comes with the game");
    game.close_dialog("OK");
    game.expect_pieces(&["Aa1, Player 1"]);

    open_gallery(&game);
    game.click("5×5×5");
    game.expect_text("changes the board to 5×5×5");
    game.close_dialog("OK");
    game.expect_size(5);
}

#[test]
fn arrow_keys_may_be_pressed_while_the_gallery_opens() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    game.perform(&format!("key --delay 3 ctrl+k {}", "Down ".repeat(200)));
    game.find("Perspective");
    game.close_dialog("Cancel");
}

#[test]
fn a_skin_is_exported_in_one_home_and_played_in_another() {
    let home = Desktop::new();
    let friends = Desktop::new();
    skin::write(&home, USER_SKINS, "Mačka");
    let game = Game::start(&home, &["--skin", "Mačka"]);
    open_gallery(&game);
    game.open_dialog("alt+x");
    game.choose_file(&friends.path("sent"));
    game.expect_text("Exported as “sent.zip”");
    drop(game);

    let game = Game::start(&friends, &["sent.zip", "--opponent", "human"]);
    game.expect_text("You are trying the skin “Mačka”");
    game.click("Install");
    game.expect_text("“Mačka” is installed");
    game.quit();
    std::fs::remove_file(friends.path("sent.zip")).unwrap();
    let game = Game::start(&friends, &["--opponent", "human"]);
    game.expect_size(3);
    game.play("Bb2");
    game.point_away();
    let screen = friends.screen();
    let place = game.middle_of_cell("Aa1");
    wait_for_value([200; 3], || screen.pixel(place));
}

#[test]
fn an_opened_skin_is_selected_and_its_taken_name_offers_to_keep_both_or_replace() {
    let desktop = Desktop::new();
    let installed = skin::write(&desktop, USER_SKINS, "sent");
    let file = skin::write(&desktop, "elsewhere", "sent");
    let game = Game::start(&desktop, &[]);
    let text = desktop.read("elsewhere/sent.skin");
    let open_and_install = |author, key| {
        desktop.write("elsewhere/sent.skin", text.replace("[skin]", &format!("[skin]\nauthor={author}")));
        game.open_dialog("alt+f");
        game.choose_file(&file);
        game.expect_text("elsewhere/sent.skin");
        game.switch_window(|| game.click("Install"));
        game.find("There is already a skin “sent”");
        game.answer_message(key);
    };
    open_gallery(&game);
    open_and_install("Ann", "alt+k");
    expect_marked_tiles(&game, &["sent: Yours, 3×3×3", "sent 2: Yours, 3×3×3"]);
    assert!(installed.exists());
    open_and_install("Bob", "alt+r");
    game.expect_text("skins/sent/sent.skin");
    expect_marked_tiles(&game, &["sent: Yours, 3×3×3", "sent 2: Yours, 3×3×3"]);
    assert!(!installed.exists());
}

#[test]
fn a_default_is_replaced_and_restored() {
    let desktop = Desktop::new();
    skin::write(&desktop, USER_SKINS, "mine");
    let game = Game::start(&desktop, &["--skin", "mine"]);
    let has_setting = || desktop.read(SETTINGS).contains("\"3\": \"mine\"");
    open_gallery(&game);
    game.click("More");
    game.switch_window(|| game.find("Make this the default…").do_default_action());
    game.answer_message("alt+m");
    expect_marked_tiles(&game, &["mine: Yours · Default, 3×3×3"]);
    wait_until("the setting", has_setting);
    game.click("More");
    game.find("Restore the game’s default").do_default_action();
    expect_marked_tiles(&game, &["mine: Yours, 3×3×3"]);
    wait_until("the setting to go", || !has_setting());
}

#[test]
fn removing_the_skin_in_use_returns_to_the_default_and_keeps_the_game() {
    let desktop = Desktop::new();
    let file = skin::write(&desktop, USER_SKINS, "mine");
    let game = Game::start(&desktop, &["--skin", "mine", "--opponent", "human"]);
    game.play("Bb2");
    open_gallery(&game);
    game.switch_window(|| game.click("Remove"));
    game.answer_message("alt+r");
    game.find("Comes with the game");
    game.close_dialog("Cancel");
    game.expect_pieces(&["Bb2, Player 1"]);
    desktop.expect_in_file(SETTINGS, "3x3_perspective");
    assert!(!file.exists());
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
    wait_for_value(200, || marked_tiles(&game).len());
    game.click("More");
    game.find("Show my skins folder").do_default_action();
    wait_until("the file manager", || desktop.read("opened").ends_with(&format!("{USER_SKINS}\n")));
}
