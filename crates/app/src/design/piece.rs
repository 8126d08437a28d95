//! The choices that make a player's piece.

use std::ops::RangeInclusive;

use image::RgbaImage;
use serde::{Deserialize, Serialize};
use ttt3d_skin::shape::Shape;
use ttt3d_skin::{Crop, Frame, Picture};

use super::colour::Rgb;
use super::own_picture::OwnPicture;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub shape: Shape,
    /// The colour of the shape or the letter, or of the rim round a round picture.
    pub colour: Rgb,
    /// A picture takes the shape's place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<OwnPicture>,
    /// A picture that a shape has replaced is kept while the designer is open.
    #[serde(skip)]
    pub unused_picture: Option<OwnPicture>,
    pub crop: Crop,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub frame: Option<Frame>,
    /// The picture is a letter, which is painted in the piece's colour.
    #[serde(default, rename = "letter", skip_serializing_if = "std::ops::Not::not")]
    pub is_letter: bool,
    /// The size is in per cent of what fits a cell.
    pub size: u8,
}

impl Piece {
    pub const SIZES: RangeInclusive<u8> = 50..=125;
    pub const COLOURS: [Rgb; 8] = [
        Rgb(0xf0452f),
        Rgb(0xff9a1f),
        Rgb(0xffd52e),
        Rgb(0x22a954),
        Rgb(0x1f6fe8),
        Rgb(0x9a4de0),
        Rgb(0x24262b),
        Rgb(0xfaf8f2),
    ];

    pub fn new(shape: Shape, colour: Rgb) -> Piece {
        Piece {
            shape,
            colour,
            picture: None,
            unused_picture: None,
            crop: Crop::Round,
            frame: None,
            is_letter: false,
            size: 100,
        }
    }

    pub fn set_shape(&mut self, shape: Shape) {
        self.shape = shape;
        self.unused_picture = self.picture.take().or(self.unused_picture.take());
    }

    pub fn set_picture(&mut self, picture: OwnPicture) {
        let crop = picture.photo().suggested_crop();
        self.crop = crop;
        self.frame = picture.photo().first_frame(crop);
        self.is_letter = false;
        self.picture = Some(picture);
        self.unused_picture = None;
    }

    /// Takes a character that has been drawn in black. An emoji has come out in its own colours, and keeps them.
    pub fn set_character(&mut self, picture: OwnPicture) {
        let is_black = picture.photo().pixels().pixels().all(|pixel| pixel.0[..3] == [0; 3]);
        self.set_picture(picture);
        self.set_crop(Crop::Whole);
        self.is_letter = is_black;
    }

    pub fn use_picture_again(&mut self) {
        self.picture = self.picture.take().or(self.unused_picture.take());
    }

    pub fn kept_picture(&self) -> Option<&OwnPicture> {
        self.picture.as_ref().or(self.unused_picture.as_ref())
    }

    /// A frame that was set by hand stays.
    pub fn set_crop(&mut self, crop: Crop) {
        let first_frame = |crop| self.picture.as_ref().and_then(|picture| picture.photo().first_frame(crop));
        if self.frame == first_frame(self.crop) {
            self.frame = first_frame(crop);
        }
        self.crop = crop;
    }

    pub fn shows_colour(&self) -> bool {
        self.picture.is_none() || self.is_letter || self.crop == Crop::Round
    }

    /// Gives the piece's picture in a square of this side, without a rim. The pixels have straight alpha.
    pub fn fitted_picture(&self, side: u32) -> Option<RgbaImage> {
        let mut fitted = self.picture.as_ref()?.photo().fitted(self.crop, self.frame, (side, side));
        if self.is_letter {
            // In a circle, the colour is that of the disc behind the letter.
            let ink = if self.crop == Crop::Round { self.colour.contrast() } else { self.colour };
            for pixel in fitted.pixels_mut() {
                pixel.0[..3].copy_from_slice(&ink.bytes());
            }
        }
        Some(fitted)
    }

    /// Whether the picture is the other piece's, whatever their rims.
    pub(super) fn has_picture_of(&self, other: &Piece) -> bool {
        const SIDE: u32 = 64;
        match [self, other].map(|piece| piece.fitted_picture(SIDE).map(Picture::from_straight)) {
            [Some(own), Some(others)] => own.looks_like(&others),
            _ => false,
        }
    }

    /// Replaces the picture with the part of it that the piece shows.
    pub(super) fn trim_picture(&mut self) {
        let Some(picture) = &self.picture else { return };
        let part = picture.photo().shown_part(self.crop, self.frame).unwrap_or_else(|| RgbaImage::new(1, 1));
        let whole_square = Frame::largest(part.dimensions().into());
        self.frame = (self.crop == Crop::Round).then_some(whole_square);
        self.picture = Some(OwnPicture::of_drawing(part));
    }
}
