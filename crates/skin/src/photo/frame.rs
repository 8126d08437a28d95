//! The square of a picture that makes a piece.

use glam::{DVec2, UVec2, dvec2};
use image::{RgbaImage, imageops};
use serde::{Deserialize, Serialize};

/// A frame is at least this share of the picture's shorter side.
const SMALLEST_SHARE: f64 = 0.05;
/// The first frame on a tall picture is at least this share of its width.
const NARROWEST_GUESS: f64 = 0.6;
/// People leave about this share of a tall picture free above a head.
const HEADROOM: f64 = 0.04;

/// All three are in per cent: `y` of the picture's height, and the others of its width.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub x: f64,
    pub y: f64,
    pub width: f64,
}

impl Frame {
    /// The largest square in the middle of a picture of this extent.
    pub fn largest(picture: UVec2) -> Frame {
        Frame::around(picture.as_dvec2() / 2.0, f64::INFINITY, picture)
    }

    /// A tall picture is mostly of a person. The taller it is, the more of them it shows, and the smaller their head.
    pub fn guess(picture: UVec2) -> Frame {
        let extent = picture.as_dvec2();
        if extent.x >= extent.y {
            return Frame::largest(picture);
        }
        let side = extent.x * (extent.x / extent.y).max(NARROWEST_GUESS);
        let top = (extent.y * HEADROOM).min((extent.y - side) / 2.0);
        Frame::around(dvec2(extent.x / 2.0, top + side / 2.0), side, picture)
    }

    /// Makes the frame nearest to a square in pixels that lies wholly on the picture.
    pub fn around(middle: DVec2, side: f64, picture: UVec2) -> Frame {
        let extent = picture.as_dvec2();
        let shorter = extent.min_element();
        let side = side.clamp((shorter * SMALLEST_SHARE).max(1.0), shorter);
        let middle = middle.max(DVec2::splat(side / 2.0)).min(extent - side / 2.0);
        let per_cent = 100.0 * middle / extent;
        Frame { x: per_cent.x, y: per_cent.y, width: 100.0 * side / extent.x }
    }

    /// Gives the frame's middle, in the picture's pixels.
    pub fn middle(self, picture: UVec2) -> DVec2 {
        dvec2(self.x, self.y) * picture.as_dvec2() / 100.0
    }

    pub fn side(self, picture: UVec2) -> f64 {
        self.width * f64::from(picture.x) / 100.0
    }

    /// A frame from a file or a command line may reach off its picture.
    pub fn kept_on(self, picture: UVec2) -> Frame {
        Frame::around(self.middle(picture), self.side(picture), picture)
    }

    pub(super) fn cut_from(self, pixels: &RgbaImage) -> RgbaImage {
        let picture = UVec2::from(pixels.dimensions());
        let frame = self.kept_on(picture);
        let side = frame.side(picture).round() as u32;
        let corner = (frame.middle(picture) - f64::from(side) / 2.0).round().as_uvec2().min(picture - side);
        imageops::crop_imm(pixels, corner.x, corner.y, side, side).to_image()
    }
}
