//! The window in the desktop's style.

use crate::harness::{Desktop, Game, Portal, wait_for_value};

/// Waits until both the board and the panel are dark, or both light.
fn expect_dark(desktop: &Desktop, game: &Game, is_dark: bool) {
    let screen = desktop.screen();
    let (width, height) = game.window_size();
    let on_board = game.middle_of_cell("Bb2");
    let on_panel = game.on_screen((f64::from(width) - 8.0, f64::from(height) - 8.0));
    let is_dark_at = |place| {
        let [_, green, _] = screen.pixel(place);
        green < 128
    };
    game.point_away();
    wait_for_value([is_dark; 2], || [is_dark_at(on_board), is_dark_at(on_panel)]);
}

fn choose_appearance(game: &Game, key: &str) {
    game.use_menu("alt+o", "Appearance", "a");
    game.find("System");
    game.press(key);
}

#[test]
fn the_window_and_the_board_follow_the_desktops_style_unless_told_otherwise() {
    let desktop = Desktop::new();
    let portal = Portal::on(&desktop.bus);
    portal.set("color-scheme", 1);
    let game = Game::start(&desktop, &[]);
    expect_dark(&desktop, &game, true);
    portal.set("color-scheme", 0);
    expect_dark(&desktop, &game, false);
    choose_appearance(&game, "d");
    expect_dark(&desktop, &game, true);
}

#[test]
fn a_theme_is_dark_by_its_colours_and_gives_way_to_the_users_choice() {
    let desktop = Desktop::new();
    desktop.write(".local/share/themes/Night/gtk-4.0/gtk.css", "window { background: #222; color: #eee; }");
    desktop.write(".config/gtk-4.0/settings.ini", "[Settings]\ngtk-theme-name=Night\n");
    let game = Game::start(&desktop, &[]);
    expect_dark(&desktop, &game, true);
    choose_appearance(&game, "l");
    expect_dark(&desktop, &game, false);
    choose_appearance(&game, "s");
    expect_dark(&desktop, &game, true);
}

#[test]
fn the_cube_follows_high_contrast() {
    let desktop = Desktop::new();
    let portal = Portal::on(&desktop.bus);
    let game = Game::start(&desktop, &["--table"]);
    let board = game.board().steady_bounds();
    let corner = game.on_screen((f64::from(board.left) + 3.0, f64::from(board.top) + 3.0));
    let screen = desktop.screen();
    wait_for_value([0xf5, 0xf7, 0xfb], || screen.pixel(corner));
    portal.set("contrast", 1);
    wait_for_value([0xff; 3], || screen.pixel(corner));
    portal.set("color-scheme", 1);
    wait_for_value([0; 3], || screen.pixel(corner));
}
