//! The programs' command lines, and what they share.

pub mod engine;
#[cfg(feature = "gui")]
pub mod game;
mod usage;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use ttt3d_files::{self as files, Durability, FileError};

use crate::i18n::{self, Language};
use crate::wording;

/// Why a command failed, ready to print.
struct CommandError(String);

impl CommandError {
    fn at(path: &Path, cause: String) -> CommandError {
        CommandError(format!("{}: {cause}", path.display()))
    }

    fn of_file(path: &Path, error: &FileError) -> CommandError {
        CommandError::at(path, wording::file::file_error(error))
    }
}

/// # Safety
/// Changes the process's environment, so no other thread may be running.
#[allow(unsafe_code)]
unsafe fn init_language(language: Language) {
    // SAFETY: the caller runs no other thread.
    if let Err(error) = unsafe { i18n::init() } {
        eprintln!("ttt3d: only English is available: {error}");
    }
    i18n::switch_to(language);
}

fn run_command(command: Command, run: impl FnOnce(&ArgMatches) -> Result<ExitCode, CommandError>) -> ExitCode {
    let matches = match usage::parse(command) {
        Ok(matches) => matches,
        Err(status) => return status,
    };
    match run(&matches) {
        Ok(status) => status,
        Err(CommandError(message)) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

/// Writes to standard output. A reader that stops early, such as `head`, is no failure.
fn print(text: &str) -> Result<ExitCode, CommandError> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(CommandError(wording::file::io_error(&error))),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn write_file(path: &Path, bytes: &[u8]) -> Result<ExitCode, CommandError> {
    files::write_atomically(path, bytes, Durability::PowerCut).map_err(|error| CommandError::of_file(path, &error))?;
    Ok(ExitCode::SUCCESS)
}
