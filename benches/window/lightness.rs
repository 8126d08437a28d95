//! What the game costs: beside Debian's four-in-a-row, and over a long evening.

use std::path::Path;

use crate::harness::{Desktop, Game, HISTORY, PROGRAM, wait_until};
use crate::instruments::{Xdotool, compare, median, processor_time, resident_megabytes, sleep, time_start, time_until};

const RIVAL: &str = "/usr/games/four-in-a-row";

/// What each of a program's starts has cost.
#[derive(Default)]
struct StartCosts {
    /// The time until the window was painted.
    milliseconds: Vec<f64>,
    megabytes: Vec<f64>,
}

impl StartCosts {
    fn measure(&mut self, desktop: &Desktop, program: &str) {
        let (process, milliseconds) = time_start(desktop, program);
        sleep(1000);
        self.milliseconds.push(milliseconds);
        self.megabytes.push(resident_megabytes(process.id()));
    }
}

/// The processor milliseconds that a program spends in ten seconds of rest.
fn cost_of_rest(desktop: &Desktop, program: &str) -> f64 {
    let (process, _) = time_start(desktop, program);
    sleep(6000);
    processor_time(process.id(), || sleep(10_000))
}

pub fn start() {
    assert!(Path::new(RIVAL).exists(), "install Debian's four-in-a-row first");
    let desktop = Desktop::new();
    let own_rest = cost_of_rest(&desktop, PROGRAM);
    let rivals_rest = cost_of_rest(&desktop, RIVAL);
    let mut own = StartCosts::default();
    let mut rivals = StartCosts::default();
    for _ in 0..11 {
        own.measure(&desktop, PROGRAM);
        rivals.measure(&desktop, RIVAL);
    }
    let rival = "four-in-a-row";
    compare("until the window is painted", median(&own.milliseconds), median(&rivals.milliseconds), "ms", rival);
    compare("resident memory", median(&own.megabytes), median(&rivals.megabytes), "MB", rival);
    println!("  processor time in 10 s of rest: {own_rest:.1} ms; {rival} {rivals_rest:.1} ms");
}

fn play_games(game: &Game, xdotool: &mut Xdotool, count: usize) {
    let cells = ["Aa1", "Ba1", "Ab1", "Bb1", "Ac1"].map(|name| game.cell(name));
    let places = cells.each_ref().map(|cell| game.middle_of(cell));
    for _ in 0..count {
        for (cell, (x, y)) in cells.iter().zip(places) {
            let before = cell.name();
            time_until(|| xdotool.run(&format!("mousemove {x} {y} mousedown 1 mouseup 1")), || cell.name() != before);
        }
        // The board would hold the result for two seconds.
        time_until(|| xdotool.run("key alt+x"), || cells[0].name().ends_with("empty"));
    }
}

/// Each time, it changes the skin once and the language twice.
fn change_skin_and_language(game: &Game, times: usize) {
    for skin in ["Dark", "Perspective"].into_iter().cycle().take(times) {
        game.open_dialog("ctrl+k");
        game.click(skin);
        game.close_dialog("OK");

        game.use_menu("alt+o", "Language", "l");
        game.find("Slovenčina");
        game.press("s");
        wait_until("Slovak", || game.main_window().name() == "Piškvorky 3D");

        game.use_menu("alt+m", "Jazyk", "j");
        game.find("English");
        game.press("e");
        wait_until("English", || game.main_window().name() == "Tic Tac Toe 3D");
    }
}

pub fn memory() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    let mut xdotool = Xdotool::on(&desktop);
    let megabytes = || resident_megabytes(game.app.process_id().unwrap());

    play_games(&game, &mut xdotool, 100);
    let early = megabytes();
    play_games(&game, &mut xdotool, 1000);
    compare("after 1,100 games", megabytes(), early, "MB", "that after 100");
    assert_eq!(desktop.read(HISTORY).lines().count(), 1100);

    change_skin_and_language(&game, 10);
    let early = megabytes();
    change_skin_and_language(&game, 100);
    compare("after 110 changes of skin and 220 of language", megabytes(), early, "MB", "that after 10 and 20");
}
