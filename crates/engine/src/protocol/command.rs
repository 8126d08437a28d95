//! From a line of UGI to a command that is known to be valid.

use std::ops::RangeInclusive;
use std::time::Duration;

use ttt3d_core::level::{Level, Strength};
use ttt3d_core::rules::{Cell, MoveError, Position, Side, Size};

use super::fen;
use crate::engine::{Limits, Resources};

const MAX_DEPTH: u64 = 128;
/// A year.
const MAX_MILLISECONDS: u64 = 365 * 24 * 3600 * 1000;
/// Kept back from a time limit for stopping and answering.
const MOVE_OVERHEAD: Duration = Duration::from_millis(8);

pub enum Command {
    Empty,
    Ugi,
    IsReady,
    SetOption(EngineOption),
    NewGame,
    /// With the moves that were listed.
    Position(Position, Vec<Cell>),
    Query(Query),
    Go(Limits),
    Stop,
    Quit,
}

pub enum EngineOption {
    Size(Size),
    Strength(Strength),
    /// `None` for a random one.
    Seed(Option<u64>),
    Threads(usize),
    Hash(usize),
    OwnBook(bool),
}

#[derive(Clone, Copy)]
pub enum Query {
    FirstToMove,
    GameOver,
    Result,
}

pub fn ugi_response() -> Vec<String> {
    let Resources { threads, hash_megabytes, own_book } = Resources::default();
    vec![
        format!("id name Tic Tac Toe 3D {}", env!("CARGO_PKG_VERSION")),
        "id author The Tic Tac Toe 3D developers".into(),
        "option name Size type spin default 4 min 3 max 5".into(),
        "option name Level type spin default 5 min 1 max 5".into(),
        "option name Strength type spin default 100 min 0 max 100".into(),
        format!("option name Seed type spin default -1 min -1 max {}", i32::MAX),
        format!("option name Threads type spin default {threads} min 1 max {}", Resources::MAX_THREADS),
        format!("option name Hash type spin default {hash_megabytes} min 1 max {}", Resources::MAX_HASH_MEGABYTES),
        format!("option name OwnBook type check default {own_book}"),
        "ugiok".into(),
    ]
}

/// `current` is the position that the engine holds.
pub fn parse(line: &str, current: &Position) -> Result<Command, String> {
    let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
    Ok(match words[..] {
        [] => Command::Empty,
        ["ugi"] => Command::Ugi,
        ["isready"] => Command::IsReady,
        ["uginewgame"] => Command::NewGame,
        ["stop"] => Command::Stop,
        ["quit"] => Command::Quit,
        ["setoption", "name", name, "value", value] => Command::SetOption(option(name, value)?),
        ["setoption", ..] => return Err("expected: setoption name NAME value VALUE".into()),
        ["position", ref rest @ ..] => position(rest, current.size())?,
        ["query", "p1turn"] => Command::Query(Query::FirstToMove),
        ["query", "gameover"] => Command::Query(Query::GameOver),
        ["query", "result"] => Command::Query(Query::Result),
        ["query", ..] => return Err("expected: query p1turn, query gameover or query result".into()),
        ["go", ..] if current.outcome().is_some() => return Err("the game is over".into()),
        ["go", ref rest @ ..] => Command::Go(limits(rest, current)?),
        _ => return Err(format!("unknown command {}", quoted(&words.join(" ")))),
    })
}

/// Short, and with nothing that could break the line.
fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

fn number(name: &str, word: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{name} must be from {} to {}, not {}", range.start(), range.end(), quoted(word)))
}

fn option(name: &str, value: &str) -> Result<EngineOption, String> {
    let count = |min: usize, max: usize| number(name, value, min as u64..=max as u64).map(|count| count as usize);
    Ok(match (name.to_ascii_lowercase().as_str(), value.to_ascii_lowercase().as_str()) {
        ("size", _) => EngineOption::Size(Size::ALL[count(3, 5)? - 3]),
        ("level", _) => EngineOption::Strength(Level::ALL[count(1, 5)? - 1].strength()),
        ("strength", _) => EngineOption::Strength(count(0, Strength::FULL.points())?.try_into()?),
        ("seed", "-1") => EngineOption::Seed(None),
        ("seed", _) => EngineOption::Seed(Some(number(name, value, 0..=u64::MAX)?)),
        ("threads", _) => EngineOption::Threads(count(1, Resources::MAX_THREADS)?),
        ("hash", _) => EngineOption::Hash(count(1, Resources::MAX_HASH_MEGABYTES)?),
        ("ownbook", value) => EngineOption::OwnBook(value.parse().map_err(|_| "OwnBook must be true or false")?),
        _ => return Err(format!("unknown option {}", quoted(name))),
    })
}

fn position(words: &[&str], size: Size) -> Result<Command, String> {
    let (start, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let mut position = match start {
        ["startpos"] => Position::empty(size),
        ["fen", fields @ ..] => fen::parse(size, fields)?,
        _ => return Err("expected: position startpos or position fen FEN, then moves".into()),
    };
    let mut cells = Vec::new();
    for (number, name) in moves.iter().enumerate().skip(1) {
        let refuse = |fault: MoveError| format!("move {number} {}: {fault}", quoted(name));
        let cell = size.parse_cell(name).map_err(|fault| refuse(fault.into()))?;
        position = position.after(cell).map_err(|fault| refuse(fault.into()))?;
        cells.push(cell);
    }
    Ok(Command::Position(position, cells))
}

/// A runner that allows some overstepping sends a clock below zero.
fn clock_milliseconds(name: &str, word: &str) -> Result<u64, String> {
    if word.parse::<i64>().is_ok_and(|time| time <= 0) { Ok(0) } else { number(name, word, 0..=MAX_MILLISECONDS) }
}

fn limits(words: &[&str], position: &Position) -> Result<Limits, String> {
    let own = if position.side_to_move() == Side::First { "p1" } else { "p2" };
    let (mut limits, mut clock, mut increment, mut has_any_clock) = (Limits::default(), None, 0, false);
    let mut words = words.iter().copied();
    while let Some(name) = words.next() {
        let mut value = |range| number(name, words.next().unwrap_or_default(), range);
        match name {
            "infinite" => {}
            "movetime" => limits.time = Some(Duration::from_millis(value(0..=MAX_MILLISECONDS)?)),
            "nodes" => limits.nodes = Some(value(0..=1 << 53)?),
            // The searches go best first and have no depth, so it stands for an effort.
            "depth" => limits.nodes = Some(200 * value(1..=MAX_DEPTH)?.pow(2)),
            "p1time" | "p2time" | "p1inc" | "p2inc" => {
                let milliseconds = clock_milliseconds(name, words.next().unwrap_or_default())?;
                has_any_clock = true;
                match name.strip_prefix(own) {
                    Some("time") => clock = Some(milliseconds),
                    Some(_) => increment = milliseconds,
                    None => {}
                }
            }
            _ => return Err(format!("unknown limit {}", quoted(name))),
        }
    }
    if has_any_clock {
        let clock = clock.ok_or(format!("{own}time is missing"))?;
        let moves_left = (position.empty_cells().len() as u64 / 4).max(4);
        let share = Duration::from_millis((clock / moves_left + increment * 3 / 4).min(clock / 2));
        limits.time = Some(limits.time.map_or(share, |time| time.min(share)));
    }
    limits.time = limits.time.map(|time| time - MOVE_OVERHEAD.min(time / 4));
    Ok(limits)
}
