//! A picture together with the file that it came from.

use std::io::Cursor;
use std::sync::Arc;

use image::{ImageFormat, Rgb, RgbImage};

use crate::skin::{ColourKey, Key, Picture, PictureError, Role};

/// Cheap to clone, so that every step of the undo stack can hold all four.
#[derive(Clone, Debug)]
pub struct Artwork {
    bytes: Arc<[u8]>,
    picture: Arc<Picture>,
    /// As the skin file names it; `None` for a picture that was chosen since.
    path_in_skin: Option<String>,
}

impl PartialEq for Artwork {
    fn eq(&self, other: &Artwork) -> bool {
        Arc::ptr_eq(&self.bytes, &other.bytes)
    }
}

impl Artwork {
    pub(super) fn decode(
        bytes: Arc<[u8]>,
        role: Role,
        key: ColourKey,
        path_in_skin: Option<String>,
    ) -> Result<Artwork, PictureError> {
        Ok(Artwork { picture: Arc::new(Picture::decode(&bytes, role, key)?), bytes, path_in_skin })
    }

    pub(super) fn blank_grid(width: u32, height: u32) -> Artwork {
        let mut png = Cursor::new(Vec::new());
        let encoded = RgbImage::from_pixel(width, height, Rgb([0xe9, 0xed, 0xf5])).write_to(&mut png, ImageFormat::Png);
        encoded.expect("memory takes any picture");
        Artwork::decode(png.into_inner().into(), Role::Grid, ColourKey::None, None)
            .expect("the picture was just encoded")
    }

    pub(super) fn with_colour_key(&self, role: Role, key: ColourKey) -> Artwork {
        Artwork::decode(self.bytes.clone(), role, key, self.path_in_skin.clone()).unwrap_or_else(|_| self.clone())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn picture(&self) -> &Arc<Picture> {
        &self.picture
    }

    pub fn path_in_skin(&self) -> Option<&str> {
        self.path_in_skin.as_deref()
    }

    /// Such as `player1.png`.
    pub fn plain_name(&self, role: Role) -> String {
        let extension = image::guess_format(&self.bytes).map_or("png", |format| format.extensions_str()[0]);
        format!("{}.{extension}", Key::Picture(role).name())
    }
}
