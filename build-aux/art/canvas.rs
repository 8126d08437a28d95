//! Small helpers over cairo.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use cairo::{Context, FontSlant, FontWeight, Format, ImageSurface, LinearGradient};
use image::RgbaImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::Result;

pub type Point = (f64, f64);

/// `0xrrggbb`.
#[derive(Clone, Copy)]
pub struct Colour(pub u32);

impl Colour {
    pub fn rgb(self) -> [f64; 3] {
        let [_, rgb @ ..] = self.0.to_be_bytes();
        rgb.map(|channel| f64::from(channel) / 255.0)
    }
}

pub fn draw(width: f64, height: f64, paint: impl FnOnce(&Context) -> Result) -> Result<ImageSurface> {
    let surface = ImageSurface::create(Format::ARgb32, width.ceil() as i32, height.ceil() as i32)?;
    paint(&Context::new(&surface)?)?;
    Ok(surface)
}

pub fn save(surface: &ImageSurface, path: &Path) -> Result {
    let mut pixels = Vec::new();
    surface.with_data(|data| {
        for &pixel in data.as_chunks().0 {
            let [alpha, colours @ ..] = u32::from_ne_bytes(pixel).to_be_bytes();
            pixels.extend(colours.map(|colour| (u32::from(colour) * 255 / u32::from(alpha.max(1))) as u8));
            pixels.push(alpha);
        }
    })?;
    let picture =
        RgbaImage::from_raw(surface.width() as u32, surface.height() as u32, pixels).ok_or("short surface")?;
    std::fs::create_dir_all(path.parent().ok_or("no folder")?)?;
    let file = BufWriter::new(File::create(path)?);
    Ok(picture.write_with_encoder(PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::Adaptive))?)
}

pub fn set_colour(cr: &Context, colour: Colour, alpha: f64) {
    let [red, green, blue] = colour.rgb();
    cr.set_source_rgba(red, green, blue, alpha);
}

pub fn set_vertical_gradient(cr: &Context, top: f64, bottom: f64, colours: [u32; 2]) -> Result {
    let gradient = LinearGradient::new(0.0, top, 0.0, bottom);
    for (offset, colour) in [0.0, 1.0].into_iter().zip(colours.map(Colour)) {
        let [red, green, blue] = colour.rgb();
        gradient.add_color_stop_rgb(offset, red, green, blue);
    }
    Ok(cr.set_source(gradient)?)
}

/// A closed path whose corners are cut back by `rounding` along each side.
pub fn rounded_polygon(cr: &Context, corners: &[Point], rounding: f64) {
    let towards = |from: Point, to: Point| {
        let share = rounding / (to.0 - from.0).hypot(to.1 - from.1);
        (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
    };
    cr.new_sub_path();
    for (index, &corner) in corners.iter().enumerate() {
        let [before, after] =
            [corners.len() - 1, 1].map(|step| towards(corner, corners[(index + step) % corners.len()]));
        cr.line_to(before.0, before.1);
        cr.curve_to(corner.0, corner.1, corner.0, corner.1, after.0, after.1);
    }
    cr.close_path();
}

pub fn ellipse(cr: &Context, centre: Point, radii: Point) {
    let matrix = cr.matrix();
    cr.translate(centre.0, centre.1);
    cr.scale(radii.0, radii.1);
    cr.new_sub_path();
    cr.arc(0.0, 0.0, 1.0, 0.0, std::f64::consts::TAU);
    cr.set_matrix(matrix);
}

/// Text centred on a point. Letters share a baseline whatever their shapes.
pub fn label(cr: &Context, text: &str, centre: Point, size: f64) -> Result {
    cr.select_font_face("DejaVu Sans", FontSlant::Normal, FontWeight::Bold);
    cr.set_font_size(size);
    cr.move_to(centre.0 - cr.text_extents(text)?.x_advance() / 2.0, centre.1 + 0.36 * size);
    cr.text_path(text);
    Ok(cr.fill()?)
}

/// A picture centred on a point.
pub fn stamp(cr: &Context, picture: &ImageSurface, (x, y): Point) -> Result {
    cr.set_source_surface(picture, x - f64::from(picture.width()) / 2.0, y - f64::from(picture.height()) / 2.0)?;
    Ok(cr.paint()?)
}

/// A letter or digit so many after the first, as text.
pub fn nth(first: u8, index: usize) -> String {
    char::from(first + index as u8).to_string()
}
