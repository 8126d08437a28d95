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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn at(min: Point, extent: Extent) -> Rect {
        Rect { min, max: Point { x: min.x + extent.width, y: min.y + extent.height } }
    }

    pub fn around(centre: Point, reach: f64) -> Rect {
        Rect { min: (DVec2::from(centre) - reach).into(), max: (DVec2::from(centre) + reach).into() }
    }

    pub fn union(self, other: Rect) -> Rect {
        let (min, max) = (DVec2::from(self.min).min(other.min.into()), DVec2::from(self.max).max(other.max.into()));
        Rect { min: min.into(), max: max.into() }
    }

    pub fn intersection(self, other: Rect) -> Option<Rect> {
        let (min, max) = (DVec2::from(self.min).max(other.min.into()), DVec2::from(self.max).min(other.max.into()));
        min.cmplt(max).all().then(|| Rect { min: min.into(), max: max.into() })
    }
}
