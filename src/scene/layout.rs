//! The cells' places on screen.

use super::{Extent, Point};
use crate::rules::Cell;
use crate::skin::{Pixel, Role, Skin};

/// The circle that stands for a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub cell: Cell,
    pub centre: Point,
    pub radius: f64,
}

/// Painting, picking, the keyboard cursor and the accessible cells all read this one list.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// From the back to the front.
    pub spots: Vec<Spot>,
    /// Where the grid picture's upper left corner is.
    pub origin: Point,
    /// Screen units to a pixel of the skin.
    pub scale: f64,
}

impl Layout {
    /// The skin as large as fits, in the middle of the area.
    pub fn of_skin(skin: &Skin, area: Extent) -> Layout {
        let grid = skin.picture(Role::Grid);
        let (width, height) = (f64::from(grid.width()), f64::from(grid.height()));
        let scale = (area.width / width).min(area.height / height);
        // A whole origin keeps the grid sharp.
        let margin = |room: f64, length: f64| ((room - length * scale) / 2.0).round();
        let origin = Point { x: margin(area.width, width), y: margin(area.height, height) };
        let mut layout = Layout { spots: Vec::new(), origin, scale };

        let description = &skin.description;
        let spot = |(cell, node): (Cell, &Pixel)| Spot {
            cell,
            centre: layout.place(*node + description.center),
            radius: f64::from(description.radius) * scale,
        };
        layout.spots = skin.size().cells().zip(&description.nodes).map(spot).collect();
        layout.spots.sort_by(|a, b| a.centre.y.total_cmp(&b.centre.y));
        layout
    }

    /// Where a pixel of the grid picture is on screen.
    pub fn place(&self, pixel: Pixel) -> Point {
        Point { x: self.origin.x + f64::from(pixel.x) * self.scale, y: self.origin.y + f64::from(pixel.y) * self.scale }
    }

    /// The cell whose middle is nearest, however far that is.
    pub fn nearest(&self, point: Point) -> Option<&Spot> {
        self.spots.iter().min_by(|a, b| a.centre.distance_to(point).total_cmp(&b.centre.distance_to(point)))
    }

    pub fn spot(&self, cell: Cell) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.cell == cell)
    }

    /// The cell whose circle holds the point, edge included; of several, the one with the nearest middle.
    pub fn pick(&self, point: Point) -> Option<Cell> {
        const ROUNDING: f64 = 1e-9;
        let distance = |spot: &Spot| spot.centre.distance_to(point);
        let hits = self.spots.iter().filter(|spot| distance(spot) <= spot.radius + ROUNDING);
        hits.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|spot| spot.cell)
    }
}
