//! Stopwatches and gauges.

use std::collections::{BTreeMap, BTreeSet};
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

/// Watches a short row of pixels, since a ring's middle is empty.
pub fn time_to_change(screen: &Screen, (x, y): (i32, i32), act: impl FnOnce()) -> f64 {
    let row = || [-10, -5, 0, 5, 10].map(|offset| screen.pixel((x + offset, y)));
    let before = row();
    time_until(act, || row() != before)
}

/// Starts a program on an empty desktop, and times it until its window, which opens in the middle, is painted.
pub fn time_start(desktop: &Desktop, program: &str) -> (Process, f64) {
    desktop.xdotool(&["mousemove", "0", "0"]);
    let screen = desktop.screen();
    // The desktop and a bare window have one colour each.
    let colours = || (540..700).map(|y| screen.pixel((900, y))).collect::<BTreeSet<_>>().len();
    time_until(|| (), || colours() == 1);
    let mut process = None;
    let time = time_until(|| process = Some(Process::start(&mut desktop.command(program))), || colours() > 2);
    (process.unwrap(), time)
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

/// What a process spends during `work`, in milliseconds.
pub fn processor_time(process: u32, work: impl FnOnce()) -> f64 {
    let by_thread = || -> BTreeMap<_, f64> {
        let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
        let spent = |thread: &fs::DirEntry| {
            fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse().ok()
        };
        threads.filter_map(|thread| Some((thread.file_name(), spent(&thread)?))).collect()
    };
    let before = by_thread();
    work();
    by_thread().iter().map(|(thread, nanoseconds)| (nanoseconds - before.get(thread).unwrap_or(&0.0)) / 1e6).sum()
}

pub fn compare(what: &str, own: f64, other: f64, unit: &str, against: &str) {
    println!("  {what}: {own:.1} {unit}, {:.2} times {against} ({other:.1} {unit})", own / other);
}
