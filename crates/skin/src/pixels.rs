//! Scaling, placing and encoding pixels.

use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};
use glam::{DVec2, UVec2};
use image::codecs::png::{self, CompressionType, PngEncoder};
use image::{RgbaImage, imageops};

/// Alpha up to this is too faint to count as part of a picture.
const FAINT: u8 = 8;

pub fn premultiplied(mut pixels: RgbaImage) -> RgbaImage {
    for [colours @ .., alpha] in pixels.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] != u8::MAX) {
        *colours = colours.map(|colour| ((u16::from(colour) * u16::from(*alpha) + 127) / 255) as u8);
    }
    pixels
}

pub fn straight(mut pixels: RgbaImage) -> RgbaImage {
    for [colours @ .., alpha] in pixels.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| matches!(pixel[3], 1..=254)) {
        let alpha = u16::from(*alpha);
        *colours = colours.map(|colour| ((u16::from(colour) * 255 + alpha / 2) / alpha).min(255) as u8);
    }
    pixels
}

/// Takes and gives premultiplied pixels.
pub fn scaled(pixels: &RgbaImage, size: (u32, u32)) -> RgbaImage {
    scaled_part(pixels, UVec2::from(pixels.dimensions()).as_dvec2(), size)
}

/// Likewise, of the upper left `part` alone.
pub fn scaled_part(pixels: &RgbaImage, part: DVec2, (width, height): (u32, u32)) -> RgbaImage {
    // Neither filter overshoots, which would be wrong for premultiplied pixels.
    let filter = if f64::from(width) < part.x { FilterType::Hamming } else { FilterType::Bilinear };
    let options =
        ResizeOptions::new().resize_alg(ResizeAlg::Convolution(filter)).use_alpha(false).crop(0.0, 0.0, part.x, part.y);
    let original = ImageRef::new(pixels.width(), pixels.height(), pixels, PixelType::U8x4).expect("four bytes a pixel");
    let mut scaled = Image::new(width, height, PixelType::U8x4);
    Resizer::new().resize(&original, &mut scaled, &options).expect("the part lies within the picture");
    RgbaImage::from_raw(width, height, scaled.into_vec()).expect("four bytes a pixel")
}

/// The largest size of the same proportions that fits a room.
pub fn size_within((width, height): (u32, u32), room: (u32, u32)) -> (u32, u32) {
    let factor = (f64::from(room.0) / f64::from(width)).min(f64::from(room.1) / f64::from(height));
    let side = |length: u32| ((f64::from(length) * factor).round() as u32).max(1);
    (side(width), side(height))
}

/// In the middle of a transparent picture of another size.
pub fn centred(pixels: &RgbaImage, (width, height): (u32, u32)) -> RgbaImage {
    let margin = |outer: u32, inner: u32| i64::from(outer / 2) - i64::from(inner / 2);
    let mut canvas = RgbaImage::new(width, height);
    imageops::replace(&mut canvas, pixels, margin(width, pixels.width()), margin(height, pixels.height()));
    canvas
}

/// The left, top, width and height of what is visible, if anything is.
pub fn visible_bounds(pixels: &RgbaImage) -> Option<[u32; 4]> {
    let visible = pixels.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > FAINT).map(|(x, y, _)| [x, y, x, y]);
    let [left, top, right, bottom] =
        visible.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
    Some([left, top, right - left + 1, bottom - top + 1])
}

/// Without its transparent margins; `None` if nothing else is there.
pub fn trimmed(pixels: &RgbaImage) -> Option<RgbaImage> {
    let [left, top, width, height] = visible_bounds(pixels)?;
    Some(imageops::crop_imm(pixels, left, top, width, height).to_image())
}

pub fn png(pixels: &RgbaImage) -> Vec<u8> {
    encode_png(pixels, CompressionType::Fast)
}

/// Slower, and smaller.
pub fn compact_png(pixels: &RgbaImage) -> Vec<u8> {
    encode_png(pixels, CompressionType::Default)
}

fn encode_png(pixels: &RgbaImage, compression: CompressionType) -> Vec<u8> {
    let mut file = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut file, compression, png::FilterType::Adaptive);
    pixels.write_with_encoder(encoder).expect("memory takes any picture");
    file
}
