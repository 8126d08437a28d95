//! Keeps the second half of a double click from clearing a result, or playing into the next game.

use crate::scene::Point;

#[derive(Clone, Copy, Debug, Default)]
pub struct DoubleClickGuard {
    /// The last press: where, when, and whether the game was over.
    last: Option<(Point, u32, bool)>,
}

impl DoubleClickGuard {
    /// Whether a press counts. `time` is in milliseconds and may wrap; `limits` are the desktop's
    /// distance and time for a double click.
    pub fn admits(&mut self, point: Point, time: u32, is_over: bool, limits: (f64, u32)) -> bool {
        !self.last.replace((point, time, is_over)).is_some_and(|(earlier, then, was_over)| {
            was_over != is_over && earlier.distance(point) <= limits.0 && time.wrapping_sub(then) <= limits.1
        })
    }
}
