//! `ttt3d-engine calibrate`: the benchmark of the review's chances.

use std::process::ExitCode;

use clap::ArgMatches;
use ttt3d_core::level::Level;
use ttt3d_core::rules::Size;
use ttt3d_engine::coach::calibration::Calibration;

use super::progress::progress_bar;
use crate::cli::usage::value;
use crate::cli::{CommandError, print};
use crate::i18n::tr;
use crate::wording::level;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

pub fn measure(arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let size: Size = value(arguments, "size");
    let games: usize = value(arguments, "games");
    let seed: usize = value(arguments, "seed");
    let bar = progress_bar((games * LEVELS.len()) as u64);
    let mut pooled = Calibration::default();
    let mut report = String::new();
    for level in LEVELS {
        let calibration = Calibration::measure(size, level.strength(), games, seed as u64, || bar.inc(1));
        report += &describe(&level::name(level), &calibration);
        pooled.add(&calibration);
    }
    bar.finish();
    report += &describe(&tr!("All games"), &pooled);
    print(&report)
}

fn describe(name: &str, calibration: &Calibration) -> String {
    tr!(
        "{name}: Brier score {gain}% better than a constant guess; called 80%, scored {score}%; 40 moves in {seconds} s",
        name = name,
        gain = (100.0 * calibration.gain()).round(),
        score = (100.0 * calibration.score_of_favourites()).round(),
        seconds = format!("{:.1}", calibration.time_for(40).as_secs_f64())
    ) + "\n"
}
