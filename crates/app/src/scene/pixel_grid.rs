//! How a widget's units lie on the screen's pixels.

use super::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PixelGrid {
    /// Device pixels to a unit. It need not be whole.
    pub density: f64,
    /// Where the widget's upper left corner is in its window, in units.
    pub origin: Point,
}

impl PixelGrid {
    /// For a picture in memory.
    pub const PLAIN: PixelGrid = PixelGrid { density: 1.0, origin: Point { x: 0.0, y: 0.0 } };

    /// The nearest corner of a device pixel.
    pub fn snap(self, point: Point) -> Point {
        let snap = |at: f64, origin: f64| ((at + origin) * self.density).round() / self.density - origin;
        Point { x: snap(point.x, self.origin.x), y: snap(point.y, self.origin.y) }
    }

    /// Grown until its edges are whole in units and, at any scale in quarters, in device pixels too.
    /// Cairo clips to such a rectangle without a mask.
    pub fn enclose(self, rect: Rect) -> Rect {
        const STEP: f64 = 4.0;
        let round = |Point { x, y }: Point, round: fn(f64) -> f64| Point {
            x: round((x + self.origin.x) / STEP) * STEP - self.origin.x,
            y: round((y + self.origin.y) / STEP) * STEP - self.origin.y,
        };
        Rect { min: round(rect.min, f64::floor), max: round(rect.max, f64::ceil) }
    }
}
