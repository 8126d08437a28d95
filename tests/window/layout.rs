//! The window at any size.

use crate::harness::{Desktop, Game, wait_for_value, wait_until};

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
