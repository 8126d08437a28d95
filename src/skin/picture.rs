//! A skin's bitmaps, ready to be drawn.

use std::fmt;

use image::RgbaImage;

use super::decode::{self, Decoded, Limit, PictureError};
use super::{Pixel, Role, cutout, likeness, pixels};
use crate::files::MEGABYTE;

/// Which colour of a picture without alpha is left unpainted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourKey {
    /// That of the bottom left pixel.
    #[default]
    Auto,
    None,
    Colour([u8; 3]),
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
        let Decoded { pixels, orientation, is_lossy, .. } = decode::decode(bytes, Limit::Side(max_side(role)))?;
        let mut pixels = decode::upright(pixels, orientation);
        if role != Role::Grid {
            apply_colour_key(&mut pixels, key, is_lossy);
        }
        Ok(Picture::from_straight(pixels))
    }

    /// From pixels with straight alpha, of which there must be at least one.
    pub fn from_straight(pixels: RgbaImage) -> Picture {
        Picture(pixels::premultiplied(pixels))
    }

    /// Whether two pieces are hard to tell apart at a cell's size.
    pub fn looks_like(&self, other: &Picture) -> bool {
        likeness::are_alike([&self.0, &other.0])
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

/// A picture with an alpha channel that is opaque throughout counts as having none:
/// GIFs and 32-bit BMPs decode that way.
fn apply_colour_key(pixels: &mut RgbaImage, key: ColourKey, is_lossy: bool) {
    let [red, green, blue] = match key {
        ColourKey::None => return,
        ColourKey::Auto => {
            let [colour @ .., _] = pixels.get_pixel(0, pixels.height() - 1).0;
            colour
        }
        ColourKey::Colour(colour) => colour,
    };
    if pixels.pixels().any(|pixel| pixel[3] != u8::MAX) {
        return;
    }
    if let Some(cut_out) = is_lossy.then(|| cutout::without_colour(pixels, [red, green, blue])).flatten() {
        *pixels = cut_out;
    } else {
        pixels.pixels_mut().filter(|pixel| pixel.0[..3] == [red, green, blue]).for_each(|pixel| pixel[3] = 0);
    }
}
