//! `ttt3d-engine openings` and `solve`.

use std::process::ExitCode;

use clap::ArgMatches;
use ttt3d_engine::book::ParseError;
use ttt3d_engine::openings::{self, Openings};

use super::progress::progress_bar;
use super::resuming;
use crate::cli::usage::{required_path, value};
use crate::cli::{CommandError, print};
use crate::i18n::tr;
use crate::wording::file::io_error;

pub fn list(arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let mut text = String::new();
    for game in openings::positions(value(arguments, "pieces")) {
        text += &format!("{}\t{}\n", game.notation(), Openings::embedded().value(game.position()).keyword());
    }
    print(&text)
}

pub fn solve(arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let path = required_path(arguments, "file");
    // A last line without its end may lack its move, so its position is proved again.
    let text = resuming::lines_so_far(path, |_| true)?;
    let mut table = Openings::parse(&text).map_err(|ParseError(line)| {
        CommandError::at(path, tr!("Line {line} is not a position with its value.", line = line))
    })?;
    let mut file = resuming::open_after(path, &text)?;

    let bar = progress_bar(1);
    let solved = openings::solve(&mut table, resuming::resources(arguments), resuming::limits(arguments), |progress| {
        resuming::note(&progress, &bar, &mut file)
    });
    bar.finish_and_clear();
    let open = solved.map_err(|error| CommandError::at(path, io_error(&error)))?;
    if open > 0 {
        let cause = tr!("Time is up; the same command goes on from here. Positions still open: {count}", count = open);
        return Err(CommandError::at(path, cause));
    }
    print(&(tr!("Every position has its value.") + "\n"))
}
