//! How a widget's units lie on the screen's pixels.

use super::{Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PixelGrid {
    /// The number of device pixels to a unit. It need not be whole.
    pub density: f64,
    /// Where the widget's upper left corner is in its window, in units.
    pub origin: Point,
}

impl PixelGrid {
    /// The grid of a picture in memory.
    pub const PLAIN: PixelGrid = PixelGrid { density: 1.0, origin: Point { x: 0.0, y: 0.0 } };

    /// Gives the nearest corner of a device pixel.
    pub fn snap(self, point: Point) -> Point {
        let in_device_pixels = (point + self.origin) * self.density;
        in_device_pixels.round() / self.density - self.origin
    }

    /// Grows the rectangle until its edges are whole in units and, at any scale in quarters, in device pixels too.
    /// Cairo clips to such a rectangle without a mask.
    pub fn enclose(self, rect: Rect) -> Rect {
        const STEP: f64 = 4.0;
        let in_steps = |point: Point| (point + self.origin) / STEP;
        let in_units = |steps: Point| steps * STEP - self.origin;
        Rect { min: in_units(in_steps(rect.min).floor()), max: in_units(in_steps(rect.max).ceil()) }
    }
}
