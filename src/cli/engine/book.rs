//! `ttt3d-engine prove` and `verify`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;
use ttt3d_core::rules::{Cell, Size};
use ttt3d_engine::book::{self, Book, BuildError, Counterexample, ParseError};

use super::progress::progress_bar;
use super::resuming;
use crate::cli::usage::value;
use crate::cli::{CommandError, print};
use crate::i18n::tr;
use crate::wording::file::io_error;

const CELL_NAME_LENGTH: usize = 3;

pub fn prove(arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let size: Size = value(arguments, "size");
    let path = match arguments.get_one::<PathBuf>("file") {
        Some(path) => path.clone(),
        None => PathBuf::from(format!("book-{}.txt", size.edge())),
    };
    let first_move = first_move(arguments, size)?;

    let text = resuming::lines_so_far(&path, is_start_of_entry)?;
    let mut book = parse(size, &text, &path)?;
    if first_move.is_some_and(|cell| !book.can_open_with(cell)) {
        return Err(CommandError::at(&path, tr!("The book begins with another first move.")));
    }
    let mut file = resuming::open_after(&path, &text)?;

    let resources = resuming::resources(arguments);
    let limits = resuming::limits(arguments);
    let bar = progress_bar(1);
    let built =
        book::build(&mut book, first_move, resources, limits, |progress| resuming::note(&progress, &bar, &mut file));
    bar.finish_and_clear();
    let cause = match built {
        Ok(()) => {
            return print(&(tr!("The book is complete. Entries: {entries}", entries = book.entry_count()) + "\n"));
        }
        Err(BuildError::OutOfTime) => {
            tr!(
                "Time is up; the same command goes on from here. Entries so far: {entries}",
                entries = book.entry_count()
            )
        }
        Err(BuildError::NoWin) => tr!("The first player cannot win against every defence."),
        Err(BuildError::Callback(error)) => io_error(&error),
    };
    Err(CommandError::at(&path, cause))
}

fn first_move(arguments: &ArgMatches, size: Size) -> Result<Option<Cell>, CommandError> {
    let Some(name) = arguments.get_one::<String>("first") else { return Ok(None) };
    match size.parse_cell(name) {
        Ok(cell) => Ok(Some(cell)),
        Err(_) => Err(CommandError(tr!("“{cell}” is not a cell of this board.", cell = name))),
    }
}

pub fn verify(arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let size: Size = value(arguments, "size");
    let book = match arguments.get_one::<PathBuf>("file") {
        Some(path) => parse(size, &resuming::read(path)?, path)?,
        None => parse(size, book::embedded_text(size), Path::new("-"))?,
    };
    let stats = book::verify(&book).map_err(|Counterexample(moves)| {
        if moves.is_empty() {
            return CommandError(tr!("The book has no first move."));
        }
        CommandError(tr!("The book shows no win after these moves: {moves}", moves = size.notation(moves)))
    })?;
    let summary = tr!(
        "The book wins against every reply. Entries used: {used} of {entries}. Replies checked: {replies}.",
        used = stats.entries_used,
        entries = book.entry_count(),
        replies = stats.replies,
    );
    print(&(summary + "\n"))
}

/// Whether a line could be an entry, such as `Aa1 Bb2: Cc3`, that breaks off before the end of its move.
fn is_start_of_entry(line: &str) -> bool {
    let has_its_move = line.split_once(':').is_some_and(|(_, cell)| cell.trim().len() >= CELL_NAME_LENGTH);
    let has_only_short_words = line.split([' ', ':']).all(|word| word.len() <= CELL_NAME_LENGTH);
    !has_its_move && has_only_short_words
}

fn parse(size: Size, text: &str, path: &Path) -> Result<Book, CommandError> {
    Book::parse(size, text).map_err(|ParseError(line)| {
        let cause = tr!("Expected a position and its move on a {size} board, such as “Aa1 Bb2: Cc3”.", size = size);
        CommandError(format!("{}:{line}: {cause}", path.display()))
    })
}
