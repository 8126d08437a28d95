//! Points and sizes on screen.

pub type Point = glam::DVec2;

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
        Rect { min: centre - reach, max: centre + reach }
    }

    pub fn union(self, other: Rect) -> Rect {
        Rect { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn intersection(self, other: Rect) -> Option<Rect> {
        let min = self.min.max(other.min);
        let max = self.max.min(other.max);
        min.cmplt(max).all().then_some(Rect { min, max })
    }
}
