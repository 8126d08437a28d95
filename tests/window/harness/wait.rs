//! Waits for a condition, for as long as a slow or busy computer takes.
//!
//! A wait watches the processes that its thread has started, which are the test's desktops and games. Time in which
//! one of them runs, or queues for a processor or the disk, does not count against it.

use std::fmt::Debug;
use std::time::{Duration, Instant};
use std::{fs, thread};

const POLL_INTERVAL: Duration = Duration::from_millis(15);
/// A wait gives up once the processes have had nothing to do for so long in all.
const IDLE_LIMIT: Duration = Duration::from_secs(40);
/// A wait also gives up once they have used so much processor time, which ends a test whose game is in an endless loop.
const WORK_LIMIT: Duration = Duration::from_secs(120);
/// The unit of the processor times in `/proc`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// Polls until `probe` gives a value.
#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let mut idle_time = Duration::ZERO;
    let mut first_processor_time = None;
    loop {
        let start = Instant::now();
        if let Some(value) = probe() {
            return value;
        }
        thread::sleep(POLL_INTERVAL);

        let load = ChildLoad::now();
        if !load.is_working {
            idle_time += start.elapsed();
        }
        let work = load.processor_time.saturating_sub(*first_processor_time.get_or_insert(load.processor_time));
        assert!(idle_time < IDLE_LIMIT, "gave up waiting for {what}: nothing is going on");
        assert!(work < WORK_LIMIT, "gave up waiting for {what}: the work does not end");
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

/// Prints each value on the way, for a failing test to show.
#[track_caller]
pub fn wait_for_value<T: PartialEq + Debug>(expected: T, mut probe: impl FnMut() -> T) {
    let mut last = None;
    wait_until(&format!("{expected:?}"), || {
        let value = probe();
        if last.as_ref() != Some(&value) {
            println!("now {value:?}");
        }
        let is_expected = value == expected;
        last = Some(value);
        is_expected
    });
}

/// Polls until `probe` gives the same value several times in a row.
///
/// The game answers between its frames, so a frame that was due at the first reading is drawn before the last.
#[track_caller]
pub fn wait_for_steady<T: PartialEq>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    const READINGS: usize = 3;
    let mut equal_readings = Vec::new();
    wait_for(what, || {
        let reading = probe();
        if reading.as_ref() != equal_readings.last() {
            equal_readings.clear();
        }
        equal_readings.extend(reading);
        if equal_readings.len() == READINGS { equal_readings.pop() } else { None }
    })
}

/// What the processes that this thread has started are doing.
#[derive(Default)]
struct ChildLoad {
    /// Whether any of their threads runs, or queues for a processor or the disk.
    is_working: bool,
    processor_time: Duration,
}

impl ChildLoad {
    fn now() -> ChildLoad {
        let mut load = ChildLoad::default();
        let children = fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
        for child in children.split_whitespace() {
            let Ok(threads) = fs::read_dir(format!("/proc/{child}/task")) else { continue };
            for thread in threads.flatten() {
                // The thread may have ended meanwhile.
                if let Ok(stat) = fs::read_to_string(thread.path().join("stat")) {
                    load.add_thread(&stat);
                }
            }
        }
        load
    }

    /// `stat` has the format that proc_pid_stat(5) describes.
    fn add_thread(&mut self, stat: &str) {
        let Some((_, after_name)) = stat.rsplit_once(") ") else { return };
        let fields: Vec<&str> = after_name.split(' ').collect();
        let state = fields[0];
        let user_ticks: u32 = fields[11].parse().unwrap();
        let system_ticks: u32 = fields[12].parse().unwrap();
        self.is_working |= matches!(state, "R" | "D");
        self.processor_time += CLOCK_TICK * (user_ticks + system_ticks);
    }
}
