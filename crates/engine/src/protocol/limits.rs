//! From the words after `go` to the limits of a search.

use std::time::Duration;

use ttt3d_core::rules::{PerSide, Position, Side};

use super::word::{parse_number, quoted};
use crate::engine::Limits;

const MAX_DEPTH: u64 = 128;
const MAX_NODES: u64 = 1 << 53;
/// No time may be longer than a year.
const MAX_MILLISECONDS: u64 = 365 * 24 * 3600 * 1000;
/// So much of a time limit is kept back for stopping and answering.
const MOVE_OVERHEAD: Duration = Duration::from_millis(8);

/// What `go` has said of one side's clock. The times are in milliseconds.
#[derive(Clone, Copy, Default)]
struct SideClock {
    time: Option<u64>,
    increment: Option<u64>,
}

impl SideClock {
    fn is_given(&self) -> bool {
        self.time.is_some() || self.increment.is_some()
    }
}

pub fn parse(words: &[&str], position: &Position) -> Result<Limits, String> {
    let mut limits = Limits::default();
    let mut clocks = PerSide::<SideClock>::default();
    let mut words = words.iter().copied();
    while let Some(name) = words.next() {
        if name == "infinite" {
            continue;
        }
        let value = words.next().unwrap_or_default();
        let number = |range| parse_number(name, value, range);
        match name {
            "movetime" => limits.time = Some(Duration::from_millis(number(0..=MAX_MILLISECONDS)?)),
            "nodes" => limits.nodes = Some(number(0..=MAX_NODES)?),
            "depth" => limits.nodes = Some(nodes_for_depth(number(1..=MAX_DEPTH)?)),
            "p1time" => clocks[Side::First].time = Some(parse_clock_time(name, value)?),
            "p2time" => clocks[Side::Second].time = Some(parse_clock_time(name, value)?),
            "p1inc" => clocks[Side::First].increment = Some(parse_clock_time(name, value)?),
            "p2inc" => clocks[Side::Second].increment = Some(parse_clock_time(name, value)?),
            _ => return Err(format!("unknown limit {}", quoted(name))),
        }
    }
    if clocks.iter().any(SideClock::is_given) {
        let share = share_of_clock(clocks[position.side_to_move()], position)?;
        limits.time = Some(limits.time.map_or(share, |move_time| move_time.min(share)));
    }
    if let Some(time) = limits.time {
        let overhead = MOVE_OVERHEAD.min(time / 4);
        limits.time = Some(time - overhead);
    }
    Ok(limits)
}

/// The searches go best first and have no depth, so a depth stands for an effort.
fn nodes_for_depth(depth: u64) -> u64 {
    200 * depth.pow(2)
}

/// A runner that allows some overstepping sends a clock below zero, which counts as zero.
fn parse_clock_time(name: &str, word: &str) -> Result<u64, String> {
    let is_used_up = word.parse::<i64>().is_ok_and(|time| time <= 0);
    if is_used_up { Ok(0) } else { parse_number(name, word, 0..=MAX_MILLISECONDS) }
}

/// Decides how much of its clock the side to move spends on this move.
fn share_of_clock(clock: SideClock, position: &Position) -> Result<Duration, String> {
    let Some(time_left) = clock.time else {
        let name = if position.side_to_move() == Side::First { "p1time" } else { "p2time" };
        return Err(format!("{name} is missing"));
    };
    let increment = clock.increment.unwrap_or(0);
    let expected_moves = (position.empty_cells().len() as u64 / 4).max(4);
    let share = time_left / expected_moves + increment * 3 / 4;
    Ok(Duration::from_millis(share.min(time_left / 2)))
}
