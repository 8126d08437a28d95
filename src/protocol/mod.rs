//! UGI, the Universal Game Interface, over any reader and writer. `docs/engine.md` lists the commands.
//!
//! Commands are answered on the reading thread and searches run on another, so `isready` and `stop`
//! get through at any time. Programs read these texts, so they are not translated.

pub mod command;
mod fen;
mod output;
mod searcher;

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc;
use std::thread;

use crate::engine::{Resources, Stop};
use crate::level::Level;
use crate::rules::{Outcome, Position, Side, Size};
use command::{Command, Query, Setting};
use output::Output;
use searcher::Job;

/// Far more than the longest `position` command.
const MAX_LINE_BYTES: u64 = 8192;

/// Serves until `quit` or the end of the input.
pub fn serve(mut input: impl BufRead, output: impl Write + Send) -> io::Result<()> {
    let output = Output::new(output);
    let (jobs, queue) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(|| searcher::run(queue, &output));
        let mut server = Server {
            position: Position::empty(Size::default()),
            level: Level::VeryHard,
            resources: Resources::default(),
            stop: Stop::default(),
            jobs,
        };
        while let Some(line) = read_line(&mut input)? {
            let command = line.and_then(|line| command::parse(&line, &server.position));
            match command {
                Ok(Command::Quit) => break,
                Ok(command) => output.say(&server.obey(command))?,
                Err(cause) => output.say(&[format!("info string error {cause}")])?,
            }
        }
        Ok(())
    })
}

/// The next line, or why it cannot be read. An over-long line is skipped without being stored.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(format!("the line is longer than {MAX_LINE_BYTES} bytes"))));
    }
    Ok(Some(String::from_utf8(bytes).map_err(|_| "the line is not UTF-8".to_owned())))
}

struct Server {
    position: Position,
    level: Level,
    resources: Resources,
    /// Shared by every search that has been asked for since the last `stop`.
    stop: Stop,
    jobs: mpsc::Sender<Job>,
}

impl Server {
    /// Returns the lines to answer with.
    fn obey(&mut self, command: Command) -> Vec<String> {
        match command {
            Command::Ugi => return command::introduction(),
            Command::IsReady => return vec!["readyok".into()],
            Command::Query(query) => return vec![format!("response {}", self.answer(query))],
            Command::Set(setting) => self.set(setting),
            Command::NewGame => {
                self.position = Position::empty(self.position.size());
                self.send(Job::Forget);
            }
            Command::Position(position) => self.position = position,
            Command::Go(limits) => {
                let Server { position, level, resources, .. } = *self;
                self.send(Job::Search { position, level, resources, limits, stop: self.stop.clone() });
            }
            Command::Stop => std::mem::take(&mut self.stop).raise(),
            Command::Nothing | Command::Quit => {}
        }
        Vec::new()
    }

    fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Size(size) if size == self.position.size() => {}
            Setting::Size(size) => self.position = Position::empty(size),
            Setting::Level(level) => self.level = level,
            Setting::Seed(seed) => self.send(Job::Restart { seed: seed.unwrap_or_else(rand::random) }),
            Setting::Threads(threads) => self.resources.threads = threads,
            Setting::Hash(megabytes) => self.resources.hash_megabytes = megabytes,
            Setting::OwnBook(own_book) => self.resources.own_book = own_book,
        }
    }

    fn answer(&self, query: Query) -> String {
        match (query, self.position.outcome()) {
            (Query::FirstToMove, _) => (self.position.side_to_move() == Side::First).to_string(),
            (Query::GameOver, outcome) => outcome.is_some().to_string(),
            (Query::Result, Some(Outcome::Win(Side::First))) => "p1win".into(),
            (Query::Result, Some(Outcome::Win(Side::Second))) => "p2win".into(),
            (Query::Result, Some(Outcome::Draw)) => "draw".into(),
            (Query::Result, None) => "none".into(),
        }
    }

    fn send(&self, job: Job) {
        self.jobs.send(job).expect("the searcher runs while it has a sender");
    }
}

/// However serving ends, no search may keep the program alive.
impl Drop for Server {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

#[cfg(test)]
mod tests;
