//! Makes a piece or a background of any everyday picture.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use glam::vec2;
use image::{RgbaImage, imageops};
use serde::{Deserialize, Serialize};
use ttt3d_files::{self as files, MEGABYTE};

use super::cutout::{self, Background};
use super::decode::{self, Decoded, Limit, PictureError};
use super::pixels;

const LIMIT: Limit = Limit::Megapixels(65);
/// Room for the largest picture without compression.
pub(super) const MAX_BYTES: u64 = 256 * MEGABYTE;

/// Which part of a picture makes the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Crop {
    Whole,
    /// The largest circle in the middle.
    Round,
    /// All but a plain background.
    CutOut,
}

/// An upright picture of a handy size. It is cheap to clone.
#[derive(Clone)]
pub struct Photo {
    pixels: Arc<RgbaImage>,
    /// The subject is kept because a preview fits the same photo again and again. It is `None` if there is nothing
    /// to cut out.
    cut_out: Arc<OnceLock<Option<RgbaImage>>>,
}

impl PartialEq for Photo {
    fn eq(&self, other: &Photo) -> bool {
        Arc::ptr_eq(&self.pixels, &other.pixels) || self.pixels == other.pixels
    }
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Photo({}×{})", self.pixels.width(), self.pixels.height())
    }
}

impl Photo {
    pub fn open(path: &Path, max_side: u32) -> Result<Photo, PictureError> {
        let bytes = files::read(path, MAX_BYTES).map_err(PictureError::Unreadable)?;
        Photo::decode(&bytes, max_side)
    }

    /// A picture with a side longer than `max_side` is reduced to that.
    pub fn decode(bytes: &[u8], max_side: u32) -> Result<Photo, PictureError> {
        let Decoded { mut pixels, orientation, .. } = decode::decode(bytes, LIMIT)?;
        if pixels.width().max(pixels.height()) > max_side {
            let size = pixels::size_within(pixels.dimensions(), (max_side, max_side));
            pixels = pixels::scaled_straight(pixels, size);
        }
        Ok(Photo { pixels: Arc::new(decode::upright(pixels, orientation)), cut_out: Arc::default() })
    }

    /// The pixels have straight alpha.
    pub fn pixels(&self) -> &RgbaImage {
        &self.pixels
    }

    pub fn to_png(&self) -> Vec<u8> {
        pixels::png(&self.pixels)
    }

    pub fn suggested_crop(&self) -> Crop {
        if self.has_transparency() {
            Crop::Whole
        } else if Background::of(&self.pixels).is_plain() && self.cut_out().is_some() {
            Crop::CutOut
        } else {
            Crop::Round
        }
    }

    /// Crops the photo, makes it as large as fits, and puts it in the middle of a picture of exactly this size.
    /// The result has straight alpha.
    pub fn fitted(&self, crop: Crop, width: u32, height: u32) -> RgbaImage {
        if width == 0 || height == 0 {
            return RgbaImage::new(width, height);
        }
        let cut_out = if crop == Crop::CutOut { self.cut_out() } else { None };
        let Some(mut part) = cut_out.cloned().or_else(|| pixels::trimmed(&self.pixels)) else {
            return RgbaImage::new(width, height);
        };
        if crop == Crop::Round {
            part = middle_square(&part);
        }
        let size = pixels::size_within(part.dimensions(), (width, height));
        let mut piece = pixels::scaled_straight(part, size);
        if crop == Crop::Round {
            round_off(&mut piece);
        } else if cut_out.is_some() {
            strengthen(&mut piece);
        }
        pixels::centred(&piece, (width, height))
    }

    /// Whether more is transparent than a stray pixel or a screenshot's rounded corners.
    fn has_transparency(&self) -> bool {
        let clear = self.pixels.pixels().filter(|pixel| pixel[3] < 128).count();
        clear * 100 > self.pixels.pixels().len()
    }

    fn cut_out(&self) -> Option<&RgbaImage> {
        let cut_out = self.cut_out.get_or_init(|| {
            if self.has_transparency() {
                return None;
            }
            pixels::trimmed(&cutout::subject(&self.pixels))
        });
        cut_out.as_ref()
    }
}

fn middle_square(picture: &RgbaImage) -> RgbaImage {
    let side = picture.width().min(picture.height());
    let left = (picture.width() - side) / 2;
    let top = (picture.height() - side) / 2;
    imageops::crop_imm(picture, left, top, side, side).to_image()
}

fn round_off(square: &mut RgbaImage) {
    let radius = square.width() as f32 / 2.0;
    for (x, y, pixel) in square.enumerate_pixels_mut() {
        let from_middle = vec2(x as f32, y as f32) + 0.5 - radius;
        let depth_inside = radius - from_middle.length();
        let coverage = (depth_inside + 0.5).clamp(0.0, 1.0);
        pixel[3] = (f32::from(pixel[3]) * coverage).round() as u8;
    }
}

/// Makes a faint piece more opaque. A pen's line is thinner than a pixel at a cell's size, and would fade away.
fn strengthen(piece: &mut RgbaImage) {
    const MOST_GAIN: f32 = 4.0;
    let mut alphas: Vec<u8> = piece.pixels().map(|pixel| pixel[3]).filter(|&alpha| alpha > 0).collect();
    alphas.sort_unstable();
    let Some(&upper_quartile) = alphas.get(alphas.len() * 3 / 4) else { return };
    let gain = (255.0 / f32::from(upper_quartile)).min(MOST_GAIN);
    for pixel in piece.pixels_mut() {
        pixel[3] = (f32::from(pixel[3]) * gain).round() as u8;
    }
}

#[cfg(test)]
mod tests;
