//! The ways to make a move on the board, and what it shows meanwhile.

use crate::harness::screen::is_coloured;
use crate::harness::{DRAW, Desktop, Game, State, wait_for_value, wait_until};

fn expect_cursor(game: &Game, cell: &str) {
    wait_until(&format!("the cursor on {cell}"), || game.cell(cell).is(State::Focused));
}

#[test]
fn typing_a_name_moves_the_cursor_and_enter_plays_it() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 4);
    for (keys, cell) in [("b", "Ba1"), ("C 2", "Bc2"), ("BackSpace", "Bc1"), ("Escape", "Aa1")] {
        game.press(keys);
        expect_cursor(&game, cell);
    }
    game.press("b c 5 Return e a 1 Return d Return d b 3 Return");
    game.expect_pieces(&["Db3, Player 1"]);
}

#[test]
fn the_keys_work_on_slovak_and_cyrillic_layouts() {
    // These are XKB's codes, which xdotool presses as they are.
    const ONE: &str = "10";
    const TWO: &str = "11";
    const B: &str = "56";
    const C: &str = "54";
    const N: &str = "57";
    const P: &str = "33";
    const ENTER: &str = "36";
    for layout in ["sk", "ru"] {
        let desktop = Desktop::new();
        assert!(desktop.command("setxkbmap").arg(layout).status().unwrap().success());
        let game = Game::between_friends(&desktop, 4);
        game.press(&[B, C, TWO, ENTER].join(" "));
        game.expect_pieces(&["Bc2, Player 1"]);
        game.press(&format!("ctrl+{N}"));
        game.expect_pieces(&[]);
        drop(game);

        desktop.switch_on(&["cube"]);
        let game = Game::start(&desktop, &["--opponent", "human"]);
        game.find("Home view");
        game.press(&[C, C, ONE, ENTER].join(" "));
        wait_until("a piece", || !game.cell("Cc1").name().ends_with("empty"));
        game.click("Spread the layers");
        let is_wide = || game.back_row_width() > game.board().bounds().width / 2;
        wait_until("the layers to part", || !is_wide());
        game.press(P);
        wait_until("the planes to swing", is_wide);
    }
}

#[test]
fn with_confirmation_a_first_click_chooses_and_a_second_plays() {
    let desktop = Desktop::new();
    desktop.switch_on(&["confirm_moves"]);
    let game = Game::between_friends(&desktop, 3);
    for cell in ["Ab1", "Bb2", "Cc3"] {
        game.click_cell(cell);
        expect_cursor(&game, cell);
    }
    game.play("Cc3");
    game.press("Left Return");
    game.expect_pieces(&["Cb3, Player 2", "Cc3, Player 1"]);
    game.cell("Aa1").do_default_action();
    game.find("Aa1, Player 1");
}

#[test]
fn after_a_click_the_lines_go_until_the_pointer_moves() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 4);
    let screen = desktop.screen();
    let (x, y) = game.middle_of_cell("Aa1");
    let far_end = game.middle_of_cell("Dd4");
    game.point_away();
    game.cell("Dc4").do_default_action();
    let neighbour = game.middle_of_cell("Dc4");
    wait_until("a piece", || is_coloured(screen.pixel(neighbour)));
    let plain = screen.pixel(far_end);
    game.point_at((x, y));
    wait_until("the diagonal", || screen.pixel(far_end) != plain);
    game.play("Aa1");
    wait_for_value(plain, || screen.pixel(far_end));
    game.point_at((x + 8, y));
    wait_until("the diagonal again", || screen.pixel(far_end) != plain);
}

#[test]
fn no_instant_tap_on_the_cube_is_lost() {
    let desktop = Desktop::new();
    desktop.switch_on(&["cube"]);
    let game = Game::start(&desktop, &["--opponent", "human"]);
    game.find("Home view");
    let places: Vec<_> = DRAW.split_whitespace().map(|name| game.middle_of_cell(name)).collect();
    // Each tap comes while the window is still busy with the one before.
    let taps: String = places
        .iter()
        .map(|(x, y)| format!("mousemove {x} {y} mousedown 1 sleep 0.005 mouseup 1 sleep 0.005 "))
        .collect();
    game.perform(&taps);
    wait_for_value(64, || game.pieces().len());
}
