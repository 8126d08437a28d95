//! The brief motion of a move that has just been made.

use std::time::Duration;

const SETTLING: Duration = Duration::from_millis(220);
/// The winning line is struck through before the first blink hides it.
const STRIKING: Duration = Duration::from_millis(180);
const PULSE: Duration = Duration::from_millis(400);
/// A piece arrives larger than at rest by this share.
const OVERSIZE: f64 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arriving {
    pub elapsed: Duration,
    /// The player did not make the move, and has yet to find it.
    pub is_reply: bool,
}

impl Arriving {
    pub fn is_over(self) -> bool {
        let length = if self.is_reply { PULSE } else { SETTLING };
        self.elapsed >= length
    }

    /// How much larger than at rest the piece is. It is there in full from the first frame.
    pub fn piece_scale(self) -> f64 {
        1.0 + OVERSIZE * (1.0 - self.eased(SETTLING))
    }

    /// How much of the winning line is drawn, from 0 to 1.
    pub fn struck(self) -> f64 {
        self.eased(STRIKING)
    }

    /// How far the ring round a reply has spread, from 0 to 1.
    pub fn pulse(self) -> Option<f64> {
        self.is_reply.then(|| self.eased(PULSE))
    }

    /// Goes from 0 to 1 within `length`, quickly at first.
    fn eased(self, length: Duration) -> f64 {
        let progress = self.elapsed.div_duration_f64(length).min(1.0);
        1.0 - (1.0 - progress).powi(2)
    }
}
