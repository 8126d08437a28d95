//! A skin's place on screen.

use ttt3d_core::rules::Cell;
use ttt3d_skin::{Pixel, Role, Skin};

use super::layout::Picking;
use super::{Extent, Layout, Point, Spot};

#[derive(Clone, Debug, PartialEq)]
pub struct SkinLayout {
    pub cells: Layout,
    /// Where the grid picture's upper left corner is.
    pub origin: Point,
    /// The number of screen units to a pixel of the skin.
    pub scale: f64,
}

impl SkinLayout {
    /// Makes the skin as large as fits, in the middle of the area.
    pub fn new(skin: &Skin, area: Extent) -> SkinLayout {
        let grid = skin.picture(Role::Grid);
        let width = f64::from(grid.width());
        let height = f64::from(grid.height());
        let scale = (area.width / width).min(area.height / height);
        // A whole origin keeps the grid sharp.
        let margin = |room: f64, length: f64| ((room - length * scale) / 2.0).round();
        let origin = Point { x: margin(area.width, width), y: margin(area.height, height) };
        SkinLayout::at(skin, origin, scale)
    }

    pub fn at(skin: &Skin, origin: Point, scale: f64) -> SkinLayout {
        let mut layout = SkinLayout { cells: Layout { spots: Vec::new(), picking: Picking::Nearest }, origin, scale };

        let description = &skin.description;
        let spot = |(cell, node): (Cell, &Pixel)| Spot {
            cell,
            centre: layout.place(*node + description.center),
            radius: f64::from(description.radius) * scale,
        };
        layout.cells.spots = skin.size().cells().zip(&description.nodes).map(spot).collect();
        layout.cells.spots.sort_by(|a, b| a.centre.y.total_cmp(&b.centre.y));
        layout
    }

    /// Where a pixel of the grid picture is on screen.
    pub fn place(&self, pixel: Pixel) -> Point {
        self.origin + pixel.as_dvec2() * self.scale
    }
}
