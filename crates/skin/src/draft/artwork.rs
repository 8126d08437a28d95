//! A picture together with the file that it came from.

use std::sync::Arc;

use image::{Rgba, RgbaImage};

use crate::{ColourKey, Picture, PictureError, Pixel, Role, SkinKey, pixels};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Provenance {
    /// The skin file names it by this path.
    Skin(String),
    Chosen,
    /// It fills in until the user chooses one.
    StandIn,
}

#[derive(Clone, Debug)]
struct Encoded {
    bytes: Arc<[u8]>,
    picture: Arc<Picture>,
}

/// Cheap to clone, so that every step of the undo stack can hold all four.
#[derive(Clone, Debug)]
pub struct Artwork {
    /// Every fitting starts from this, so that none loses detail for the next.
    original: Encoded,
    scale: f64,
    fitted: Option<Encoded>,
    /// Its file is read as opaque, and meant to be invisible.
    is_erased: bool,
    pub(super) provenance: Provenance,
}

impl PartialEq for Artwork {
    fn eq(&self, other: &Artwork) -> bool {
        Arc::ptr_eq(&self.file().bytes, &other.file().bytes)
    }
}

impl Artwork {
    pub(super) fn decode(
        bytes: Arc<[u8]>,
        role: Role,
        key: ColourKey,
        provenance: Provenance,
    ) -> Result<Artwork, PictureError> {
        let original = Encoded { picture: Arc::new(Picture::decode(&bytes, role, key)?), bytes };
        Ok(Artwork::new(original, provenance))
    }

    fn new(original: Encoded, provenance: Provenance) -> Artwork {
        Artwork { original, scale: 1.0, fitted: None, is_erased: false, provenance }
    }

    /// From pixels with straight alpha.
    pub(super) fn of(pixels: RgbaImage, provenance: Provenance) -> Artwork {
        Artwork::new(Encoded::of_piece(pixels), provenance)
    }

    pub(super) fn blank_grid(extent: Pixel) -> Artwork {
        let pixels = RgbaImage::from_pixel(extent.x as u32, extent.y as u32, Rgba([0xe9, 0xed, 0xf5, 0xff]));
        Artwork::new(Encoded::of(pixels), Provenance::StandIn)
    }

    pub(super) fn erase(&mut self) {
        (self.original.picture, self.is_erased) = (self.original.picture.erased().into(), true);
    }

    pub(super) fn with_colour_key(&self, role: Role, key: ColourKey) -> Artwork {
        if self.is_erased {
            return self.clone();
        }
        let decoded = Artwork::decode(self.original.bytes.clone(), role, key, self.provenance.clone());
        decoded.map_or_else(|_| self.clone(), |decoded| decoded.scaled(self.scale, self.picture().extent()))
    }

    /// Enlarged by a factor, in the middle of a frame.
    pub(super) fn scaled(&self, factor: f64, frame: Pixel) -> Artwork {
        let (scale, original) = (self.scale * factor, &self.original.picture);
        let size = [original.width(), original.height()].map(|side| ((f64::from(side) * scale).round() as u32).max(1));
        let is_original = size == [original.width(), original.height()] && frame == original.extent();
        let fitted =
            (!is_original).then(|| Encoded::of_piece(original.framed(size.into(), (frame.x as u32, frame.y as u32))));
        Artwork { scale, fitted, ..self.clone() }
    }

    /// By how much it must be enlarged to fill a frame.
    pub(super) fn factor_to_fill(&self, frame: Pixel) -> f64 {
        (frame.as_dvec2() / self.original.picture.extent().as_dvec2()).min_element() / self.scale
    }

    pub(super) fn factor_to_original(&self) -> f64 {
        1.0 / self.scale
    }

    pub fn bytes(&self) -> &[u8] {
        &self.file().bytes
    }

    pub fn picture(&self) -> &Arc<Picture> {
        &self.file().picture
    }

    /// As the skin file names it; `None` for a picture that was chosen or fitted since.
    pub fn path_in_skin(&self) -> Option<&str> {
        match &self.provenance {
            Provenance::Skin(path) if self.fitted.is_none() => Some(path),
            _ => None,
        }
    }

    /// Such as `player1.png`.
    pub fn plain_name(&self, role: Role) -> String {
        let extension = image::guess_format(self.bytes()).map_or("png", |format| format.extensions_str()[0]);
        format!("{}.{extension}", SkinKey::Picture(role).name())
    }

    fn file(&self) -> &Encoded {
        self.fitted.as_ref().unwrap_or(&self.original)
    }
}

impl Encoded {
    fn of(pixels: RgbaImage) -> Encoded {
        Encoded { bytes: pixels::png(&pixels).into(), picture: Arc::new(Picture::from_straight(pixels)) }
    }

    fn of_piece(mut pixels: RgbaImage) -> Encoded {
        // A piece that is opaque throughout would lose the colour of its corner when it is read.
        pixels[(0, 0)][3] = pixels[(0, 0)][3].min(u8::MAX - 1);
        Encoded::of(pixels)
    }
}
