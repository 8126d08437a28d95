//! A picture of the user's, reduced, in the form in which a design keeps it.

use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ttt3d_skin::pixels::encode_photo;
use ttt3d_skin::{Photo, PictureError};

/// So many pixels are enough for a clean edge on a subject that fills a third of its picture.
const PIECE_SIDE: u32 = 768;
const BACKGROUND_SIDE: u32 = 2048;

#[derive(Clone, Debug)]
pub struct OwnPicture {
    photo: Photo,
    /// The file is kept as it is, so that saving again and again costs no quality.
    file: Arc<[u8]>,
}

impl OwnPicture {
    pub fn for_piece(path: &Path) -> Result<OwnPicture, PictureError> {
        let photo = Photo::open(path, PIECE_SIDE)?;
        // The search for a plain background is slow, and is remembered. It belongs with the reading.
        photo.suggested_crop();
        Ok(OwnPicture { file: photo.to_png().into(), photo })
    }

    pub fn for_background(path: &Path) -> Result<OwnPicture, PictureError> {
        let photo = Photo::open(path, BACKGROUND_SIDE)?;
        OwnPicture::of_file(encode_photo(photo.pixels()))
    }

    fn of_file(file: Vec<u8>) -> Result<OwnPicture, PictureError> {
        Ok(OwnPicture { photo: Photo::decode(&file, BACKGROUND_SIDE)?, file: file.into() })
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
