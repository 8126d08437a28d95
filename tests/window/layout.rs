//! The window in either style and at any size.

use crate::harness::{Desktop, Game, Portal, wait_for_value, wait_until};

#[test]
fn the_window_and_the_board_follow_the_desktops_style_unless_told_otherwise() {
    let desktop = Desktop::new();
    let portal = Portal::on(&desktop.bus);
    let game = Game::start(&desktop, &[]);
    let (screen, (width, height)) = (desktop.screen(), game.window_size());
    let places = [game.middle_of(&game.cell("Bb2")), game.on_screen((f64::from(width) - 8.0, f64::from(height) - 8.0))];
    let expect_dark = |is_dark| wait_for_value([is_dark; 2], || places.map(|place| screen.pixel(place)[1] < 128));
    game.point_at((0, 0));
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
        let is_below = || game.find("Hráč 1").extents().1 >= game.board().extents().1 + game.board().extents().3;
        wait_for_value(width == 360, is_below);
        wait_until("the panel to grow", || width < 1700 || game.board().extents().2 < width - 380);
        let board = game.board().steady_extents();
        for (keys, landmark) in [("ctrl+p", "Úlohy"), ("ctrl+t", "Fialová")] {
            game.press(keys);
            wait_until("the panel's place", || game.find(landmark).extents().2 > 0);
            assert_eq!(game.board().extents(), board, "beside {landmark}");
        }
        game.find("Odísť").do_default_action();
    }
}
