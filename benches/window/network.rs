//! How long a move takes to reach the other screen, on loopback.

use std::net::TcpStream;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use serde_json::{Value, json};
use ttt3d_core::rules::Size;
use tungstenite::{Message, Utf8Bytes};

use crate::harness::{DRAW, Desktop, Game};
use crate::instruments::{Xdotool, compare, largest, median, sleep, time_to_change, time_until};
use crate::speed::{desktop_with, time_move};

const WATCHERS: usize = 32;
const MOVES: usize = 40;

/// A WebSocket that talks as the page does.
struct PageSocket {
    views: Receiver<Utf8Bytes>,
    /// It shares the reader's connection.
    writer: tungstenite::WebSocket<TcpStream>,
}

impl PageSocket {
    fn join(link: &str) -> PageSocket {
        let (address, key) = link.trim_start_matches("http://").split_once("/#").unwrap();
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        let copy = stream.try_clone().unwrap();
        let (mut reader, _) = tungstenite::client(format!("ws://{address}/socket?en"), stream).unwrap();
        let (sender, views) = mpsc::channel();
        thread::spawn(move || {
            while let Ok(Message::Text(text)) = reader.read() {
                if text.contains(r#""type":"ping""#) {
                    let _ = reader.send(Message::text(text.replace("ping", "pong")));
                } else if sender.send(text).is_err() {
                    break;
                }
            }
        });
        let writer = tungstenite::WebSocket::from_raw_socket(copy, tungstenite::protocol::Role::Client, None);
        let mut socket = PageSocket { views, writer };
        socket.send(json!({"type": "hello", "version": 1, "revision": 2, "code": key}));
        socket
    }

    fn send(&mut self, message: Value) {
        self.writer.send(Message::text(message.to_string())).unwrap();
    }
}

fn host_with_watchers(desktop: &Desktop, watchers: usize) -> (Game<'_>, String, Vec<PageSocket>) {
    let host = Game::start(desktop, &["--host", "127.0.0.1:0", "--code", "123456"]);
    let link = host.output().trim().to_owned();
    let watching = (0..watchers).map(|_| PageSocket::join(&link)).collect();
    (host, link, watching)
}

fn between_windows(watchers: usize) -> Vec<f64> {
    let desktops = [desktop_with(&[]), desktop_with(&[])];
    let (host, _, _watching) = host_with_watchers(&desktops[0], watchers);
    let address = host.find_text(|text| text.starts_with("127."));
    let guest = Game::start(&desktops[1], &["--join", &address, "--code", "123456"]);
    guest.find(&format!("{} people at the table", watchers + 2));
    let games = [&host, &guest];
    for (picker, colour) in games.into_iter().zip(["Red", "Blue"]) {
        picker.click(colour);
        for game in games {
            game.expect_text(&format!("picks {colour}"));
        }
    }
    let mut xdotools = desktops.each_ref().map(Xdotool::on);
    let mut times = Vec::new();
    for (turn, cell) in DRAW.split_whitespace().take(MOVES).enumerate() {
        let mover = turn % 2;
        times.push(time_move(&mut xdotools[mover], games[mover], games[1 - mover], cell));
    }
    times
}

/// Gives the times from the window to the page's socket, and those from that socket to the window's pixels.
fn between_window_and_page(watchers: usize) -> [Vec<f64>; 2] {
    let desktop = desktop_with(&[]);
    let (host, link, _watching) = host_with_watchers(&desktop, watchers);
    let mut page = PageSocket::join(&link);
    host.find(&format!("{} people at the table", watchers + 2));
    host.click("Red");
    host.expect_text("picks Red");
    page.send(json!({"type": "intend", "intent": {"pick": "blue"}}));
    host.expect_text("picks Blue");
    let mut xdotool = Xdotool::on(&desktop);
    let mut times = [Vec::new(), Vec::new()];
    for (turn, name) in DRAW.split_whitespace().take(MOVES).enumerate() {
        let cell = Size::Four.parse_cell(name).unwrap();
        let (x, y) = host.middle_of_cell(name);
        let time = if turn % 2 == 0 {
            xdotool.run(&format!("mousemove {x} {y}"));
            sleep(120);
            let shown = format!(r#""lastMove":{},"#, cell.index());
            let has_arrived = || page.views.try_iter().any(|view| view.contains(&shown));
            time_until(|| xdotool.run("mousedown 1 mouseup 1"), has_arrived)
        } else {
            sleep(500);
            let play = || page.send(json!({"type": "intend", "intent": {"play": cell}}));
            time_to_change(&desktop.screen(), (x, y), play)
        };
        times[turn % 2].push(time);
    }
    times
}

fn report(what: &str, watched: &[f64], alone: &[f64]) {
    compare(
        &format!("{what}, with {WATCHERS} WebSockets watching"),
        median(watched),
        median(alone),
        "ms",
        "that with none",
    );
    compare("the slowest of those moves", largest(watched), largest(alone), "ms", "that with none");
}

pub fn network() {
    report("from a click to the other window", &between_windows(WATCHERS), &between_windows(0));
    let [to_page, to_window] = between_window_and_page(WATCHERS);
    let [to_page_alone, to_window_alone] = between_window_and_page(0);
    report("from a click to the page's socket", &to_page, &to_page_alone);
    report("from the page's socket to the window", &to_window, &to_window_alone);
}
