//! How long the player waits.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::thread;

use crate::harness::{Desktop, Game, wait_for};
use crate::instruments::*;

const FRAME: f64 = 1000.0 / 60.0;
const SETTINGS: &str = ".config/ttt3d/settings.json";
const DRAW: &str = include_str!("../../tests/data/draw-4.txt");

fn desktop_with(switches: &str) -> Desktop {
    let desktop = Desktop::new();
    desktop.write(SETTINGS, format!(r#"{{"format":"ttt3d-settings","version":1,"switches":{{{switches}}}}}"#));
    desktop
}

/// From the button's click until `watcher` shows the piece.
fn time_move(hand: &mut Hand, player: &Game, watcher: (&Desktop, &Game), cell: &str) -> f64 {
    let ((x, y), place) = (player.middle_of(&player.cell(cell)), watcher.1.middle_of(&watcher.1.cell(cell)));
    hand.does(&format!("mousemove {x} {y}"));
    settle(120);
    time_to_change(&watcher.0.screen(), place, || hand.does("mousedown 1 mouseup 1"))
}

pub fn click() {
    let desktop = desktop_with("");
    let (game, mut hand) = (Game::between_friends(&desktop, 5), Hand::on(&desktop));
    let mut times = |cells: &str, while_thinking: bool| {
        let time = |cell| {
            if while_thinking {
                game.press("ctrl+i");
            }
            time_move(&mut hand, &game, (&desktop, &game), cell)
        };
        spread(cells.split(' ').map(time).collect())
    };
    let idle = times("Aa1 Ab1 Ac2 Ad4 Ae3 Ba2 Bb4 Bc1 Bd5 Be2 Ca5", false);
    game.press("ctrl+n");
    let busy = times("Aa1 Ab1 Ac2 Ad4 Ae3 Ba2 Bb4 Bc1 Bd5 Be2 Ca5", true);
    compare("from a click to its piece", idle.0, FRAME, "ms", "a frame");
    compare("the same while the engine thinks", busy.0, idle.0, "ms", "that");
    compare("the slowest of all", idle.1.max(busy.1), FRAME, "ms", "a frame");
}

pub fn cube() {
    const FRAMES: i32 = 200;
    let desktop = desktop_with(r#""cube":true"#);
    let (game, mut hand, screen) = (Game::between_friends(&desktop, 5), Hand::on(&desktop), desktop.screen());
    game.play("Aa1 Ab1 Ac2 Ad4 Ae3 Ba2 Bb4 Bc1 Bd5 Be2 Ca5 Cc3 Dd1 De4 Eb2 Ee5");
    let ((width, height), (.., board_width, board_height)) = (game.window_size(), game.board().extents());
    game.resize(1280 + width - board_width, 720 + height - board_height);
    let (x, y) = game.middle_of(&game.board());
    let sample = || {
        (-100..100)
            .flat_map(|step| [(x + step, y), (x + step, y + 40)])
            .map(|place| screen.pixel(place))
            .collect::<Vec<_>>()
    };
    hand.does(&format!("mousemove {x} {y} mousedown 1 mousemove_relative 10 0"));
    settle(500);

    let process = game.app.process_id().unwrap();
    let spent = processor_time(process, || {
        for _ in 0..FRAMES {
            let before = sample();
            time_until(|| hand.does("mousemove_relative 2 0"), || sample() != before);
            settle(5);
        }
    });
    compare(
        "processor time for a frame of turning 5×5×5 at 1280×720",
        spent / f64::from(FRAMES),
        FRAME,
        "ms",
        "a frame",
    );
    hand.does("mouseup 1");
    settle(6000);
    println!("  processor time in 5 s of rest: {:.1} ms", processor_time(process, || settle(5000)));
}

pub fn pointer() {
    for (look, switches) in [("a skin", ""), ("the cube", r#""cube":true"#)] {
        let desktop = desktop_with(switches);
        let (game, mut hand) = (Game::between_friends(&desktop, 5), Hand::on(&desktop));
        game.play("Aa1 Ab1 Ac2 Ad4 Ae3 Ba2 Bb4 Bc1");
        game.resize(1800, 1150);
        settle(1000);
        let places: Vec<_> = game.cells()[50..100].iter().map(|cell| game.middle_of(cell)).collect();
        let spent = processor_time(game.app.process_id().unwrap(), || {
            for (x, y) in &places {
                hand.does(&format!("mousemove {x} {y}"));
                settle(80);
            }
        });
        let what = format!("processor time for pointing at another cell of {look}, 5×5×5 at 1800×1150");
        compare(&what, spent / places.len() as f64, FRAME, "ms", "a frame");
    }
}

pub fn history() {
    let measure = |games: usize| {
        let desktop = Desktop::new();
        let entry = |number: usize| {
            let moves = DRAW.split_whitespace().take(10 + number % 40).collect::<Vec<_>>().join(" ");
            let bout = format!(
                r#""players":[{{"player":1}},{{"computer":2}}],"game":{{"size":4,"moves":"{moves}"}},"forfeit":{{"loser":"first","cause":"quit"}}"#
            );
            format!(
                "{{\"version\":1,\"finished\":{},\"venue\":\"table\",\"bout\":{{{bout}}}}}\n",
                1_700_000_000 + 600 * number
            )
        };
        desktop.write(".local/share/ttt3d/history.jsonl", (0..games).map(entry).collect::<String>());
        let start = spread((0..11).map(|_| time_start(&desktop, env!("CARGO_BIN_EXE_ttt3d")).1).collect()).0;
        let (game, mut hand, screen) = (Game::start(&desktop, &[]), Hand::on(&desktop), desktop.screen());
        // The first row is selected, and so is the only thing there in the theme's blue.
        let is_listed = || (700..900).any(|y| screen.pixel((1200, y)) == [0x35, 0x84, 0xe4]);
        let shown = time_until(|| hand.does("key ctrl+h"), is_listed);
        game.expect_text(&format!("{games} games."));
        (start, shown)
    };
    let (few, many) = (measure(10), measure(100_000));
    compare("start with 100,000 games", many.0, few.0, "ms", "that with 10");
    compare("showing them", many.1, few.1, "ms", "that with 10");
}

fn watch(address: &str) {
    let mut stream = TcpStream::connect(address).unwrap();
    writeln!(stream, r#"{{"type":"hello","version":1,"code":"123456","name":"Onlooker"}}"#).unwrap();
    let lines = BufReader::new(stream.try_clone().unwrap()).lines();
    thread::spawn(move || {
        let mut pings = lines.map_while(Result::ok).filter(|line| line.contains("\"ping\""));
        pings.try_for_each(|ping| writeln!(stream, "{}", ping.replace("ping", "pong")))
    });
}

pub fn network() {
    let measure = |onlookers: usize| {
        let desktops = [desktop_with(""), desktop_with("")];
        let host = Game::start(&desktops[0], &["--host", "127.0.0.1:0", "--code", "123456"]);
        let address = wait_for("the address", || host.texts().into_iter().find(|text| text.starts_with("127.")));
        (0..onlookers).for_each(|_| watch(&address));
        let games = [host, Game::start(&desktops[1], &["--join", &address, "--code", "123456"])];
        games[1].find(&format!("{} people at the table", onlookers + 2));
        for (game, colour) in games.iter().zip(["Red", "Blue"]) {
            game.click(colour);
            games.iter().for_each(|game| game.expect_text(&format!("picks {colour}")));
        }
        let mut hands = desktops.each_ref().map(Hand::on);
        let time = |(turn, cell): (usize, &str)| {
            let (own, other) = (turn % 2, 1 - turn % 2);
            time_move(&mut hands[own], &games[own], (&desktops[other], &games[other]), cell)
        };
        spread(DRAW.split_whitespace().take(40).enumerate().map(time).collect())
    };
    let (alone, watched) = (measure(0), measure(32));
    compare("from a click to the other screen, with 32 onlookers", watched.0, alone.0, "ms", "that with none");
    compare("the slowest of 40 moves", watched.1, alone.1, "ms", "that with none");
}
