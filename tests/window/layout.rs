//! The window in either style and at any size.

use crate::harness::{Desktop, Game, Portal, wait_for_value, wait_until};

#[test]
fn the_window_and_the_board_follow_the_desktops_style_unless_told_otherwise() {
    let desktop = Desktop::new();
    let portal = Portal::on(&desktop.bus);
    let game = Game::start(&desktop, &[]);
    let screen = desktop.screen();
    let (width, height) = game.window_size();
    let on_board = game.middle_of_cell("Bb2");
    let on_panel = game.on_screen((f64::from(width) - 8.0, f64::from(height) - 8.0));
    let is_dark_at = |place| {
        let [_, green, _] = screen.pixel(place);
        green < 128
    };
    let expect_dark = |is_dark| wait_for_value([is_dark; 2], || [is_dark_at(on_board), is_dark_at(on_panel)]);
    game.point_away();
    expect_dark(true);
    portal.set_dark(false);
    expect_dark(false);
    game.use_menu("alt+o", "Appearance", "a");
    game.find("System");
    game.press("d");
    expect_dark(true);
}

#[test]
fn the_panel_goes_below_a_narrow_board_which_no_mode_moves() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &["--language", "sk"]);
    for (width, height) in [(360, 640), (900, 700), (1700, 1300)] {
        game.resize(width, height);
        let is_panel_below = || {
            let board = game.board().bounds();
            game.find("Hráč 1").bounds().top >= board.top + board.height
        };
        wait_for_value(width == 360, is_panel_below);
        if width == 1700 {
            wait_until("the panel to grow", || game.board().bounds().width < width - 380);
        }
        let board = game.board().steady_bounds();
        for (keys, landmark) in [("ctrl+p", "Úlohy"), ("ctrl+t", "Fialová")] {
            game.press(keys);
            wait_until("the panel's place", || game.find(landmark).is_laid_out());
            assert_eq!(game.board().bounds(), board, "beside {landmark}");
        }
        game.find("Odísť").do_default_action();
    }
}
