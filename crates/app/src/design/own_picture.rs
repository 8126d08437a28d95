//! A picture of the user's, reduced, in the form in which a design keeps it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{RgbaImage, imageops};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ttt3d_files as files;
use ttt3d_skin::pixels::{self, encode_photo};
use ttt3d_skin::{Crop, DesktopLoader, MAX_PHOTO_BYTES, Photo, PictureError, Pixel};

/// A drawing is kept without loss, which is affordable at this size.
const DRAWING_SIDE: u32 = 768;
/// This leaves enough pixels to frame one face in a group.
const PHOTO_SIDE: u32 = 2048;

/// Where a picture comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum PictureSource {
    File(PathBuf),
    /// A picture file's content, from the clipboard or a drop.
    Bytes(Arc<[u8]>),
}

impl PictureSource {
    pub fn path(&self) -> Option<&Path> {
        match self {
            PictureSource::File(path) => Some(path),
            PictureSource::Bytes(_) => None,
        }
    }

    pub fn read(&self) -> Result<Arc<[u8]>, PictureError> {
        match self {
            PictureSource::File(path) => {
                Ok(files::read(path, MAX_PHOTO_BYTES).map_err(PictureError::Unreadable)?.into())
            }
            PictureSource::Bytes(bytes) => Ok(bytes.clone()),
        }
    }
}

#[derive(Clone, Debug)]
pub struct OwnPicture {
    photo: Photo,
    /// The file is kept as it is, so that saving again and again costs no quality.
    file: Arc<[u8]>,
}

impl OwnPicture {
    pub fn for_piece(source: &PictureSource, desktop: DesktopLoader) -> Result<OwnPicture, PictureError> {
        Ok(OwnPicture::of_piece(&Photo::import(&source.read()?, PHOTO_SIDE, desktop)?))
    }

    pub fn of_piece(photo: &Photo) -> OwnPicture {
        let is_large = photo.extent().max_element() > DRAWING_SIDE;
        let picture = if is_large && photo.suggested_crop() == Crop::Round {
            OwnPicture::of_photo(photo.pixels())
        } else {
            OwnPicture::of_drawing(photo.pixels().clone())
        };
        // The search for a plain background is slow, and is remembered. It belongs with the reading.
        picture.photo.suggested_crop();
        picture
    }

    pub fn for_background(source: &PictureSource, desktop: DesktopLoader) -> Result<OwnPicture, PictureError> {
        Ok(OwnPicture::of_photo(Photo::import(&source.read()?, PHOTO_SIDE, desktop)?.pixels()))
    }

    /// Takes pixels with straight alpha.
    pub fn of_drawing(pixels: RgbaImage) -> OwnPicture {
        let photo = Photo::of(pixels::reduced(pixels, DRAWING_SIDE));
        OwnPicture { file: photo.to_png().into(), photo }
    }

    fn of_photo(pixels: &RgbaImage) -> OwnPicture {
        OwnPicture::of_file(encode_photo(pixels)).expect("the file has just been encoded")
    }

    fn of_file(file: Vec<u8>) -> Result<OwnPicture, PictureError> {
        Ok(OwnPicture { photo: Photo::decode(&file, PHOTO_SIDE)?, file: file.into() })
    }

    /// Gives as much of the picture's middle as it takes to cover each of these grids.
    pub(super) fn covering(&self, grids: &[Pixel]) -> OwnPicture {
        let whole = self.photo.extent();
        let part_for = |grid: &Pixel| grid.as_dvec2() / (grid.as_dvec2() / whole.as_dvec2()).max_element();
        let part = grids.iter().map(|grid| part_for(grid).ceil().as_uvec2()).reduce(|a, b| a.max(b));
        let part = part.unwrap_or(whole).min(whole);
        if part == whole {
            return self.clone();
        }
        let corner = (whole - part) / 2;
        OwnPicture::of_photo(&imageops::crop_imm(self.photo.pixels(), corner.x, corner.y, part.x, part.y).to_image())
    }

    pub fn photo(&self) -> &Photo {
        &self.photo
    }
}

impl PartialEq for OwnPicture {
    fn eq(&self, other: &OwnPicture) -> bool {
        self.photo == other.photo
    }
}

impl Serialize for OwnPicture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.file))
    }
}

impl<'de> Deserialize<'de> for OwnPicture {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<OwnPicture, D::Error> {
        let text = String::deserialize(deserializer)?;
        let file = BASE64_STANDARD.decode(text).map_err(D::Error::custom)?;
        OwnPicture::of_file(file).map_err(|_| D::Error::custom("not a picture"))
    }
}
