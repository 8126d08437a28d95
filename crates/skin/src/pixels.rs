//! Scaling, placing and encoding pixels.
//!
//! Loops over whole pictures belong in this crate, which is optimised in every profile.

use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};
use glam::{DVec2, DVec3, DVec4, UVec2, uvec2};
use image::buffer::ConvertBuffer;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{self, CompressionType, PngEncoder};
use image::{RgbImage, RgbaImage, imageops};

/// Alpha up to this is too faint to count as part of a picture.
const FAINT: u8 = 8;
const JPEG_QUALITY: u8 = 92;

/// A rectangle in a picture.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct PixelBounds {
    /// The upper left pixel.
    pub corner: UVec2,
    pub size: UVec2,
}

/// Multiplies each pixel's colour by its alpha.
pub(super) fn premultiplied(mut pixels: RgbaImage) -> RgbaImage {
    let (all, _) = pixels.as_chunks_mut::<4>();
    for [channels @ .., alpha] in all {
        if *alpha != u8::MAX {
            let alpha = u16::from(*alpha);
            *channels = channels.map(|channel| ((u16::from(channel) * alpha + 127) / 255) as u8);
        }
    }
    pixels
}

/// Divides each pixel's colour by its alpha.
pub fn straight(mut pixels: RgbaImage) -> RgbaImage {
    let (all, _) = pixels.as_chunks_mut::<4>();
    for [channels @ .., alpha] in all {
        if *alpha != 0 && *alpha != u8::MAX {
            let alpha = u16::from(*alpha);
            *channels = channels.map(|channel| ((u16::from(channel) * 255 + alpha / 2) / alpha).min(255) as u8);
        }
    }
    pixels
}

/// Each pixel counts as much as it is opaque. The channels run from 0 to 1.
pub fn mean_colour(pixels: &RgbaImage) -> DVec3 {
    let mut sum = DVec3::ZERO;
    let mut total_alpha = 0.0;
    for pixel in pixels.pixels() {
        let channels = DVec4::from(pixel.0.map(f64::from)) / 255.0;
        sum += channels.truncate() * channels.w;
        total_alpha += channels.w;
    }
    sum / total_alpha.max(1.0)
}

/// Gives every pixel this colour, and leaves its alpha.
pub fn silhouette(mut pixels: RgbaImage, [red, green, blue]: [u8; 3]) -> RgbaImage {
    for pixel in pixels.pixels_mut() {
        pixel.0 = [red, green, blue, pixel[3]];
    }
    pixels
}

/// Gives each pixel as cairo stores it: ARGB, in the machine's byte order.
pub fn to_argb(pixels: RgbaImage) -> Vec<u8> {
    let mut bytes = pixels.into_raw();
    let (all, _) = bytes.as_chunks_mut::<4>();
    for pixel in all {
        *pixel = u32::from_be_bytes(*pixel).rotate_right(8).to_ne_bytes();
    }
    bytes
}

/// Reverses [`to_argb`]. It gives nothing if the bytes are too few for that size.
pub fn from_argb(bytes: &[u8], width: u32, height: u32) -> Option<RgbaImage> {
    let (argb, _) = bytes.as_chunks::<4>();
    let rgba: Vec<[u8; 4]> = argb.iter().map(|&pixel| u32::from_ne_bytes(pixel).rotate_left(8).to_be_bytes()).collect();
    RgbaImage::from_raw(width, height, rgba.into_flattened())
}

/// Takes and gives premultiplied pixels.
pub(super) fn scaled(pixels: &RgbaImage, size: (u32, u32)) -> RgbaImage {
    scaled_part(pixels, UVec2::from(pixels.dimensions()).as_dvec2(), size)
}

/// Takes and gives pixels with straight alpha.
pub(super) fn scaled_straight(pixels: RgbaImage, size: (u32, u32)) -> RgbaImage {
    straight(scaled(&premultiplied(pixels), size))
}

/// Scales a picture down until no side is longer than `max_side`. Takes and gives pixels with straight alpha.
pub fn reduced(pixels: RgbaImage, max_side: u32) -> RgbaImage {
    if pixels.width().max(pixels.height()) <= max_side {
        return pixels;
    }
    let size = size_within(pixels.dimensions(), (max_side, max_side));
    scaled_straight(pixels, size)
}

/// Scales the upper left `part` alone. Takes and gives premultiplied pixels.
pub(super) fn scaled_part(pixels: &RgbaImage, part: DVec2, (width, height): (u32, u32)) -> RgbaImage {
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
pub(super) fn size_within((width, height): (u32, u32), (room_width, room_height): (u32, u32)) -> (u32, u32) {
    let factor_across = f64::from(room_width) / f64::from(width);
    let factor_down = f64::from(room_height) / f64::from(height);
    let factor = factor_across.min(factor_down);
    let side = |length: u32| ((f64::from(length) * factor).round() as u32).max(1);
    (side(width), side(height))
}

/// Puts pixels in the middle of a transparent picture of another size.
pub(super) fn centred(pixels: &RgbaImage, (width, height): (u32, u32)) -> RgbaImage {
    let margin = |outer: u32, inner: u32| i64::from(outer / 2) - i64::from(inner / 2);
    let mut canvas = RgbaImage::new(width, height);
    imageops::replace(&mut canvas, pixels, margin(width, pixels.width()), margin(height, pixels.height()));
    canvas
}

/// The rectangle around what is visible, if anything is.
pub(super) fn visible_bounds(pixels: &RgbaImage) -> Option<PixelBounds> {
    let mut visible = pixels.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > FAINT).map(|(x, y, _)| uvec2(x, y));
    let mut upper_left = visible.next()?;
    let mut lower_right = upper_left;
    for place in visible {
        upper_left = upper_left.min(place);
        lower_right = lower_right.max(place);
    }
    Some(PixelBounds { corner: upper_left, size: lower_right - upper_left + 1 })
}

/// Cuts off a picture's transparent margins. Gives `None` if nothing else is there.
pub(super) fn trimmed(pixels: &RgbaImage) -> Option<RgbaImage> {
    let PixelBounds { corner, size } = visible_bounds(pixels)?;
    Some(imageops::crop_imm(pixels, corner.x, corner.y, size.x, size.y).to_image())
}

pub fn png(pixels: &RgbaImage) -> Vec<u8> {
    encode_png(pixels, CompressionType::Fast)
}

/// Takes longer than [`png()`], and gives a smaller file.
pub fn compact_png(pixels: &RgbaImage) -> Vec<u8> {
    encode_png(pixels, CompressionType::Default)
}

/// Encodes a picture as a JPEG, which is a tenth of a PNG's size, or as a PNG if any of it is transparent.
pub fn encode_photo(pixels: &RgbaImage) -> Vec<u8> {
    if pixels.pixels().any(|pixel| pixel[3] != u8::MAX) {
        return compact_png(pixels);
    }
    let opaque: RgbImage = pixels.convert();
    let mut file = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY);
    opaque.write_with_encoder(encoder).expect("writing to memory does not fail");
    file
}

fn encode_png(pixels: &RgbaImage, compression: CompressionType) -> Vec<u8> {
    let mut file = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut file, compression, png::FilterType::Adaptive);
    pixels.write_with_encoder(encoder).expect("memory takes any picture");
    file
}
