//! The skin editor.

use std::fs;

use image::{Rgb, RgbImage};

use crate::harness::skin::{self, USER_SKINS};
use crate::harness::{Desktop, Game, PROGRAM, State, wait_for, wait_for_value, wait_until};

const GRID: (f64, f64) = (500.0, 720.0);
const PIECE: u32 = 20;
const HALF_PIECE: f64 = PIECE as f64 / 2.0;
/// How far the imagined drawing has each layer below the one before.
const LAYER_STEP: f64 = 130.0;

/// A cell's layer, row and column on 5×5×5.
fn coordinates(cell: usize) -> [f64; 3] {
    [cell / 25, cell / 5 % 5, cell % 5].map(|index| index as f64)
}

/// Where the imagined drawing has a cell. It is in perspective, so its rows are not evenly spaced.
fn drawn(cell: usize) -> (f64, f64) {
    let [layer, row, column] = coordinates(cell);
    let distance = 12.0 - row;
    let x = 250.0 + (column - 2.0) * 720.0 / distance;
    let y = 2200.0 / distance - 150.0 + layer * LAYER_STEP;
    (x, y)
}

/// How far the middle of a node's picture is from where the drawing has the cell.
fn distance_from_drawn(cell: usize, (left, top): (f64, f64)) -> f64 {
    let (x, y) = drawn(cell);
    (left + HALF_PIECE - x).hypot(top + HALF_PIECE - y)
}

/// Where a new skin has a cell, until it is moved.
fn unplaced(cell: usize) -> (f64, f64) {
    let [layer, row, column] = coordinates(cell);
    let x = GRID.0 * (column + 1.0) / 6.0;
    let y = GRID.1 / 5.0 * (layer + (row + 1.0) / 6.0);
    (x, y)
}

/// The upper left corner of the selected node's picture.
fn selected_node(game: &Game, number: usize) -> (f64, f64) {
    wait_for(&format!("node {number}"), || {
        let text = game.texts().into_iter().find(|text| text.starts_with(&format!("Node {number} ")))?;
        let (x, y) = text.rsplit(' ').next()?.trim_end_matches('.').split_once(',')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    })
}

/// Where a place on the grid picture is on the screen.
fn on_canvas(game: &Game, (grid_width, grid_height): (f64, f64), (x, y): (f64, f64)) -> (i32, i32) {
    const MARGIN: f64 = 12.0;
    let canvas = game.find("Skin preview").steady_bounds();
    let room = |length: i32| f64::from(length) - 2.0 * MARGIN;
    let scale = (room(canvas.width) / grid_width).min(room(canvas.height) / grid_height);
    let (middle_x, middle_y) = canvas.middle();
    game.on_screen((middle_x + (x - grid_width / 2.0) * scale, middle_y + (y - grid_height / 2.0) * scale))
}

fn drag_cell(game: &Game, cell: usize, from: (f64, f64)) {
    game.drag(on_canvas(game, GRID, from), on_canvas(game, GRID, drawn(cell)));
    wait_until("the cell to arrive", || distance_from_drawn(cell, selected_node(game, cell + 1)) < 4.0);
}

/// That another window is active does not tell that it is the editor.
fn wait_for_editor(game: &Game, desktop: &Desktop) {
    wait_until("the editor to take the keys", || game.find("Skin preview").is(State::Focused));
    wait_for_value("Node editor".to_owned(), || desktop.active_title());
}

fn wait_for_edit(game: &Game) {
    wait_until("something to undo", || game.find("Undo").is(State::Sensitive));
}

/// Paints a grey picture with a white left edge, and gives it to the editor.
fn choose_picture(game: &Game, desktop: &Desktop, button: &str, (width, height): (u32, u32), shade: u8) {
    let path = desktop.path(&format!("{shade}.bmp"));
    let pixel = |x, _| if x == 0 { Rgb([255; 3]) } else { Rgb([shade; 3]) };
    RgbImage::from_fn(width, height, pixel).save(&path).unwrap();
    game.switch_window(|| game.click(button));
    game.choose_file(&path);
    // The editor takes no input while it reads a picture. Its backup shows when it has done so.
    let chosen = fs::read(path).unwrap();
    wait_until("the picture to be taken", || backup_files(desktop).contains(&chosen));
}

fn check_saved_nodes(desktop: &Desktop, name: &str) {
    let output = desktop.command(PROGRAM).args(["skin", "check", name, "--json"]).output().unwrap();
    let skin: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    for cell in 0..125 {
        let node: (f64, f64) = serde_json::from_value(skin["nodes"][cell].clone()).unwrap();
        assert!(distance_from_drawn(cell, node) < 5.0, "cell {cell} is drawn at {:?}, far from {node:?}", drawn(cell));
    }
}

/// The contents of each file that the editor keeps of unsaved skins.
fn backup_files(desktop: &Desktop) -> Vec<Vec<u8>> {
    let children = |folder| fs::read_dir(folder).into_iter().flatten().flatten().map(|child| child.path());
    children(desktop.path(".local/state/ttt3d/unsaved-skins")).flat_map(children).flat_map(fs::read).collect()
}

/// Edits the gallery's selected skin, which must be the user's.
fn open_editor(game: &Game, desktop: &Desktop) {
    game.expect_text("Your skin");
    game.press("alt+e");
    wait_for_editor(game, desktop);
}

