//! The `ttt3d-engine` command line.

mod arguments;
mod book;
mod calibration;
mod matches;
mod openings;
mod progress;
mod resuming;

use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use clap::ArgMatches;
use progress::progress_bar;
use ttt3d_engine::coach::puzzle::{Puzzle, PuzzleGoal, generate};
use ttt3d_engine::neural::{self, NeuralNet};
use ttt3d_engine::{bench, protocol};
use ttt3d_files::{self as files, MEGABYTE};

use super::usage::{required_path, value};
use super::{CommandError, init_language, print, run_command, write_file};
use crate::i18n::{Language, tr};
use crate::wording;

/// Runs the `ttt3d-engine` program with the process's arguments.
///
/// # Safety
/// Changes the process's environment, so no other thread may be running.
#[allow(unsafe_code)]
pub unsafe fn run_engine() -> ExitCode {
    // SAFETY: the caller runs no other thread.
    unsafe { init_language(Language::of_system()) };
    run_command(arguments::grammar(), |matches| match matches.subcommand() {
        Some(("prove", arguments)) => book::prove(arguments),
        Some(("verify", arguments)) => book::verify(arguments),
        Some(("openings", arguments)) => openings::list(arguments),
        Some(("solve", arguments)) => openings::solve(arguments),
        Some(("bench", arguments)) => run_bench(value(arguments, "threads")),
        Some(("match", arguments)) => matches::play(arguments),
        Some(("train", arguments)) => train(arguments),
        Some(("puzzles", arguments)) => generate_puzzles(arguments),
        Some(("calibrate", arguments)) => calibration::measure(arguments),
        _ => serve_ugi(),
    })
}

/// A reader that stops early is no failure.
fn serve_ugi() -> Result<ExitCode, CommandError> {
    match protocol::serve(io::stdin().lock(), io::stdout()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(CommandError(wording::file::io_error(&error))),
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn run_bench(threads: usize) -> Result<ExitCode, CommandError> {
    let mut total_nodes = 0;
    let mut total_time = Duration::ZERO;
    for search in bench::searches(threads) {
        let size = search.game.size();
        let value = search.answer.value.keyword();
        let cell = size.cell_name(search.answer.cell);
        let nodes = search.answer.nodes;
        let seconds = search.time.as_secs_f64();
        let moves = search.game.notation();
        print(&format!("{size} {value:<7} {cell} {nodes:>8} {seconds:7.3} s  {moves}\n"))?;
        total_nodes += nodes;
        total_time += search.time;
    }
    let speed = (total_nodes as f64 / total_time.as_secs_f64()).round();
    let slowest_stop = format!("{:.1}", bench::slowest_stop(threads).as_secs_f64() * 1000.0);
    let lines = [
        tr!("Slowest answer to a stop: {time} ms", time = slowest_stop),
        tr!("Nodes per second: {speed}", speed = speed),
        tr!("Signature (nodes searched): {nodes}", nodes = total_nodes),
    ];
    print(&(lines.join("\n") + "\n"))
}

fn train(arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let path = required_path(arguments, "file");
    let start = network_to_train(path)?;
    // Writing now shows whether the file can be written, before the work rather than after it.
    write_file(path, &start.to_bytes())?;

    let positions: usize = value(arguments, "positions");
    let bar = progress_bar(positions as u64);
    let trained = neural::train(value(arguments, "size"), start, positions, |done, loss| {
        bar.set_position(done as u64);
        bar.set_message(tr!("loss: {loss}", loss = format!("{loss:.3}")));
    });
    bar.finish();
    write_file(path, &trained.to_bytes())
}

/// Reads the network in a file or, if there is no such file, makes an untrained one.
fn network_to_train(path: &Path) -> Result<NeuralNet, CommandError> {
    match files::read(path, MEGABYTE) {
        Ok(bytes) => {
            NeuralNet::from_bytes(&bytes).ok_or_else(|| CommandError::at(path, tr!("The file is not a network.")))
        }
        Err(error) if error.is_missing() => Ok(NeuralNet::untrained()),
        Err(error) => Err(CommandError::of_file(path, &error)),
    }
}

fn generate_puzzles(arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let goal = if arguments.get_flag("defence") { PuzzleGoal::Defend } else { PuzzleGoal::Win };
    let path = required_path(arguments, "file");
    let seed: usize = value(arguments, "seed");
    let bar = progress_bar(generate::total_count(goal) as u64);
    let puzzles = generate::generate(goal, seed as u64, || bar.inc(1));
    bar.finish();
    let text: String = puzzles.iter().map(Puzzle::to_line).collect();
    write_file(path, text.as_bytes())
}
