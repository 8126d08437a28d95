//! A picture that is ready at the screen's own resolution.

use cairo::{Context, Filter, ImageSurface};
use glam::DVec2;

use super::Result;
use crate::scene::{PixelGrid, Point};

/// Copies `picture`, whose device scale is the grid's density, pixel for pixel.
pub fn stamp(cr: &Context, picture: &ImageSurface, corner: Point, grid: PixelGrid, opacity: f64) -> Result {
    let corner = grid.snap(corner);
    cr.set_source_surface(picture, corner.x, corner.y)?;
    // GTK may move a widget without painting it again. Off the device's pixels, any other filter would blur.
    cr.source().set_filter(Filter::Nearest);
    cr.paint_with_alpha(opacity)
}

/// Draws `picture` enlarged about `fixed`.
pub fn stamp_enlarged(cr: &Context, picture: &ImageSurface, corner: Point, fixed: Point, factor: f64) -> Result {
    let corner = DVec2::from(corner) - DVec2::from(fixed);
    cr.save()?;
    cr.translate(fixed.x, fixed.y);
    cr.scale(factor, factor);
    cr.set_source_surface(picture, corner.x, corner.y)?;
    cr.paint()?;
    cr.restore()
}
