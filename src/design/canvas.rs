//! Small helpers over cairo.

use cairo::{Context, FontSlant, FontWeight, Format, ImageSurface, LineCap, LineJoin, LinearGradient};
use glam::{DVec2, UVec2};
use image::{RgbaImage, imageops};
use ttt3d_skin::Picture;

use crate::paint::{self, CairoSource, Result, Rgb, add_colour_stop, path};

const SHADOW: Rgb = Rgb(0x101a38);

pub fn draw(extent: DVec2, paint: impl FnOnce(&Context) -> Result) -> Result<RgbaImage> {
    let mut surface = ImageSurface::create(Format::ARgb32, extent.x as i32, extent.y as i32)?;
    let cr = Context::new(&surface)?;
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    paint(&cr)?;
    // A surface gives out its pixels only when no context refers to it.
    drop(cr);
    paint::preview::straight_pixels(&mut surface)
}

/// Draws a picture enlarged by `scale`, with its middle on a point.
pub fn stamp(cr: &Context, pixels: RgbaImage, scale: f64, middle: DVec2) -> Result {
    stamp_each(cr, pixels, scale, [middle])
}

/// Draws a picture enlarged by `scale`, with its middle on each of some points.
pub fn stamp_each(cr: &Context, pixels: RgbaImage, scale: f64, middles: impl IntoIterator<Item = DVec2>) -> Result {
    let surface = paint::scaled_surface(&Picture::from_straight(pixels), scale, 1.0)?;
    let extent = DVec2::new(surface.width().into(), surface.height().into());
    for middle in middles {
        let corner = (middle - extent / 2.0).round();
        cr.set_source_surface(&surface, corner.x, corner.y)?;
        cr.paint()?;
    }
    Ok(())
}

/// Fills an area with the middle of a picture.
pub fn cover(cr: &Context, pixels: &RgbaImage, area: DVec2) -> Result {
    let whole = UVec2::from(pixels.dimensions());
    let scale = (area / whole.as_dvec2()).max_element();
    let part = (area / scale).ceil().as_uvec2().min(whole);
    let corner = (whole - part) / 2;
    let cropped = imageops::crop_imm(pixels, corner.x, corner.y, part.x, part.y).to_image();
    stamp(cr, cropped, scale, area / 2.0)
}

pub fn set_vertical_gradient(cr: &Context, top: f64, bottom: f64, [upper, lower]: [Rgb; 2]) -> Result {
    let gradient = LinearGradient::new(0.0, top, 0.0, bottom);
    add_colour_stop(&gradient, 0.0, upper, 1.0);
    add_colour_stop(&gradient, 1.0, lower, 1.0);
    cr.set_source(gradient)
}

/// Adds a closed path whose corners are cut back by `rounding` along each side.
pub fn rounded_polygon(cr: &Context, corners: [DVec2; 4], rounding: f64) {
    cr.new_sub_path();
    for (index, corner) in corners.into_iter().enumerate() {
        let before = corner.move_towards(corners[(index + 3) % 4], rounding);
        let after = corner.move_towards(corners[(index + 1) % 4], rounding);
        cr.line_to(before.x, before.y);
        cr.curve_to(corner.x, corner.y, corner.x, corner.y, after.x, after.y);
    }
    cr.close_path();
}

/// Returns a picture's corners, moved inwards. They run clockwise from the upper left one.
pub fn inset(extent: DVec2, by: f64) -> [DVec2; 4] {
    [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y].map(|corner| corner * (extent - 2.0 * by) + by)
}

pub fn ellipse(cr: &Context, centre: DVec2, radii: DVec2) {
    let matrix = cr.matrix();
    cr.translate(centre.x, centre.y);
    cr.scale(radii.x, radii.y);
    path::circle(cr, DVec2::ZERO, 1.0);
    cr.set_matrix(matrix);
}

/// Draws a soft shadow along the current path, and clears the path. What casts the shadow is to be drawn over it.
pub fn shadow(cr: &Context, reach: f64) -> Result {
    const STEPS: u8 = 12;
    SHADOW.set(cr, 0.018);
    for step in 1..=STEPS {
        cr.set_line_width(2.0 * reach * f64::from(step) / f64::from(STEPS));
        cr.stroke_preserve()?;
    }
    SHADOW.set(cr, 0.08);
    cr.fill()
}

/// Adds the outline of a text to the path, centred on a point. Letters share a baseline whatever their shapes.
pub fn text(cr: &Context, text: &str, centre: DVec2, size: f64) -> Result {
    const HALF_CAP_HEIGHT: f64 = 0.36;
    cr.select_font_face("DejaVu Sans", FontSlant::Normal, FontWeight::Bold);
    cr.set_font_size(size);
    let width = cr.text_extents(text)?.x_advance();
    cr.move_to(centre.x - width / 2.0, centre.y + HALF_CAP_HEIGHT * size);
    cr.text_path(text);
    Ok(())
}
