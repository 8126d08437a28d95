//! The `ttt3d-engine` command line.

mod arguments;
mod book;
mod calibration;
mod matches;
mod progress;

use std::io;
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
        Some(("bench", arguments)) => run_bench(value(arguments, "threads")),
        Some(("match", arguments)) => matches::play(arguments),
        Some(("train", arguments)) => train(arguments),
        Some(("puzzles", arguments)) => generate_puzzles(arguments),
        Some(("calibrate", arguments)) => calibration::measure(arguments),
        _ => match protocol::serve(io::stdin().lock(), io::stdout()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(CommandError(wording::file::io_error(&error)))
            }
            _ => Ok(ExitCode::SUCCESS),
        },
    })
}

fn run_bench(threads: usize) -> Result<ExitCode, CommandError> {
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for search in bench::searches(threads) {
        let (game, answer) = (&search.game, search.answer);
        let [value, cell] = [answer.value.keyword().to_owned(), game.size().cell_name(answer.cell)];
        let seconds = search.time.as_secs_f64();
        print(&format!(
            "{} {value:<7} {cell} {:>8} {seconds:7.3} s  {}\n",
            game.size(),
            answer.nodes,
            game.notation()
        ))?;
        (nodes, time) = (nodes + answer.nodes, time + search.time);
    }
    let slowest_stop = format!("{:.1}", bench::slowest_stop(threads).as_secs_f64() * 1000.0);
    let lines = [
        tr!("Slowest answer to a stop: {time} ms", time = slowest_stop),
        tr!("Nodes per second: {speed}", speed = (nodes as f64 / time.as_secs_f64()).round()),
        tr!("Signature (nodes searched): {nodes}", nodes = nodes),
    ];
    print(&(lines.join("\n") + "\n"))
}

fn train(arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let path = required_path(arguments, "file");
    let start = match files::read(path, MEGABYTE) {
        Ok(bytes) => Some(
            NeuralNet::from_bytes(&bytes).ok_or_else(|| CommandError::at(path, tr!("The file is not a network.")))?,
        ),
        Err(error) if error.is_missing() => None,
        Err(error) => return Err(CommandError::of_file(path, &error)),
    };
    // Finds out that the file cannot be written before the work rather than after it.
    let start = start.unwrap_or_else(NeuralNet::untrained);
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

fn generate_puzzles(arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let goal = if arguments.get_flag("defence") { PuzzleGoal::Defend } else { PuzzleGoal::Win };
    let (path, bar) = (required_path(arguments, "file"), progress_bar(generate::total_count(goal) as u64));
    let puzzles = generate::generate(goal, value::<usize>(arguments, "seed") as u64, || bar.inc(1));
    bar.finish();
    let text: String = puzzles.iter().map(Puzzle::to_line).collect();
    write_file(path, text.as_bytes())
}
