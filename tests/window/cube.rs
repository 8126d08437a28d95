//! The cube as a view of the classic game.

use crate::harness::{Desktop, Game, wait_for_value, wait_until};

fn on_cube(desktop: &Desktop) -> Game<'_> {
    let game = Game::between_friends(desktop, 4);
    game.use_menu("alt+o", "Cube", "c");
    game.find("Home view");
    game
}

#[test]
fn a_drag_turns_without_playing_and_a_shaky_click_plays_without_turning() {
    let desktop = Desktop::new();
    let game = on_cube(&desktop);
    let place = || game.cell("Da4").bounds();
    let home = place();
    let (x, y) = game.middle_of_cell("Bb2");
    game.drag((x, y), (x + 4, y - 3));
    game.expect_pieces(&["Bb2, Player 1"]);
    assert_eq!(place(), home);

    let (x, y) = game.middle_of_cell("Cc3");
    game.drag((x, y), (x + 12, y + 6));
    wait_until("the cube to turn", || place() != home);
    game.play("Dd4");
    game.expect_pieces(&["Bb2, Player 1", "Dd4, Player 2"]);
    game.click("Home view");
    wait_for_value(home, place);

    game.point_at((x, y));
    game.turn_wheel_up(2);
    wait_until("larger spheres", || place().width > home.width);
    game.press("Home");
    wait_for_value(home, place);
}

#[test]
fn a_click_on_a_plane_swings_them_all_and_every_size_can_be_played() {
    let desktop = Desktop::new();
    let game = on_cube(&desktop);
    let home = game.cell("Aa1").bounds();
    // The middle of a square of four cells is as far from them as a plane gets.
    let on_plane = game.between_cells("Bb2", "Bc3");
    // Only when spread do the cells move with the planes.
    let toggle_spread = || game.click("Spread the layers");
    let home_width = game.back_row_width();
    game.click_at(on_plane);
    toggle_spread();
    wait_until("the columns to part", || game.back_row_width() > home_width);
    game.press("p p");
    wait_until("the layers to part", || game.back_row_width() < home_width);
    toggle_spread();
    wait_for_value(home, || game.cell("Aa1").bounds());
    game.expect_pieces(&[]);

    game.click("5×5×5");
    game.expect_size(5);
    game.play("Ee5");
    game.click("3×3×3");
    game.expect_size(3);
    game.play("Aa1 Ba1 Ab1 Bb1 Ac1");
    game.find("Player 1 wins!");
    game.quit();
    Game::start(&desktop, &[]).find("Home view");
}
