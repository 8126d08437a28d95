//! Makes a piece or a background of any everyday picture.

mod frame;
mod profile;

use std::fmt;
use std::sync::{Arc, OnceLock};

pub use frame::Frame;
use glam::{UVec2, vec2};
use image::{RgbaImage, imageops};
use serde::{Deserialize, Serialize};
use ttt3d_files::MEGABYTE;

use super::cutout::{self, Background};
use super::decode::{self, Decoded, Limit, PictureError};
use super::pixels;

/// A larger picture is left to the desktop, which can reduce it while decoding.
const LIMIT: Limit = Limit::Megapixels(65);
/// Room for the largest picture without compression.
pub const MAX_PHOTO_BYTES: u64 = 256 * MEGABYTE;
/// So many pixels are enough for a clean edge on a subject that fills a third of its picture.
const CUT_OUT_SIDE: u32 = 768;

/// Reads a picture with the desktop's loaders, upright and with no side over `max_side`. They take GTK, so the
/// function is handed to this crate from outside.
pub type DesktopLoader = fn(bytes: &[u8], max_side: u32) -> Result<DesktopPicture, PictureError>;

pub struct DesktopPicture {
    /// The pixels have straight alpha.
    pub pixels: RgbaImage,
    pub icc_profile: Option<Vec<u8>>,
}

/// Which part of a picture makes the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Crop {
    Whole,
    /// The circle in the frame.
    Round,
    /// All but a plain background.
    CutOut,
}

/// An upright picture of a handy size. It is cheap to clone.
#[derive(Clone)]
pub struct Photo {
    pixels: Arc<RgbaImage>,
    /// The picture without its background is kept because a preview fits the same photo again and again.
    /// It is `None` if there is nothing to cut out.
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
    /// Reads any picture. The five formats of skins need no loader of the desktop's.
    pub fn import(bytes: &[u8], max_side: u32, desktop: DesktopLoader) -> Result<Photo, PictureError> {
        match Photo::decode(bytes, max_side) {
            Err(PictureError::UnknownFormat | PictureError::TooManyPixels { .. }) => {
                let DesktopPicture { pixels, icc_profile } = desktop(bytes, max_side)?;
                Ok(Photo::with_profile(pixels, icc_profile))
            }
            decoded => decoded,
        }
    }

    /// A picture with a side longer than `max_side` is reduced to that.
    pub fn decode(bytes: &[u8], max_side: u32) -> Result<Photo, PictureError> {
        let Decoded { pixels, orientation, icc_profile, .. } = decode::decode(bytes, LIMIT)?;
        let upright = decode::upright(pixels::reduced(pixels, max_side), orientation);
        Ok(Photo::with_profile(upright, icc_profile))
    }

    fn with_profile(pixels: RgbaImage, icc_profile: Option<Vec<u8>>) -> Photo {
        let converted = icc_profile.and_then(|icc_profile| profile::in_srgb(&pixels, &icc_profile));
        Photo::of(converted.unwrap_or(pixels))
    }

    /// Takes pixels with straight alpha, of which there must be at least one.
    pub fn of(pixels: RgbaImage) -> Photo {
        Photo { pixels: Arc::new(pixels), cut_out: Arc::default() }
    }

    pub fn extent(&self) -> UVec2 {
        self.pixels.dimensions().into()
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
        } else if Background::of(&self.for_cutting_out()).is_plain() && self.cut_out().is_some() {
            Crop::CutOut
        } else {
            Crop::Round
        }
    }

    /// Only a round piece needs a frame to begin with.
    pub fn first_frame(&self, crop: Crop) -> Option<Frame> {
        (crop == Crop::Round).then(|| Frame::guess(self.extent()))
    }

    /// Gives all of the picture that a piece shows, and nothing else. It is `None` if all of that is transparent.
    ///
    /// Without a frame, a round piece is the largest circle in the middle, and any other takes the whole picture.
    pub fn shown_part(&self, crop: Crop, frame: Option<Frame>) -> Option<RgbaImage> {
        let mut part = self.framed(crop, frame)?;
        if crop == Crop::Round {
            // The margin keeps the circle's edge from fading when the piece is made from this again.
            round_off(&mut part, 1.0);
        }
        for pixel in part.pixels_mut().filter(|pixel| pixel[3] == 0) {
            pixel.0 = [0; 4];
        }
        Some(part)
    }

    fn framed(&self, crop: Crop, frame: Option<Frame>) -> Option<RgbaImage> {
        let cut_out = if crop == Crop::CutOut { self.cut_out() } else { None };
        let whole = cut_out.unwrap_or(&self.pixels);
        match (crop, frame) {
            (Crop::Round, Some(frame)) => Some(frame.cut_from(whole)),
            (Crop::Round, None) => pixels::trimmed(whole).as_ref().map(middle_square),
            (_, Some(frame)) => pixels::trimmed(&frame.cut_from(whole)),
            (_, None) => pixels::trimmed(whole),
        }
    }

    /// Crops the photo, makes it as large as fits, and puts it in the middle of a picture of exactly this size.
    /// The result has straight alpha.
    pub fn fitted(&self, crop: Crop, frame: Option<Frame>, (width, height): (u32, u32)) -> RgbaImage {
        if width == 0 || height == 0 {
            return RgbaImage::new(width, height);
        }
        let Some(part) = self.framed(crop, frame) else { return RgbaImage::new(width, height) };
        let size = pixels::size_within(part.dimensions(), (width, height));
        let mut piece = pixels::scaled_straight(part, size);
        if crop == Crop::Round {
            round_off(&mut piece, 0.0);
        } else if crop == Crop::CutOut {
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
            let subject = cutout::subject(&self.for_cutting_out());
            pixels::visible_bounds(&subject).is_some().then_some(subject)
        });
        cut_out.as_ref()
    }

    fn for_cutting_out(&self) -> RgbaImage {
        pixels::reduced(RgbaImage::clone(&self.pixels), CUT_OUT_SIDE)
    }
}

fn middle_square(picture: &RgbaImage) -> RgbaImage {
    let side = picture.width().min(picture.height());
    let left = (picture.width() - side) / 2;
    let top = (picture.height() - side) / 2;
    imageops::crop_imm(picture, left, top, side, side).to_image()
}

/// Clears all that is more than `margin` pixels outside the largest circle.
fn round_off(square: &mut RgbaImage, margin: f32) {
    let radius = square.width() as f32 / 2.0;
    for (x, y, pixel) in square.enumerate_pixels_mut() {
        let from_middle = vec2(x as f32, y as f32) + 0.5 - radius;
        let depth_inside = radius + margin - from_middle.length();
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
