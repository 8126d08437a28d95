//! Changing skins, and the circles that take clicks.

use image::{Rgb, RgbImage};

use crate::harness::skin::{self, CENTER, GRID, PIECE, RADIUS, USER_SKINS, node};
use crate::harness::{Desktop, Game, SETTINGS, State, wait_for_value, wait_until};

/// A `size` is given only if it differs from the game's.
fn choose_skin(game: &Game, name: &str, size: Option<&str>) {
    game.switch_window(|| game.use_menu("alt+o", "Change skin…", "s"));
    game.click(name);
    wait_until("the selection", || game.find(name).is(State::Focused));
    if let Some(size) = size {
        game.click(size);
        game.expect_text(&format!("changes the board to {size}"));
    }
    game.close_dialog("OK");
}

/// Clicks so many window pixels beyond the edge of a cell's circle, on its diagonal.
fn click_beyond_circle(game: &Game, index: u32, beyond: f64) {
    let board = game.board().steady_bounds();
    let grid_width = f64::from(GRID.0);
    let grid_height = f64::from(GRID.1);
    let scale = (f64::from(board.width) / grid_width).min(f64::from(board.height) / grid_height);
    let (board_x, board_y) = board.middle();
    let (node_x, node_y) = node(index);
    let circle_x = board_x + (f64::from(node_x) + CENTER.0 - grid_width / 2.0) * scale;
    let circle_y = board_y + (f64::from(node_y) + CENTER.1 - grid_height / 2.0) * scale;
    let reach = (RADIUS * scale + beyond) / 2f64.sqrt();
    game.click_at(game.on_screen((circle_x + reach, circle_y - reach)));
}

fn check_circles(desktop: &Desktop) {
    skin::write(desktop, USER_SKINS, "plain");
    let game = Game::start(desktop, &["--skin", "plain", "--opponent", "human"]);
    for (width, height) in [(880, 450), (640, 700)] {
        game.resize(width, height);
        click_beyond_circle(&game, 0, 1.5);
        click_beyond_circle(&game, 26, 1.5);
        click_beyond_circle(&game, 13, -1.5);
        game.expect_pieces(&["Bb2, Player 1"]);
        game.press("ctrl+n");
        game.expect_pieces(&[]);
    }
}

#[test]
fn only_clicks_inside_a_circle_play_at_any_window_size() {
    check_circles(&Desktop::new());
}

#[test]
fn only_clicks_inside_a_circle_play_at_scale_2() {
    let mut desktop = Desktop::new();
    desktop.variables.push(("GDK_SCALE", "2".into()));
    check_circles(&desktop);
}

#[test]
fn the_same_size_keeps_the_game_and_another_sets_it_aside() {
    let desktop = Desktop::new();
    skin::write(&desktop, USER_SKINS, "plain");
    let game = Game::between_friends(&desktop, 3);
    game.play("Bb2");
    choose_skin(&game, "plain", None);
    game.expect_pieces(&["Bb2, Player 1"]);
    desktop.expect_in_file(SETTINGS, "\"skin\": \"plain\"");

    choose_skin(&game, "Perspective", Some("5×5×5"));
    game.expect_size(5);
    game.find("Undo brings back the series before.");
    game.press("ctrl+z");
    game.expect_pieces(&["Bb2, Player 1"]);
    game.quit();
    Game::start(&desktop, &[]).expect_size(3);
}

#[test]
fn a_damaged_default_is_reported_and_replaced() {
    let desktop = Desktop::new();
    desktop.write(&format!("{USER_SKINS}/4x4_perspective.skin"), "[data]\ndimension=four\n");
    let game = Game::start(&desktop, &[]);
    game.expect_text("4x4_perspective.skin:2: dimension: “four” given, 3, 4 or 5 needed");
    game.expect_size(4);
    game.play("Aa1");
}

#[test]
fn the_board_follows_the_skins_files_and_keeps_the_last_good_version() {
    let desktop = Desktop::new();
    let file = skin::write(&desktop, "work", "live");
    let game = Game::start(&desktop, &["work/live.skin", "--opponent", "human"]);
    let screen = desktop.screen();
    let place = game.middle_of_cell("Bb2");
    let repaint = |shade| {
        let empty_cell = RgbImage::from_pixel(PIECE.0, PIECE.1, Rgb([shade; 3]));
        empty_cell.save(desktop.path("work/0.bmp")).unwrap();
    };
    game.play("Aa1");
    game.point_away();
    repaint(120);
    wait_for_value([120; 3], || screen.pixel(place));

    let whole = desktop.read("work/live.skin");
    let first_node_end = whole.find("nodes=").unwrap() + "nodes=0,10 ".len();
    std::fs::write(&file, &whole[..first_node_end]).unwrap();
    game.expect_text("live.skin:7: nodes: 1 given, 27 needed");
    game.expect_pieces(&["Aa1, Player 1"]);
    std::fs::write(&file, whole).unwrap();
    wait_until("the notice to go", || !game.shows_text("nodes:"));
    repaint(60);
    wait_for_value([60; 3], || screen.pixel(place));
}

#[test]
fn opening_a_skin_file_tries_it() {
    let desktop = Desktop::new();
    let file = skin::write(&desktop, "elsewhere", "sent");
    let game = Game::start(&desktop, &[]);
    game.open_dialog("ctrl+o");
    game.choose_file(&file);
    game.expect_size(3);
    game.expect_text("You are trying the skin “sent”");
    game.click("Stop trying");
    game.expect_size(4);
}
