//! What the game costs: beside Debian's four-in-a-row, and over a long evening.

use std::path::Path;

use crate::harness::{Desktop, Game, wait_until};
use crate::instruments::*;

const RIVAL: &str = "/usr/games/four-in-a-row";

/// Milliseconds until its window is painted, megabytes then, and processor milliseconds in a rest.
fn run(desktop: &Desktop, program: &str, rest: u64) -> [f64; 3] {
    let (process, time) = time_start(desktop, program);
    settle(if rest > 0 { 6000 } else { 1000 });
    [time, resident_megabytes(process.0.id()), processor_time(process.0.id(), || settle(rest))]
}

pub fn start() {
    assert!(Path::new(RIVAL).exists(), "install Debian's four-in-a-row first");
    let (desktop, programs) = (Desktop::new(), [env!("CARGO_BIN_EXE_ttt3d"), RIVAL]);
    let [own_rest, rivals_rest] = programs.map(|program| run(&desktop, program, 10_000)[2]);
    let runs: Vec<_> = (0..11).map(|_| programs.map(|program| run(&desktop, program, 0))).collect();
    for (figure, (what, unit)) in
        [("until the window is painted", "ms"), ("resident memory", "MB")].into_iter().enumerate()
    {
        let [own, rivals] = [0, 1].map(|program| spread(runs.iter().map(|run| run[program][figure]).collect()).0);
        compare(what, own, rivals, unit, "four-in-a-row");
    }
    println!("  processor time in 10 s of rest: {own_rest:.1} ms; four-in-a-row {rivals_rest:.1} ms");
}

pub fn memory() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    let (cells, mut hand) = (["Aa1", "Ba1", "Ab1", "Bb1", "Ac1"].map(|name| game.cell(name)), Hand::on(&desktop));
    let places = cells.each_ref().map(|cell| game.middle_of(cell));
    let mut play = |games| {
        for _ in 0..games {
            for (cell, (x, y)) in cells.iter().zip(places) {
                let before = cell.name();
                time_until(|| hand.does(&format!("mousemove {x} {y} mousedown 1 mouseup 1")), || cell.name() != before);
            }
            // The board would hold the result for two seconds.
            time_until(|| hand.does("key alt+x"), || cells[0].name().ends_with("empty"));
        }
        resident_megabytes(game.app.process_id().unwrap())
    };
    let early = play(100);
    compare("after 1,100 games", play(1000), early, "MB", "that after 100");
    assert_eq!(desktop.read(".local/share/ttt3d/history.jsonl").lines().count(), 1100);

    let change = |times| {
        for turn in 0..times {
            game.open_dialog("ctrl+k");
            game.click(["Dark", "Perspective"][turn % 2]);
            game.close_dialog("OK");
            for (menu, item, key, language, choice, title) in [
                ("alt+o", "Language", "l", "Slovenčina", "s", "Piškvorky 3D"),
                ("alt+m", "Jazyk", "j", "English", "e", "Tic Tac Toe 3D"),
            ] {
                game.use_menu(menu, item, key);
                game.find(language);
                game.press(choice);
                wait_until("the other language", || game.main_window().name() == title);
            }
        }
        resident_megabytes(game.app.process_id().unwrap())
    };
    let early = change(10);
    compare("after 110 changes of skin and 220 of language", change(100), early, "MB", "that after 10 and 20");
}
