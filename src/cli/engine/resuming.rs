//! What the commands share that prove one line after another, and go on where they were stopped.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use clap::ArgMatches;
use indicatif::ProgressBar;
use ttt3d_engine::{Limits, ProofProgress, Resources};
use ttt3d_files::{self as files, MEGABYTE};

use crate::cli::usage::value;
use crate::cli::{CommandError, write_file};
use crate::i18n::tr;
use crate::wording::file::io_error;

const MAX_BYTES: u64 = 256 * MEGABYTE;

pub fn read(path: &Path) -> Result<String, CommandError> {
    let bytes = files::read(path, MAX_BYTES).map_err(|error| CommandError::of_file(path, &error))?;
    Ok(files::decode_text(&bytes))
}

/// Reads a file, if there is one. It drops a last line that a kill has cut short, and ends any other.
pub fn lines_so_far(path: &Path, is_cut_short: impl Fn(&str) -> bool) -> Result<String, CommandError> {
    let mut text = if path.exists() { read(path)? } else { String::new() };
    let last_line_start = text.rfind('\n').map_or(0, |newline| newline + 1);
    if last_line_start > 0 && is_cut_short(&text[last_line_start..]) {
        text.truncate(last_line_start);
    } else if !text.is_empty() {
        text.push('\n');
    }
    Ok(text)
}

/// Makes the file hold this text, and opens it for more.
pub fn open_after(path: &Path, text: &str) -> Result<File, CommandError> {
    write_file(path, text.as_bytes())?;
    File::options().append(true).open(path).map_err(|error| CommandError::at(path, io_error(&error)))
}

/// Shows how far the proofs are, and adds a new line to the file.
pub fn note(progress: &ProofProgress, bar: &ProgressBar, file: &mut File) -> io::Result<()> {
    bar.set_length(progress.positions_known as u64);
    bar.set_position(progress.positions_done as u64);
    bar.set_message(tr!("nodes: {nodes}", nodes = progress.nodes));
    file.write_all(progress.new_line.unwrap_or_default().as_bytes())
}

pub fn resources(arguments: &ArgMatches) -> Resources {
    Resources { threads: value(arguments, "threads"), hash_megabytes: value(arguments, "hash"), own_book: false }
}

pub fn limits(arguments: &ArgMatches) -> Limits {
    let seconds: usize = value(arguments, "seconds");
    Limits { time: Some(Duration::from_secs(seconds as u64)), nodes: None }
}
