//! From a line of UGI to a command that is known to be valid.

use ttt3d_core::level::{Level, Strength};
use ttt3d_core::rules::{Cell, MoveError, Position, Size};

use super::word::{parse_number, quoted};
use super::{fen, limits};
use crate::engine::{Limits, Resources};

const BYTE_ORDER_MARK: char = '\u{feff}';

pub enum Command {
    Empty,
    Ugi,
    IsReady,
    SetOption(EngineOption),
    NewGame,
    /// The position comes with the moves that were listed.
    Position(Position, Vec<Cell>),
    Query(Query),
    Go(Limits),
    Stop,
    Quit,
}

pub enum EngineOption {
    Size(Size),
    Strength(Strength),
    /// `None` asks for a random seed.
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

pub(super) fn ugi_response() -> Vec<String> {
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
    let words: Vec<&str> = line.trim_start_matches(BYTE_ORDER_MARK).split_whitespace().collect();
    Ok(match words[..] {
        [] => Command::Empty,
        ["ugi"] => Command::Ugi,
        ["isready"] => Command::IsReady,
        ["uginewgame"] => Command::NewGame,
        ["stop"] => Command::Stop,
        ["quit"] => Command::Quit,
        ["setoption", "name", name, "value", value] => Command::SetOption(parse_option(name, value)?),
        ["setoption", ..] => return Err("expected: setoption name NAME value VALUE".into()),
        ["position", ref rest @ ..] => parse_position(rest, current.size())?,
        ["query", "p1turn"] => Command::Query(Query::FirstToMove),
        ["query", "gameover"] => Command::Query(Query::GameOver),
        ["query", "result"] => Command::Query(Query::Result),
        ["query", ..] => return Err("expected: query p1turn, query gameover or query result".into()),
        ["go", ..] if current.outcome().is_some() => return Err("the game is over".into()),
        ["go", ref rest @ ..] => Command::Go(limits::parse(rest, current)?),
        _ => return Err(format!("unknown command {}", quoted(&words.join(" ")))),
    })
}

fn parse_option(name: &str, value: &str) -> Result<EngineOption, String> {
    let number = |min: usize, max: usize| -> Result<usize, String> {
        Ok(parse_number(name, value, min as u64..=max as u64)? as usize)
    };
    Ok(match name.to_ascii_lowercase().as_str() {
        "size" => {
            let size = Size::from_edge(number(3, 5)?).expect("every edge in the range has a size");
            EngineOption::Size(size)
        }
        "level" => {
            let level = Level::try_from(number(1, Level::ALL.len())?)?;
            EngineOption::Strength(level.strength())
        }
        "strength" => EngineOption::Strength(Strength::try_from(number(0, Strength::FULL.points())?)?),
        "seed" if value == "-1" => EngineOption::Seed(None),
        "seed" => EngineOption::Seed(Some(parse_number(name, value, 0..=u64::MAX)?)),
        "threads" => EngineOption::Threads(number(1, Resources::MAX_THREADS)?),
        "hash" => EngineOption::Hash(number(1, Resources::MAX_HASH_MEGABYTES)?),
        "ownbook" => {
            let own_book = value.to_ascii_lowercase().parse().map_err(|_| "OwnBook must be true or false")?;
            EngineOption::OwnBook(own_book)
        }
        _ => return Err(format!("unknown option {}", quoted(name))),
    })
}

fn parse_position(words: &[&str], size: Size) -> Result<Command, String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = parts.next().unwrap_or_default();
    let cell_names = parts.next().unwrap_or_default();

    let mut position = match start {
        ["startpos"] => Position::empty(size),
        ["fen", fields @ ..] => fen::parse(size, fields)?,
        _ => return Err("expected: position startpos or position fen FEN, then moves".into()),
    };
    let mut moves = Vec::new();
    for (number, name) in (1..).zip(cell_names) {
        let refuse = |fault: MoveError| format!("move {number} {}: {fault}", quoted(name));
        let cell = size.parse_cell(name).map_err(|fault| refuse(fault.into()))?;
        position = position.after(cell).map_err(|fault| refuse(fault.into()))?;
        moves.push(cell);
    }
    Ok(Command::Position(position, moves))
}
