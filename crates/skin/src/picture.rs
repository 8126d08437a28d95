//! A skin's bitmaps, ready to be drawn.

use std::fmt;
use std::sync::Arc;

use glam::DVec2;
use image::RgbaImage;
use ttt3d_files::MEGABYTE;

use super::decode::{self, Decoded, Limit, PictureError};
use super::{Pixel, Role, cutout, likeness, pixels, recolour};

/// The longest side of a piece picture, in pixels.
pub const MAX_PIECE_SIDE: u32 = 1024;
/// The longest side of a grid picture, in pixels.
pub const MAX_GRID_SIDE: u32 = 8192;

/// Which colour of a picture without alpha is left unpainted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourKey {
    /// The colour of the bottom left pixel.
    #[default]
    Auto,
    None,
    Colour([u8; 3]),
}

/// Pixels with their colours multiplied by their alpha, which is what keeps a keyed-out colour
/// from bleeding into its neighbours when the picture is scaled.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pixels: RgbaImage,
    /// Whether its file is a BMP whose alpha was zero throughout. See [`is_empty_cell_erased`].
    had_zero_alpha: bool,
}

/// The rectangle around all of a picture that is not transparent.
pub struct VisiblePart {
    pub middle: DVec2,
    pub size: DVec2,
}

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
        let Decoded { pixels, orientation, is_lossy, had_zero_alpha, .. } =
            decode::decode(bytes, Limit::Side(max_side(role)))?;
        let mut pixels = decode::upright(pixels, orientation);
        if role != Role::Grid {
            apply_colour_key(&mut pixels, key, is_lossy);
        }
        Ok(Picture { had_zero_alpha, ..Picture::from_straight(pixels) })
    }

    /// Takes pixels with straight alpha, of which there must be at least one.
    pub fn from_straight(pixels: RgbaImage) -> Picture {
        Picture { pixels: pixels::premultiplied(pixels), had_zero_alpha: false }
    }

    /// Whether two pieces are hard to tell apart at a cell's size.
    pub fn looks_like(&self, other: &Picture) -> bool {
        likeness::are_alike(&self.pixels, &other.pixels)
    }

    /// Whether a piece can be seen on a cell. `ground` is the cell's colour, if the grid has one there.
    pub fn shows_on(&self, ground: Option<[u8; 3]>) -> bool {
        likeness::shows_on(&self.pixels, ground)
    }

    /// Gives a piece that is all of one hue in another colour. A photo, or a black or white piece, cannot have one.
    pub fn recoloured(&self, colour: [u8; 3]) -> Option<Picture> {
        recolour::recoloured(&self.pixels, colour).map(|pixels| Picture { pixels, had_zero_alpha: false })
    }

    pub fn width(&self) -> u32 {
        self.pixels.width()
    }

    pub fn height(&self) -> u32 {
        self.pixels.height()
    }

    /// Gives a pixel's colour, unless the pixel is outside the picture or is not opaque.
    pub fn colour_at(&self, place: Pixel) -> Option<[u8; 3]> {
        let x = u32::try_from(place.x).ok()?;
        let y = u32::try_from(place.y).ok()?;
        let [colour @ .., alpha] = self.pixels.get_pixel_checked(x, y)?.0;
        (alpha == u8::MAX).then_some(colour)
    }

    pub fn extent(&self) -> Pixel {
        Pixel { x: self.width() as i32, y: self.height() as i32 }
    }

    pub(super) fn visible_part(&self) -> Option<VisiblePart> {
        let bounds = pixels::visible_bounds(&self.pixels)?;
        let size = bounds.size.as_dvec2();
        Some(VisiblePart { middle: bounds.corner.as_dvec2() + size / 2.0, size })
    }

    /// Scales the picture to a size and puts it in the middle of a frame. The result has straight alpha.
    pub(super) fn framed(&self, size: (u32, u32), frame: (u32, u32)) -> RgbaImage {
        let scaled = pixels::straight(pixels::scaled(&self.pixels, size));
        pixels::centred(&scaled, frame)
    }

    /// A picture of the same size that is transparent throughout.
    pub(super) fn erased(&self) -> Picture {
        Picture::from_straight(RgbaImage::new(self.width(), self.height()))
    }

    /// Scales the picture's upper left `part` to a size. The pixels stay premultiplied.
    pub fn scaled_part(&self, part: DVec2, size: (u32, u32)) -> RgbaImage {
        pixels::scaled_part(&self.pixels, part, size)
    }

    /// The colour that all four corners share, if it is opaque.
    pub fn corner_colour(&self) -> Option<[u8; 3]> {
        let right = self.width() - 1;
        let bottom = self.height() - 1;
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| self.pixels.get_pixel(x, y).0);
        let [colour @ .., alpha] = corners[0];
        (alpha == u8::MAX && corners == [corners[0]; 4]).then_some(colour)
    }

    /// The pixels come row by row, each as red, green, blue and alpha.
    pub fn premultiplied_pixels(&self) -> &[[u8; 4]] {
        self.pixels.as_raw().as_chunks().0
    }
}

/// A BMP whose alpha is zero throughout is read as opaque. But where the empty cell's is the only such picture,
/// its author has made it invisible on purpose.
pub(super) fn is_empty_cell_erased(pictures: [&Arc<Picture>; 4]) -> bool {
    let [others @ .., empty_cell] = pictures;
    empty_cell.had_zero_alpha && !others.iter().any(|picture| picture.had_zero_alpha)
}

fn max_side(role: Role) -> u32 {
    if role == Role::Grid { MAX_GRID_SIDE } else { MAX_PIECE_SIDE }
}

/// A picture with an alpha channel that is opaque throughout counts as having none:
/// GIFs and 32-bit BMPs decode that way.
fn apply_colour_key(pixels: &mut RgbaImage, key: ColourKey, is_lossy: bool) {
    let colour = match key {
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
    if is_lossy && let Some(cut_out) = cutout::without_colour(pixels, colour) {
        *pixels = cut_out;
        return;
    }
    for pixel in pixels.pixels_mut() {
        if pixel.0[..3] == colour {
            pixel[3] = 0;
        }
    }
}
