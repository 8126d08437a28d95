//! The ways to make a move on the board, and what it shows meanwhile.

use crate::harness::{Desktop, Game, State, wait_for_value, wait_until};

const DRAW: &str = include_str!("../data/draw-4.txt");

fn switch_on(desktop: &Desktop, switch: &str) {
    let settings = format!(r#"{{"format":"ttt3d-settings","version":1,"switches":{{"{switch}":true}}}}"#);
    desktop.write(".config/ttt3d/settings.json", settings);
}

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
    // XKB's codes, which xdotool presses as they are.
    let [one, two, b, c, n, p, enter] = ["10", "11", "56", "54", "57", "33", "36"];
    for layout in ["sk", "ru"] {
        let desktop = Desktop::new();
        assert!(desktop.command("setxkbmap").arg(layout).status().unwrap().success());
        let game = Game::between_friends(&desktop, 4);
        game.press(&[b, c, two, enter].join(" "));
        game.expect_pieces(&["Bc2, Player 1"]);
        game.press(&format!("ctrl+{n}"));
        game.expect_pieces(&[]);
        drop(game);

        switch_on(&desktop, "cube");
        let game = Game::start(&desktop, &["--opponent", "human"]);
        game.find("Home view");
        game.press(&[c, c, one, enter].join(" "));
        wait_until("a piece", || !game.cell("Cc1").name().ends_with("empty"));
        game.click("Spread the layers");
        let is_wide = || game.cell("Ad1").extents().0 - game.cell("Aa1").extents().0 > game.board().extents().2 / 2;
        wait_until("the layers to part", || !is_wide());
        game.press(p);
        wait_until("the planes to swing", is_wide);
    }
}

#[test]
fn with_confirmation_a_first_click_chooses_and_a_second_plays() {
    let desktop = Desktop::new();
    switch_on(&desktop, "confirm_moves");
    let game = Game::between_friends(&desktop, 3);
    for cell in ["Ab1", "Bb2", "Cc3"] {
        game.click_at(game.middle_of(&game.cell(cell)));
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
    let (screen, [(x, y), far_end]) = (desktop.screen(), ["Aa1", "Dd4"].map(|name| game.middle_of(&game.cell(name))));
    game.point_at((0, 0));
    game.cell("Dc4").do_default_action();
    let neighbour = game.middle_of(&game.cell("Dc4"));
    wait_until("a piece", || matches!(screen.pixel(neighbour), [red, _, blue] if red.abs_diff(blue) > 90));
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
    switch_on(&desktop, "cube");
    let game = Game::start(&desktop, &["--opponent", "human"]);
    game.find("Home view");
    let places: Vec<_> = DRAW.split_whitespace().map(|name| game.middle_of(&game.cell(name))).collect();
    // Each tap comes while the window is still busy with the one before.
    let taps: String = places
        .iter()
        .map(|(x, y)| format!("mousemove {x} {y} mousedown 1 sleep 0.005 mouseup 1 sleep 0.005 "))
        .collect();
    desktop.xdotool(&taps.split_whitespace().collect::<Vec<_>>());
    wait_for_value(64, || game.pieces().len());
}
