//! A picture that is ready at the screen's own resolution.

use cairo::{Context, Filter, Format, ImageSurface};
use ttt3d_app::scene::{PixelGrid, Point, Rect};

use super::Result;

/// Copies `picture`, whose device scale is the grid's density, pixel for pixel.
pub fn stamp(cr: &Context, picture: &ImageSurface, corner: Point, grid: PixelGrid, opacity: f64) -> Result {
    let corner = grid.snap(corner);
    cr.set_source_surface(picture, corner.x, corner.y)?;
    // GTK may move a widget without painting it again. Off the device's pixels, any other filter would blur.
    cr.source().set_filter(Filter::Nearest);
    cr.paint_with_alpha(opacity)
}

/// Turns what `paint` draws within `bounds` into pixels, and stamps those.
pub fn flatten(cr: &Context, bounds: Rect, grid: PixelGrid, paint: impl FnOnce(&Context) -> Result) -> Result {
    let corner = grid.snap(bounds.min);
    let size = ((bounds.max - corner) * grid.density).ceil().as_ivec2();
    let picture = ImageSurface::create(Format::ARgb32, size.x, size.y)?;
    picture.set_device_scale(grid.density, grid.density);
    let inner = Context::new(&picture)?;
    inner.translate(-corner.x, -corner.y);
    paint(&inner)?;
    stamp(cr, &picture, corner, grid, 1.0)
}

/// Draws `picture` enlarged about `fixed`.
pub(super) fn stamp_enlarged(cr: &Context, picture: &ImageSurface, corner: Point, fixed: Point, factor: f64) -> Result {
    let corner = corner - fixed;
    cr.save()?;
    cr.translate(fixed.x, fixed.y);
    cr.scale(factor, factor);
    cr.set_source_surface(picture, corner.x, corner.y)?;
    cr.paint()?;
    cr.restore()
}
