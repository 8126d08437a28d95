//! Small helpers over cairo, and from its pictures to files.

use cairo::{Context, FontSlant, FontWeight, Format, ImageSurface, LineCap, LineJoin, LinearGradient};
use glam::{DVec2, UVec2};
use image::buffer::ConvertBuffer;
use image::codecs::jpeg::JpegEncoder;
use image::{RgbImage, RgbaImage, imageops};
use ttt3d_skin::Picture;
use ttt3d_skin::pixels::compact_png;

use crate::paint::{self, Result, Rgb};

const SHADOW: Rgb = Rgb(0x101a38);

pub fn draw(extent: DVec2, paint: impl FnOnce(&Context) -> Result) -> Result<RgbaImage> {
    let mut surface = ImageSurface::create(Format::ARgb32, extent.x as i32, extent.y as i32)?;
    let cr = Context::new(&surface)?;
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    paint(&cr)?;
    drop(cr);
    paint::preview::straight_pixels(&mut surface)
}

/// A tenth of a PNG's size, where nothing is transparent.
pub fn encode_photo(pixels: &RgbaImage) -> Vec<u8> {
    if pixels.pixels().any(|pixel| pixel[3] != u8::MAX) {
        return compact_png(pixels);
    }
    let (mut file, opaque): (_, RgbImage) = (Vec::new(), pixels.convert());
    opaque.write_with_encoder(JpegEncoder::new_with_quality(&mut file, 92)).expect("writing to memory does not fail");
    file
}

/// Enlarged by `scale`, with its middle on a point.
pub fn stamp(cr: &Context, pixels: RgbaImage, scale: f64, middle: DVec2) -> Result {
    stamp_at(cr, pixels, scale, [middle])
}

/// Likewise, on each of some points.
pub fn stamp_at(cr: &Context, pixels: RgbaImage, scale: f64, middles: impl IntoIterator<Item = DVec2>) -> Result {
    let surface = paint::scaled_surface(&Picture::from_straight(pixels), scale, 1.0)?;
    middles.into_iter().try_for_each(|middle| {
        let corner = (middle - DVec2::new(surface.width().into(), surface.height().into()) / 2.0).round();
        cr.set_source_surface(&surface, corner.x, corner.y)?;
        cr.paint()
    })
}

/// Fills an area with the middle of a picture.
pub fn cover(cr: &Context, pixels: &RgbaImage, area: DVec2) -> Result {
    let own = UVec2::from(pixels.dimensions());
    let scale = (area / own.as_dvec2()).max_element();
    let part = (area / scale).ceil().as_uvec2().min(own);
    let corner = (own - part) / 2;
    stamp(cr, imageops::crop_imm(pixels, corner.x, corner.y, part.x, part.y).to_image(), scale, area / 2.0)
}

pub fn set_vertical_gradient(cr: &Context, top: f64, bottom: f64, colours: [Rgb; 2]) -> Result {
    let gradient = LinearGradient::new(0.0, top, 0.0, bottom);
    for (offset, [red, green, blue]) in [0.0, 1.0].into_iter().zip(colours.map(Rgb::channels)) {
        gradient.add_color_stop_rgb(offset, red, green, blue);
    }
    cr.set_source(gradient)
}

pub fn polyline(cr: &Context, points: impl IntoIterator<Item = DVec2>) {
    cr.new_sub_path();
    points.into_iter().for_each(|point| cr.line_to(point.x, point.y));
}

/// A closed path whose corners are cut back by `rounding` along each side.
pub fn rounded_polygon(cr: &Context, corners: [DVec2; 4], rounding: f64) {
    cr.new_sub_path();
    for (index, corner) in corners.into_iter().enumerate() {
        let [before, after] = [3, 1].map(|step| corner.move_towards(corners[(index + step) % 4], rounding));
        cr.line_to(before.x, before.y);
        cr.curve_to(corner.x, corner.y, corner.x, corner.y, after.x, after.y);
    }
    cr.close_path();
}

/// The corners of a picture's edge, moved inwards.
pub fn inset(extent: DVec2, by: f64) -> [DVec2; 4] {
    [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y].map(|corner| corner * (extent - 2.0 * by) + by)
}

pub fn ellipse(cr: &Context, centre: DVec2, radii: DVec2) {
    let matrix = cr.matrix();
    cr.translate(centre.x, centre.y);
    cr.scale(radii.x, radii.y);
    cr.new_sub_path();
    cr.arc(0.0, 0.0, 1.0, 0.0, std::f64::consts::TAU);
    cr.set_matrix(matrix);
}

/// A soft shadow along the current path, which it clears. What casts it is to be drawn over it.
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

/// The outline of a text, centred on a point. Letters share a baseline whatever their shapes.
pub fn text(cr: &Context, text: &str, centre: DVec2, size: f64) -> Result {
    cr.select_font_face("DejaVu Sans", FontSlant::Normal, FontWeight::Bold);
    cr.set_font_size(size);
    cr.move_to(centre.x - cr.text_extents(text)?.x_advance() / 2.0, centre.y + 0.36 * size);
    cr.text_path(text);
    Ok(())
}
