//! UGI, the Universal Game Interface, over any reader and writer. `docs/engine.md` lists the commands.
//!
//! Commands are answered on the reading thread and searches run on another, so `isready` and `stop`
//! get through at any time. Programs read these texts, so they are not translated.

pub mod command;
mod fen;
mod limits;
mod output;
mod search_thread;
mod word;

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc;
use std::thread;

use command::{Command, EngineOption, Query};
use output::Output;
use search_thread::EngineRequest;
use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, Outcome, Position, Side, Size};

use crate::engine::{Limits, Request, Resources, Stop};

/// This is far more than the longest `position` command needs.
const MAX_LINE_BYTES: u64 = 8192;

/// Serves until `quit` or the end of the input.
pub fn serve(mut input: impl BufRead, output: impl Write + Send) -> io::Result<()> {
    let output = Output::new(output);
    let (requests, queue) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(|| search_thread::run(queue, &output));
        let mut session = Session::new(requests);
        while let Some(line) = read_line(&mut input)? {
            let command = line.and_then(|line| command::parse(&line, &session.position));
            match command {
                Ok(Command::Quit) => break,
                Ok(command) => output.write_lines(&session.execute(command))?,
                Err(cause) => output.write_lines(&[format!("info string error {cause}")])?,
            }
        }
        Ok(())
    })
}

/// Gives the next line or the reason why it is refused, and nothing at the end of the input.
/// An over-long line is skipped without being stored.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
    let mut bytes = Vec::new();
    input.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        return Ok(None);
    }
    if bytes.len() as u64 > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(format!("the line is longer than {MAX_LINE_BYTES} bytes"))));
    }
    Ok(Some(String::from_utf8(bytes).map_err(|_| "the line is not UTF-8".to_owned())))
}

struct Session {
    position: Position,
    /// The last moves that led to the position.
    moves: Vec<Cell>,
    strength: Strength,
    resources: Resources,
    /// Every search that has been asked for since the last `stop` shares this flag.
    stop: Stop,
    requests: mpsc::Sender<EngineRequest>,
}

impl Session {
    fn new(requests: mpsc::Sender<EngineRequest>) -> Session {
        Session {
            position: Position::empty(Size::default()),
            moves: Vec::new(),
            strength: Strength::FULL,
            resources: Resources::default(),
            stop: Stop::default(),
            requests,
        }
    }

    /// Returns the lines to answer with.
    fn execute(&mut self, command: Command) -> Vec<String> {
        match command {
            Command::Ugi => return command::ugi_response(),
            Command::IsReady => return vec!["readyok".into()],
            Command::Query(query) => return vec![format!("response {}", self.answer(query))],
            Command::SetOption(option) => self.set_option(option),
            Command::NewGame => {
                self.clear_board(self.position.size());
                self.send(EngineRequest::ClearHash);
            }
            Command::Position(position, moves) => {
                self.position = position;
                self.moves = moves;
            }
            Command::Go(limits) => self.start_search(limits),
            Command::Stop => {
                self.stop.raise();
                self.stop = Stop::default();
            }
            Command::Empty | Command::Quit => {}
        }
        Vec::new()
    }

    fn start_search(&self, limits: Limits) {
        let mut request = Request::new(&self.position, self.strength, limits);
        request.moves = self.moves.clone();
        self.send(EngineRequest::Search {
            request: Box::new(request),
            resources: self.resources,
            stop: self.stop.clone(),
        });
    }

    fn set_option(&mut self, option: EngineOption) {
        match option {
            EngineOption::Size(size) if size == self.position.size() => {}
            EngineOption::Size(size) => self.clear_board(size),
            EngineOption::Strength(strength) => self.strength = strength,
            EngineOption::Seed(seed) => self.send(EngineRequest::Reseed { seed: seed.unwrap_or_else(rand::random) }),
            EngineOption::Threads(threads) => self.resources.threads = threads,
            EngineOption::Hash(megabytes) => self.resources.hash_megabytes = megabytes,
            EngineOption::OwnBook(own_book) => self.resources.own_book = own_book,
        }
    }

    fn clear_board(&mut self, size: Size) {
        self.position = Position::empty(size);
        self.moves.clear();
    }

    fn answer(&self, query: Query) -> String {
        match query {
            Query::FirstToMove => (self.position.side_to_move() == Side::First).to_string(),
            Query::GameOver => self.position.outcome().is_some().to_string(),
            Query::Result => match self.position.outcome() {
                Some(Outcome::Win(Side::First)) => "p1win".into(),
                Some(Outcome::Win(Side::Second)) => "p2win".into(),
                Some(Outcome::Draw) => "draw".into(),
                None => "none".into(),
            },
        }
    }

    fn send(&self, request: EngineRequest) {
        self.requests.send(request).expect("the search thread runs while it has a sender");
    }
}

/// However serving ends, no search may keep the program alive.
impl Drop for Session {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

#[cfg(test)]
mod tests;
