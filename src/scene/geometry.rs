//! Points and sizes on screen.

use glam::DVec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn distance_to(self, other: Point) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

impl From<DVec2> for Point {
    fn from(DVec2 { x, y }: DVec2) -> Point {
        Point { x, y }
    }
}

impl From<Point> for DVec2 {
    fn from(Point { x, y }: Point) -> DVec2 {
        DVec2 { x, y }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extent {
    pub width: f64,
    pub height: f64,
}
