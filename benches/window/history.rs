//! What a long history costs the start, and the statistics.

use std::time::Instant;

use crate::harness::{DRAW, Desktop, Game, HISTORY, PROGRAM};
use crate::instruments::{Xdotool, compare, largest, median, sleep, time_start, time_until};

/// No click should hold the window for more than so many milliseconds.
const LONGEST_HOLD: f64 = 50.0;

/// Player 1 and Ann take turns to lose to the computer.
fn history_line(number: usize) -> String {
    let moves: Vec<_> = DRAW.split_whitespace().take(10 + number % 40).collect();
    let moves = moves.join(" ");
    let finished = 1_700_000_000 + 600 * number;
    let person = if number.is_multiple_of(2) { r#"{"player":1}"# } else { r#"{"name":"Ann"}"# };
    let bout = format!(
        r#""players":[{person},{{"computer":2}}],"game":{{"size":4,"moves":"{moves}"}},"forfeit":{{"loser":"first","cause":"quit"}}"#
    );
    format!("{{\"version\":1,\"finished\":{finished},\"venue\":\"table\",\"bout\":{{{bout}}}}}\n")
}

fn desktop_with_games(count: usize) -> Desktop {
    let desktop = Desktop::new();
    desktop.write(HISTORY, (0..count).map(history_line).collect::<String>());
    desktop
}

fn start_time(desktop: &Desktop) -> f64 {
    median(&[(); 11].map(|()| time_start(desktop, PROGRAM).1))
}

/// Gives the longest that the window takes to answer a screen reader, in the seconds after an xdotool command.
fn longest_hold(game: &Game, xdotool: &mut Xdotool, command: &str) -> f64 {
    const SECONDS_WATCHED: u64 = 3;
    xdotool.run(command);
    let start = Instant::now();
    let mut answers = Vec::new();
    while start.elapsed().as_secs() < SECONDS_WATCHED {
        answers.push(time_until(|| (), || !game.app.name().is_empty()));
        sleep(1);
    }
    largest(&answers)
}

fn click_on(game: &Game, name: &str) -> String {
    let (x, y) = game.middle_of(&game.find(name));
    format!("mousemove {x} {y} click 1")
}

fn measure_clicks(desktop: &Desktop, games: &str) {
    let game = Game::start(desktop, &[]);
    let mut xdotool = Xdotool::on(desktop);
    sleep(3000);
    let mut report = |what: &str, command: &str| {
        let hold = longest_hold(&game, &mut xdotool, command);
        compare(&format!("{what}, with {games} games"), hold, LONGEST_HOLD, "ms", "the limit");
    };
    report("opening the statistics", "key ctrl+h");
    report("turning a page", &click_on(&game, "Earlier games"));
    report("opening the list of people", &click_on(&game, "Person"));
    report("choosing another person", "key Down Return");
    let row = game.find_text(|text| text.starts_with("Review: "));
    report("opening a game’s review", &click_on(&game, &row));
}

pub fn history() {
    let few = desktop_with_games(300);
    let many = desktop_with_games(100_000);
    compare("start with 100,000 games", start_time(&many), start_time(&few), "ms", "that with 300");
    measure_clicks(&few, "300");
    measure_clicks(&many, "100,000");
}
