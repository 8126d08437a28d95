//! The skin editor.

use image::{Rgb, RgbImage};

use crate::harness::skin::USER_SKINS;
use crate::harness::{Desktop, Game, wait_for, wait_for_value, wait_until};

const GRID: (f64, f64) = (500.0, 720.0);
const PIECE: u32 = 20;
const LAYER_STEP: (f64, f64) = (0.0, 130.0);

/// Where the imagined drawing has a cell: seen in perspective, so its rows are not evenly spaced.
fn drawn(cell: usize) -> (f64, f64) {
    let [layer, row, column] = [cell / 25, cell / 5 % 5, cell % 5].map(|at| at as f64);
    let distance = 12.0 - row;
    (250.0 + (column - 2.0) * 720.0 / distance + layer * LAYER_STEP.0, 2200.0 / distance - 150.0 + layer * LAYER_STEP.1)
}

/// Where a new skin has a cell, until it is moved.
fn unplaced(cell: usize) -> (f64, f64) {
    let [layer, row, column] = [cell / 25, cell / 5 % 5, cell % 5].map(|at| at as f64);
    (GRID.0 * (column + 1.0) / 6.0, GRID.1 / 5.0 * (layer + (row + 1.0) / 6.0))
}

/// The upper left corner of the selected node's picture.
fn selected_node(game: &Game, number: usize) -> (f64, f64) {
    wait_for(&format!("node {number}"), || {
        let text = game.texts().into_iter().find(|text| text.starts_with(&format!("Node {number} ")))?;
        let (x, y) = text.rsplit(' ').next()?.trim_end_matches('.').split_once(',')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    })
}

/// From a place on the grid picture to the screen.
fn on_canvas(game: &Game, (x, y): (f64, f64)) -> (i32, i32) {
    const MARGIN: f64 = 12.0;
    let (left, top, width, height) = game.find("Skin preview").extents();
    let [left, top, width, height] = [left, top, width, height].map(f64::from);
    let scale = ((width - 2.0 * MARGIN) / GRID.0).min((height - 2.0 * MARGIN) / GRID.1);
    game.on_screen((left + width / 2.0 + (x - GRID.0 / 2.0) * scale, top + height / 2.0 + (y - GRID.1 / 2.0) * scale))
}

fn drag_cell(game: &Game, cell: usize, from: (f64, f64)) {
    let (to, half) = (drawn(cell), f64::from(PIECE / 2));
    game.drag(on_canvas(game, from), on_canvas(game, to));
    wait_until("the cell to arrive", || {
        let (x, y) = selected_node(game, cell + 1);
        (x + half - to.0).hypot(y + half - to.1) < 4.0
    });
}

#[test]
fn from_four_pictures_to_a_game_on_the_new_skin() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 4);
    game.open_dialog("ctrl+k");
    game.open_dialog("alt+n");
    game.press("alt+n");
    game.type_text("Mine");
    game.click("5×5×5");
    for (button, (width, height), shade) in [
        ("Empty board", (GRID.0 as u32, GRID.1 as u32), 240),
        ("Player 1’s piece", (PIECE, PIECE), 10),
        ("Player 2’s piece", (PIECE, PIECE), 120),
        ("Empty cell", (PIECE, PIECE), 200),
    ] {
        let path = desktop.path(&format!("{shade}.bmp"));
        RgbImage::from_fn(width, height, |x, _| Rgb([if x == 0 { 255 } else { shade }; 3])).save(&path).unwrap();
        game.switch_window(|| game.click(button));
        game.choose_file(&path);
    }

    for corner in [0, 4, 24, 20] {
        drag_cell(&game, corner, unplaced(corner));
    }
    game.click("Repeat this layer for the others");
    game.click_at(on_canvas(&game, unplaced(112)));
    let (x, y) = selected_node(&game, 113);
    drag_cell(&game, 112, (x + 10.0, y + 10.0));

    game.click("Try pieces");
    game.expect_text("as in a game");
    let (screen, place) = (desktop.screen(), on_canvas(&game, drawn(62)));
    game.click_at((place.0 + 3, place.1 + 3));
    wait_for_value([10; 3], || screen.pixel((place.0 - 3, place.1 - 3)));

    game.close_dialog("Save");
    game.expect_text("Mine/Mine.skin");
    game.close_dialog("OK");
    game.expect_size(5);
    let mut check = desktop.command(env!("CARGO_BIN_EXE_ttt3d"));
    let checked = check.args(["skin", "check", "Mine", "--json"]).output().unwrap();
    let skin: serde_json::Value = serde_json::from_slice(&checked.stdout).unwrap();
    for cell in 0..125 {
        let [x, y] = [0, 1].map(|axis| skin["nodes"][cell][axis].as_f64().unwrap() + 10.0);
        assert!((x - drawn(cell).0).hypot(y - drawn(cell).1) < 5.0, "cell {cell} is at {x},{y}, not {:?}", drawn(cell));
    }
    game.play("Aa1 Ab1 Bb2 Ac1 Cc3 Ad1 Dd4 Ae1 Ee5");
    game.find("Player 1 wins!");
}

#[test]
fn nodes_are_nudged_and_undone_and_changes_are_not_discarded_unasked() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    game.open_dialog("ctrl+k");
    game.open_dialog("alt+e");
    game.press("alt+d");
    game.expect_text("nudge it");
    game.press("Next");
    let (x, y) = selected_node(&game, 2);
    game.press("Right Right shift+Down");
    wait_for_value((x + 2.0, y + 10.0), || selected_node(&game, 2));
    game.press("ctrl+z");
    wait_for_value((x, y), || selected_node(&game, 2));
    game.click("Redo");
    game.press("alt+r ctrl+a 4 2 Tab Escape");
    game.find("Discard your changes?");
    game.answer_message("alt+c");
    game.close_dialog("Save");

    let copy = format!("{USER_SKINS}/Perspective/Perspective.skin");
    game.expect_text(&copy);
    assert!(
        desktop.read(&copy).contains("radius=42")
            && desktop.read(&copy).contains(&format!(" {},{} ", x + 2.0, y + 10.0))
    );
    game.open_dialog("alt+e");
    game.press("alt+a x");
    game.click("Cancel");
    game.answer_message("alt+d");
    game.find("Skins");
    assert!(desktop.read(&copy).contains("author=\n"));
}
