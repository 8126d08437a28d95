//! The skin designer.

use image::{Rgb, RgbImage};

use crate::harness::skin::USER_SKINS;
use crate::harness::{Desktop, Game, SETTINGS, State, wait_for_value, wait_until};

const COLOURS: [[u8; 3]; 2] = [[200, 40, 160], [20, 150, 60]];

/// The photo has one colour in the middle, and detail towards the edges.
fn write_photo(desktop: &Desktop, player: usize) -> std::path::PathBuf {
    let path = desktop.path(&format!("photo{player}.png"));
    let pixel = |x: u32, y: u32| {
        let is_in_middle = x.abs_diff(1000) < 400 && y.abs_diff(750) < 400;
        let detail = [x / 3, y / 2, (x + y) / 5].map(|level| (level % 256) as u8);
        if is_in_middle { Rgb(COLOURS[player]) } else { Rgb(detail) }
    };
    RgbImage::from_fn(2000, 1500, pixel).save(&path).unwrap();
    path
}

/// A photo is kept as a JPEG, which may move a colour by a level or two.
#[track_caller]
fn expect_photo_colour(colour: [u8; 3], pixel: impl Fn() -> [u8; 3]) {
    wait_until(&format!("{colour:?}"), || pixel().into_iter().zip(colour).all(|(a, b)| a.abs_diff(b) <= 2));
}

fn open_designer(game: &Game, key: &str) {
    game.open_dialog("ctrl+k");
    game.find("Comes with the game");
    game.open_dialog(key);
    game.find("Side by side");
}

fn save(game: &Game) {
    game.close_dialog("Save");
    game.expect_text("Your skin");
}

#[test]
fn from_two_photos_to_a_game_on_each_size() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    open_designer(&game, "alt+n");
    for player in [0, 1] {
        game.switch_window(|| game.click(&format!("Use a picture for player {}", player + 1)));
        game.choose_file(&write_photo(&desktop, player));
        let frame = format!("Frame the picture of player {}", player + 1);
        wait_until("the picture", || game.find(&frame).is(State::Sensitive));
    }
    save(&game);
    game.close_dialog("OK");

    let screen = desktop.screen();
    for size in [3, 4, 5] {
        game.open_dialog("ctrl+comma");
        game.click(&format!("{size}×{size}×{size}"));
        game.close_dialog("OK");
        game.expect_size(size);
        game.play("Aa1 Bb2 Cc1");
        for (cell, colour) in ["Aa1", "Bb2"].into_iter().zip(COLOURS) {
            expect_photo_colour(colour, || screen.pixel(game.middle_of_cell(cell)));
        }
    }
}

#[test]
fn the_default_is_recoloured_and_changed_again() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 4);
    open_designer(&game, "alt+e");
    game.click("Colour #d9f0dc");
    save(&game);
    let design = format!("{USER_SKINS}/My skin/design.json");
    assert!(desktop.read(&design).contains("#d9f0dc"));

    game.open_dialog("alt+e");
    wait_until("the saved colour", || game.find("Colour #d9f0dc").is(State::Pressed));
    // Of two buttons with one name, these are player 2's.
    game.click("Cross");
    game.click("Colour #f0452f");
    game.expect_text("hard to tell apart");
    game.switch_window(|| game.click("Cancel"));
    game.find("Discard your changes?");
    game.answer_message("alt+c");
    game.click("Heart");
    wait_until("the warning to go", || !game.shows_text("hard to tell apart"));
    save(&game);
    assert!(desktop.read(&design).contains("heart"));
    assert_eq!(std::fs::read_dir(desktop.path(USER_SKINS)).unwrap().count(), 1);
}

#[test]
fn removing_what_was_just_saved_returns_to_the_skin_before() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &["--skin", "4x4_dark", "--opponent", "human"]);
    let uses = |name: &str| desktop.read(SETTINGS).contains(name);
    open_designer(&game, "alt+n");
    save(&game);
    wait_until("the new skin", || uses("My skin") && !uses("4x4_dark"));
    game.switch_window(|| game.click("Remove"));
    game.answer_message("alt+r");
    wait_until("the skin before", || uses("4x4_dark"));
    wait_until("its tile", || game.find("Dark").is(State::Focused));
}

#[test]
fn a_frame_is_dragged_zoomed_and_undone() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    let path = desktop.path("tall.png");
    let stripes = |x: u32, y: u32| Rgb(if x < 20 { [x as u8, y as u8, 90] } else { COLOURS[usize::from(y > 800)] });
    RgbImage::from_fn(600, 1600, stripes).save(&path).unwrap();
    open_designer(&game, "alt+n");
    game.switch_window(|| game.click("Use a picture for player 1"));
    game.choose_file(&path);
    game.click("Round");
    let (x, y) = game.middle_of(&game.find("Frame"));
    game.drag((x, y - 150), (x, y + 150));
    game.press("plus plus");
    game.drag((x, y + 150), (x, y - 150));
    game.click("Undo");
    // Of two buttons with one name, this is player 2's, whose change puts the frame away.
    game.click("Star");
    wait_for_value(0, || game.count("Frame"));
    save(&game);
    game.close_dialog("OK");
    game.play("Aa1 Bb2");
    expect_photo_colour(COLOURS[1], || desktop.screen().pixel(game.middle_of_cell("Aa1")));
}
