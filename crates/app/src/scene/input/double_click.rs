//! Keeps the second half of a double click from clearing a result, or playing into the next game.

use crate::scene::Point;

/// How close two presses must be for the desktop to take them as a double click.
#[derive(Clone, Copy, Debug)]
pub struct DoubleClickLimits {
    pub distance: f64,
    pub milliseconds: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct DoubleClickGuard {
    last: Option<LastPress>,
}

#[derive(Clone, Copy, Debug)]
struct LastPress {
    point: Point,
    time: u32,
    was_game_over: bool,
}

impl DoubleClickGuard {
    /// Tells whether a press counts. `time` is in milliseconds, and may wrap.
    pub fn admits(&mut self, point: Point, time: u32, is_game_over: bool, limits: DoubleClickLimits) -> bool {
        let Some(last) = self.last.replace(LastPress { point, time, was_game_over: is_game_over }) else { return true };
        let is_near = last.point.distance(point) <= limits.distance;
        let is_soon = time.wrapping_sub(last.time) <= limits.milliseconds;
        let is_double_click = is_near && is_soon;
        !is_double_click || last.was_game_over == is_game_over
    }
}
