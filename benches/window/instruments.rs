//! Stopwatches and gauges.

use std::io::Write;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::harness::desktop::{Desktop, Process};
use crate::harness::screen::Screen;

/// One xdotool for many commands, since starting it takes longer than a frame.
pub struct Hand(Process);

impl Hand {
    pub fn on(desktop: &Desktop) -> Hand {
        Hand(Process::start(desktop.command("xdotool").arg("-").stdin(Stdio::piped())))
    }

    pub fn does(&mut self, command: &str) {
        writeln!(self.0.0.stdin.as_ref().unwrap(), "{command}").unwrap();
    }
}

/// In milliseconds, from the start of `act`.
pub fn time_until(act: impl FnOnce(), mut has_happened: impl FnMut() -> bool) -> f64 {
    let start = Instant::now();
    act();
    while !has_happened() {
        assert!(start.elapsed().as_secs() < 60, "it never happened");
        thread::sleep(Duration::from_micros(200));
    }
    start.elapsed().as_secs_f64() * 1000.0
}

pub fn time_to_change(screen: &Screen, place: (i32, i32), act: impl FnOnce()) -> f64 {
    let before = screen.pixel(place);
    time_until(act, || screen.pixel(place) != before)
}

pub fn settle(milliseconds: u64) {
    thread::sleep(Duration::from_millis(milliseconds));
}

/// The median, and the largest.
pub fn spread(mut values: Vec<f64>) -> (f64, f64) {
    values.sort_by(f64::total_cmp);
    (values[values.len() / 2], values[values.len() - 1])
}

pub fn resident_megabytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

/// Of all the threads that it has now.
pub fn processor_milliseconds(process: u32) -> f64 {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let statistics = threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    statistics.map(|line| line.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e6).sum()
}

pub fn compare(what: &str, own: f64, other: f64, unit: &str, against: &str) {
    println!("  {what}: {own:.1} {unit}, {:.2} times {against} ({other:.1} {unit})", own / other);
}