#[test]
fn from_four_pictures_to_a_game_on_the_new_skin() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 4);
    game.open_dialog("ctrl+k");
    game.find("Comes with the game");
    game.open_dialog("alt+n");
    game.click("Own board…");
    wait_for_editor(&game, &desktop);
    game.press("alt+n");
    game.type_text("Mine");
    wait_for_edit(&game);
    game.click("5×5×5");
    choose_picture(&game, &desktop, "Board picture", (GRID.0 as u32, GRID.1 as u32), 240);
    choose_picture(&game, &desktop, "Player 1’s piece", (PIECE, PIECE), 10);
    choose_picture(&game, &desktop, "Player 2’s piece", (PIECE, PIECE), 120);
    choose_picture(&game, &desktop, "Empty cell", (PIECE, PIECE), 200);

    for corner in [0, 4, 24, 20] {
        drag_cell(&game, corner, unplaced(corner));
    }
    game.click("Repeat this layer for the others");
    game.click_at(on_canvas(&game, GRID, unplaced(112)));
    let (x, y) = selected_node(&game, 113);
    drag_cell(&game, 112, (x + HALF_PIECE, y + HALF_PIECE));

    game.click("Try pieces");
    game.expect_text("as in a game");
    let screen = desktop.screen();
    let (x, y) = on_canvas(&game, GRID, drawn(62));
    game.click_at((x + 3, y + 3));
    wait_for_value([10; 3], || screen.pixel((x - 3, y - 3)));

    game.close_dialog("Save");
    game.expect_text("Your skin");
    game.close_dialog("OK");
    game.expect_size(5);
    check_saved_nodes(&desktop, "Mine");
    game.play("Aa1 Ab1 Bb2 Ac1 Cc3 Ad1 Dd4 Ae1 Ee5");
    game.find("Player 1 wins!");
}

#[test]
fn nodes_are_nudged_and_undone_and_changes_are_not_discarded_unasked() {
    let desktop = Desktop::new();
    let file = skin::write(&desktop, USER_SKINS, "mine");
    let game = Game::start(&desktop, &["--skin", "mine"]);
    game.open_dialog("ctrl+k");
    open_editor(&game, &desktop);
    game.press("alt+d");
    game.expect_text("nudge it");
    game.press("Next");
    let (x, y) = selected_node(&game, 2);
    game.press("Right Right shift+Down");
    wait_for_value((x + 2.0, y + 10.0), || selected_node(&game, 2));
    game.press("ctrl+z");
    wait_for_value((x, y), || selected_node(&game, 2));
    game.click("Redo");
    wait_for_value((x + 2.0, y + 10.0), || selected_node(&game, 2));
    game.press("alt+n n e w alt+r ctrl+a 4 2 Tab Escape");
    game.find("Discard your changes?");
    game.answer_message("alt+c");
    game.close_dialog("Save");

    game.find("Skins");
    game.find("new");
    let saved = fs::read_to_string(&file).unwrap();
    assert!(saved.contains("radius=42"), "{saved}");
    assert!(saved.contains(&format!(" {},{} ", x + 2.0, y + 10.0)), "{saved}");
    open_editor(&game, &desktop);
    game.press("alt+a x");
    wait_for_edit(&game);
    game.click("Cancel");
    // The message and the editor close together, after which a busy Openbox may give the focus to no window at all.
    game.wait_for_message_focus();
    game.press("alt+d");
    wait_for_value("Change skin".to_owned(), || game.front_window().name());
    wait_until("the backup to go", || backup_files(&desktop).is_empty());
    assert_eq!(fs::read_to_string(&file).unwrap(), saved);
}

#[test]
fn a_faulty_skin_is_repaired_up_close_and_the_work_outlasts_a_kill() {
    let desktop = Desktop::new();
    let file = skin::write(&desktop, USER_SKINS, "mine");
    let game = Game::start(&desktop, &["--skin", "mine"]);
    let faulty = fs::read_to_string(&file).unwrap().replace("radius=6", "radius=six").replace("[files]", "[file]");
    fs::write(&file, faulty).unwrap();
    game.open_dialog("ctrl+k");
    game.expect_text("radius: “six”");
    game.press("alt+e");
    wait_for_editor(&game, &desktop);
    game.expect_text("Line 5: radius");
    game.expect_text("Line 8: [file]");

    game.press("alt+d");
    game.expect_text("nudge it");
    // At the closest view a pixel of the skin is 16 wide, and the wheel keeps the cell under the pointer.
    let grid = (f64::from(skin::GRID.0), f64::from(skin::GRID.1));
    let node = skin::node(13);
    let x = f64::from(node.0);
    let y = f64::from(node.1);
    let at = on_canvas(&game, grid, (x + skin::CENTER.0, y + skin::CENTER.1));
    game.point_at(at);
    wait_until("the closest view", || {
        game.turn_wheel_up(1);
        !game.find("Zoom in").is(State::Sensitive)
    });
    game.drag(at, (at.0 + 3 * 16, at.1));
    wait_for_value((x + 3.0, y), || selected_node(&game, 14));
    let moved = format!(" {},{y} ", x + 3.0);
    wait_until("the backup", || {
        backup_files(&desktop).iter().any(|file| String::from_utf8_lossy(file).contains(&moved))
    });
    drop(game);

    let game = Game::between_friends(&desktop, 3);
    game.press("ctrl+k");
    wait_for_editor(&game, &desktop);
    game.expect_text("still unsaved");
    game.click("Save");
    wait_until("the backup to go", || backup_files(&desktop).is_empty());
    let saved = fs::read_to_string(&file).unwrap();
    for part in [&moved, "radius=9", "[files]\ngrid=grid.bmp"] {
        assert!(saved.contains(part), "{saved}");
    }
}
