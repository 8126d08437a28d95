//! Decoding a skin's bitmaps.

use std::fmt;
use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::{Pixel, Role};
use crate::files::{FileError, MEGABYTE};

/// Which colour of a picture without alpha is left unpainted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourKey {
    /// That of the bottom left pixel.
    #[default]
    Auto,
    None,
    Colour([u8; 3]),
}

#[derive(Debug)]
pub enum PictureError {
    Unreadable(FileError),
    UnknownFormat,
    Damaged,
    TooLarge { max_side: u32 },
}

impl From<ImageError> for PictureError {
    fn from(_: ImageError) -> PictureError {
        PictureError::Damaged
    }
}

/// Pixels with their colours multiplied by their alpha, which is what keeps a keyed-out colour
/// from bleeding into its neighbours when the picture is scaled.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture(RgbaImage);

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}×{})", self.width(), self.height())
    }
}

impl Picture {
    /// Room for the largest picture without compression, and for its metadata.
    pub(super) fn max_bytes(role: Role) -> u64 {
        4 * u64::from(max_side(role)).pow(2) + 4 * MEGABYTE
    }

    pub(super) fn decode(bytes: &[u8], role: Role, key: ColourKey) -> Result<Picture, PictureError> {
        let mut pixels = decode(bytes, max_side(role))?.into_rgba8();
        if role != Role::Grid {
            apply_colour_key(&mut pixels, key);
        }
        for pixel in pixels.pixels_mut().filter(|pixel| pixel[3] != u8::MAX) {
            let [colours @ .., alpha] = &mut pixel.0;
            *colours = colours.map(|colour| ((u16::from(colour) * u16::from(*alpha) + 127) / 255) as u8);
        }
        Ok(Picture(pixels))
    }

    pub fn width(&self) -> u32 {
        self.0.width()
    }

    pub fn height(&self) -> u32 {
        self.0.height()
    }

    pub fn extent(&self) -> Pixel {
        Pixel { x: self.width() as i32, y: self.height() as i32 }
    }

    /// The colour that all four corners share, if it is opaque.
    pub fn corner_colour(&self) -> Option<[u8; 3]> {
        let (right, bottom) = (self.width() - 1, self.height() - 1);
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| self.0.get_pixel(x, y).0);
        let [colour @ .., alpha] = corners[0];
        (alpha == u8::MAX && corners == [corners[0]; 4]).then_some(colour)
    }

    /// Red, green, blue and alpha, row by row.
    pub fn premultiplied_pixels(&self) -> &[[u8; 4]] {
        self.0.as_raw().as_chunks().0
    }
}

/// In pixels.
fn max_side(role: Role) -> u32 {
    if role == Role::Grid { 8192 } else { 1024 }
}

fn decode(bytes: &[u8], max_side: u32) -> Result<DynamicImage, PictureError> {
    let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
    let format = format.ok_or(PictureError::UnknownFormat)?;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(max_side), Some(max_side));
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    // Making the decoder reads the header alone, so nothing large has been allocated yet.
    let decoder = reader.into_decoder().map_err(|error| match error {
        ImageError::Limits(_) => PictureError::TooLarge { max_side },
        _ => PictureError::Damaged,
    })?;
    let (width, height) = decoder.dimensions();
    if width == 0 || height == 0 || (format == ImageFormat::Jpeg && is_cut_short_jpeg(bytes)) {
        return Err(PictureError::Damaged);
    }
    Ok(DynamicImage::from_decoder(decoder)?)
}

/// The decoder paints the missing part of a JPEG grey instead of failing.
fn is_cut_short_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: [u8; 2] = [0xff, 0xda];
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let last = |marker: [u8; 2]| bytes.windows(2).rposition(|pair| pair == marker);
    last(END_OF_IMAGE) < last(START_OF_SCAN)
}

/// A picture with an alpha channel that is opaque throughout counts as having none:
/// GIFs and 32-bit BMPs decode that way.
fn apply_colour_key(pixels: &mut RgbaImage, key: ColourKey) {
    let [red, green, blue] = match key {
        ColourKey::None => return,
        ColourKey::Auto => {
            let [colour @ .., _] = pixels.get_pixel(0, pixels.height() - 1).0;
            colour
        }
        ColourKey::Colour(colour) => colour,
    };
    if pixels.pixels().all(|pixel| pixel[3] == u8::MAX) {
        for pixel in pixels.pixels_mut().filter(|pixel| pixel.0[..3] == [red, green, blue]) {
            pixel[3] = 0;
        }
    }
}
