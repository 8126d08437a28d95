//! The brief motion of a move that has just been made.

use std::time::Duration;

const SETTLING: Duration = Duration::from_millis(220);
/// Over before the first blink hides the line.
const STRIKING: Duration = Duration::from_millis(180);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arriving {
    pub elapsed: Duration,
    /// The player did not make the move, and has yet to find it.
    pub is_reply: bool,
}

impl Arriving {
    const PULSE: Duration = Duration::from_millis(400);

    pub fn is_over(self) -> bool {
        self.elapsed >= if self.is_reply { Arriving::PULSE } else { SETTLING }
    }

    /// How much larger than at rest the piece is. It is there in full from the first frame.
    pub fn piece_scale(self) -> f64 {
        1.0 + 0.35 * (1.0 - self.eased(SETTLING))
    }

    /// How much of the winning line is drawn, from 0 to 1.
    pub fn struck(self) -> f64 {
        self.eased(STRIKING)
    }

    /// How far the ring round a reply has spread, from 0 to 1.
    pub fn pulse(self) -> Option<f64> {
        self.is_reply.then(|| self.eased(Arriving::PULSE))
    }

    fn eased(self, length: Duration) -> f64 {
        1.0 - (1.0 - self.elapsed.div_duration_f64(length).min(1.0)).powi(2)
    }
}
