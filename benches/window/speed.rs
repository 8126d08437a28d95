//! How long the player waits.

use crate::harness::{Desktop, Game};
use crate::instruments::{Xdotool, compare, largest, median, processor_time, sleep, time_to_change, time_until};

/// The milliseconds of a frame at 60 Hz.
const FRAME: f64 = 1000.0 / 60.0;

pub fn desktop_with(switches: &[&str]) -> Desktop {
    let desktop = Desktop::new();
    desktop.switch_on(switches);
    desktop
}

/// Times a move from the player's click until the watcher's screen shows the piece.
pub fn time_move(xdotool: &mut Xdotool, player: &Game, watcher: &Game, cell: &str) -> f64 {
    let (x, y) = player.middle_of_cell(cell);
    let watched = watcher.middle_of_cell(cell);
    xdotool.run(&format!("mousemove {x} {y}"));
    sleep(120);
    time_to_change(&watcher.desktop.screen(), watched, || xdotool.run("mousedown 1 mouseup 1"))
}

pub fn click() {
    const MOVES: &str = "Aa1 Ab1 Ac2 Ad4 Ae3 Ba2 Bb4 Bc1 Bd5 Be2 Ca5";
    let desktop = desktop_with(&[]);
    let game = Game::between_friends(&desktop, 5);
    let mut xdotool = Xdotool::on(&desktop);
    let mut idle = Vec::new();
    for cell in MOVES.split(' ') {
        idle.push(time_move(&mut xdotool, &game, &game, cell));
    }
    game.press("ctrl+n");
    let mut thinking = Vec::new();
    for cell in MOVES.split(' ') {
        game.press("ctrl+i");
        thinking.push(time_move(&mut xdotool, &game, &game, cell));
    }
    compare("from a click to its piece", median(&idle), FRAME, "ms", "a frame");
    compare("the same while the engine thinks", median(&thinking), median(&idle), "ms", "that");
    compare("the slowest of all", largest(&idle).max(largest(&thinking)), FRAME, "ms", "a frame");
}

fn resize_board(game: &Game, width: i32, height: i32) {
    let (window_width, window_height) = game.window_size();
    let board = game.board().bounds();
    game.resize(width + window_width - board.width, height + window_height - board.height);
}

pub fn cube() {
    const FRAMES: i32 = 200;
    let desktop = desktop_with(&["cube"]);
    let game = Game::between_friends(&desktop, 5);
    let mut xdotool = Xdotool::on(&desktop);
    let screen = desktop.screen();
    game.play("Aa1 Ab1 Ac2 Ad4 Ae3 Ba2 Bb4 Bc1 Bd5 Be2 Ca5 Cc3 Dd1 De4 Eb2 Ee5");
    resize_board(&game, 1280, 720);
    let (x, y) = game.middle_of(&game.board());
    let two_rows = || -> Vec<_> {
        let places = (-100..100).flat_map(|step| [(x + step, y), (x + step, y + 40)]);
        places.map(|place| screen.pixel(place)).collect()
    };
    xdotool.run(&format!("mousemove {x} {y} mousedown 1 mousemove_relative 10 0"));
    sleep(500);

    let process = game.app.process_id().unwrap();
    let spent = processor_time(process, || {
        for _ in 0..FRAMES {
            let before = two_rows();
            time_until(|| xdotool.run("mousemove_relative 2 0"), || two_rows() != before);
            sleep(5);
        }
    });
    let what = "processor time for a frame of turning 5×5×5 at 1280×720";
    compare(what, spent / f64::from(FRAMES), FRAME, "ms", "a frame");

    xdotool.run("mouseup 1");
    sleep(6000);
    let at_rest = processor_time(process, || sleep(5000));
    println!("  processor time in 5 s of rest: {at_rest:.1} ms");
}

fn measure_pointing(look: &str, switches: &[&str]) {
    let desktop = desktop_with(switches);
    let game = Game::between_friends(&desktop, 5);
    let mut xdotool = Xdotool::on(&desktop);
    game.play("Aa1 Ab1 Ac2 Ad4 Ae3 Ba2 Bb4 Bc1");
    game.resize(1800, 1150);
    sleep(1000);
    let places: Vec<_> = game.cells()[50..100].iter().map(|cell| game.middle_of(cell)).collect();
    let spent = processor_time(game.app.process_id().unwrap(), || {
        for (x, y) in &places {
            xdotool.run(&format!("mousemove {x} {y}"));
            sleep(80);
        }
    });
    let what = format!("processor time for pointing at another cell of {look}, 5×5×5 at 1800×1150");
    compare(&what, spent / places.len() as f64, FRAME, "ms", "a frame");
}

pub fn pointer() {
    measure_pointing("a skin", &[]);
    measure_pointing("the cube", &["cube"]);
}
