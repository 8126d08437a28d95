//! Stopwatches and gauges.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io::Write;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::harness::desktop::{Desktop, Process};
use crate::harness::screen::Screen;

/// One xdotool runs many commands, since starting it takes longer than a frame.
pub struct Xdotool(Process);

impl Xdotool {
    pub fn on(desktop: &Desktop) -> Xdotool {
        Xdotool(Process::start(desktop.command("xdotool").arg("-").stdin(Stdio::piped())))
    }

    pub fn run(&mut self, command: &str) {
        let Process(child) = &mut self.0;
        writeln!(child.stdin.as_mut().unwrap(), "{command}").unwrap();
    }
}

/// Gives the milliseconds from the start of `act`.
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
    let colour_count = || (540..700).map(|y| screen.pixel((900, y))).collect::<BTreeSet<_>>().len();
    time_until(|| (), || colour_count() == 1);
    let mut process = None;
    let start = || process = Some(Process::start(&mut desktop.command(program)));
    let time = time_until(start, || colour_count() > 2);
    (process.unwrap(), time)
}

pub fn sleep(milliseconds: u64) {
    thread::sleep(Duration::from_millis(milliseconds));
}

pub fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}

pub fn largest(values: &[f64]) -> f64 {
    values.iter().copied().max_by(f64::total_cmp).unwrap()
}

pub fn resident_megabytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS:")).unwrap();
    let kilobytes: f64 = line.split_whitespace().nth(1).unwrap().parse().unwrap();
    kilobytes / 1024.0
}

/// What a process spends during `work`, in milliseconds.
pub fn processor_time(process: u32, work: impl FnOnce()) -> f64 {
    let before = nanoseconds_by_thread(process);
    work();
    let mut milliseconds = 0.0;
    for (thread, nanoseconds) in nanoseconds_by_thread(process) {
        let earlier = before.get(&thread).unwrap_or(&0.0);
        milliseconds += (nanoseconds - earlier) / 1e6;
    }
    milliseconds
}

fn nanoseconds_by_thread(process: u32) -> BTreeMap<OsString, f64> {
    let spent = |thread: &fs::DirEntry| {
        let statistics = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        statistics.split(' ').next()?.parse().ok()
    };
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
    threads.filter_map(|thread| Some((thread.file_name(), spent(&thread)?))).collect()
}

pub fn compare(what: &str, own: f64, other: f64, unit: &str, against: &str) {
    println!("  {what}: {own:.1} {unit}, {:.2} times {against} ({other:.1} {unit})", own / other);
}
