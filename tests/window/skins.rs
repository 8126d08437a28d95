//! Changing skins, and the circles that take clicks.

use image::{Rgb, RgbImage};

use crate::harness::{Desktop, Game};

const USER_SKINS: &str = ".local/share/ttt3d/skins";
const GRID: (u32, u32) = (200, 150);
const RADIUS: f64 = 6.0;
const CENTER: (f64, f64) = (7.0, 9.0);

fn node(index: u32) -> (u32, u32) {
    (index / 9 * 66 + index % 3 * 20, 10 + index / 3 % 3 * 50)
}

/// A 3×3×3 skin whose circles are small and off the middle of its pieces.
fn install_skin(desktop: &Desktop, stem: &str) {
    let nodes: String = (0..27).map(node).map(|(x, y)| format!("{x},{y} ")).collect();
    desktop.write(
        &format!("{USER_SKINS}/{stem}.skin"),
        format!(
            "[skin]\nversion=1.0\n[data]\ndimension=3\nradius={RADIUS}\ncenter={},{}\nnodes={nodes}\n\
             [files]\ngrid=grid.bmp\nplayer1=1.bmp\nplayer2=2.bmp\nnone=0.bmp\ntransparent=none\n",
            CENTER.0, CENTER.1
        ),
    );
    for (name, (width, height), shade) in
        [("grid", GRID, 250), ("0", (18, 18), 200), ("1", (18, 18), 0), ("2", (18, 18), 99)]
    {
        let path = desktop.path(&format!("{USER_SKINS}/{name}.bmp"));
        RgbImage::from_pixel(width, height, Rgb([shade; 3])).save(path).unwrap();
    }
}

fn choose_skin(game: &Game, name: &str) {
    game.switch_window(|| game.use_menu("alt+o", "Change skin…", "s"));
    game.click(name);
    game.close_dialog("OK");
}

fn check_circles(desktop: &Desktop) {
    install_skin(desktop, "plain");
    let game = Game::start(desktop, &["--skin", "plain", "--opponent", "human"]);
    for (width, height) in [(880, 450), (640, 700)] {
        game.resize(width, height);
        let (left, top, width, height) = game.board().extents();
        let [left, top, width, height, grid_width, grid_height] =
            [left, top, width, height, GRID.0 as i32, GRID.1 as i32].map(f64::from);
        let scale = (width / grid_width).min(height / grid_height);
        // So many window pixels beyond the edge of a cell's circle, on its diagonal.
        let click_beyond = |index, beyond: f64| {
            let ((x, y), reach) = (node(index), (RADIUS * scale + beyond) / 2f64.sqrt());
            game.click_at(game.on_screen((
                left + width / 2.0 + (f64::from(x) + CENTER.0 - grid_width / 2.0) * scale + reach,
                top + height / 2.0 + (f64::from(y) + CENTER.1 - grid_height / 2.0) * scale - reach,
            )));
        };
        click_beyond(0, 1.5);
        click_beyond(26, 1.5);
        click_beyond(13, -1.5);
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
fn the_same_size_keeps_the_game_and_another_asks_first() {
    let desktop = Desktop::new();
    install_skin(&desktop, "plain");
    let game = Game::between_friends(&desktop, 3);
    game.play("Bb2");
    choose_skin(&game, "plain 3×3×3");
    game.expect_pieces(&["Bb2, Player 1"]);
    assert!(desktop.read(".config/ttt3d/settings.json").contains("\"skin\": \"plain\""));

    for (answer, size) in [("alt+c", 3), ("alt+s", 5)] {
        choose_skin(&game, "Perspective 5×5×5");
        game.find("Abandon this game?");
        game.answer_message(answer);
        game.expect_size(size);
        assert_eq!(game.pieces().len(), usize::from(size == 3));
    }
    game.quit();
    Game::start(&desktop, &[]).expect_size(5);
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
