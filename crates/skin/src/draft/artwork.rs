//! A picture together with the file that it came from.

use std::sync::Arc;

use image::{Rgba, RgbaImage};

use crate::{ColourKey, Picture, PictureError, Pixel, Role, SkinKey, pixels};

const BLANK_GRID_COLOUR: Rgba<u8> = Rgba([0xe9, 0xed, 0xf5, 0xff]);

/// Where a picture comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Provenance {
    /// The skin file names the picture by this path.
    Skin(String),
    Chosen,
    /// The picture fills in until the user chooses one.
    StandIn,
}

#[derive(Clone, Debug)]
struct Encoded {
    bytes: Arc<[u8]>,
    picture: Arc<Picture>,
}

/// An artwork is cheap to clone, so that every step of the undo stack can hold all four.
#[derive(Clone, Debug)]
pub struct Artwork {
    /// Every fitting starts from this, so that none loses detail for the next.
    original: Encoded,
    scale: f64,
    fitted: Option<Encoded>,
    /// Whether its file is read as opaque, but is meant to be invisible.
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

    /// Takes pixels with straight alpha.
    pub(super) fn of(pixels: RgbaImage, provenance: Provenance) -> Artwork {
        Artwork::new(Encoded::of_piece(pixels), provenance)
    }

    pub(super) fn blank_grid(extent: Pixel) -> Artwork {
        let pixels = RgbaImage::from_pixel(extent.x as u32, extent.y as u32, BLANK_GRID_COLOUR);
        Artwork::new(Encoded::of(pixels), Provenance::StandIn)
    }

    pub(super) fn erase(&mut self) {
        self.original.picture = self.original.picture.erased().into();
        self.is_erased = true;
    }

    pub(super) fn with_colour_key(&self, role: Role, key: ColourKey) -> Artwork {
        if self.is_erased {
            return self.clone();
        }
        match Artwork::decode(self.original.bytes.clone(), role, key, self.provenance.clone()) {
            Ok(decoded) => decoded.scaled(self.scale, self.picture().extent()),
            Err(_) => self.clone(),
        }
    }

    /// Enlarges the picture by a factor, and puts it in the middle of a frame.
    pub(super) fn scaled(&self, factor: f64, frame: Pixel) -> Artwork {
        let original = &self.original.picture;
        let scale = self.scale * factor;
        let scaled_side = |side: u32| ((f64::from(side) * scale).round() as u32).max(1);
        let width = scaled_side(original.width());
        let height = scaled_side(original.height());
        if width == original.width() && height == original.height() && frame == original.extent() {
            return Artwork { scale, fitted: None, ..self.clone() };
        }
        let pixels = original.framed((width, height), frame.as_uvec2().into());
        Artwork { scale, fitted: Some(Encoded::of_piece(pixels)), ..self.clone() }
    }

    /// By how much the picture must be enlarged to fill a frame.
    pub(super) fn factor_to_fill(&self, frame: Pixel) -> f64 {
        let scales = frame.as_dvec2() / self.original.picture.extent().as_dvec2();
        scales.min_element() / self.scale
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

    /// The path that the skin file names the picture by, unless the picture was chosen or fitted since.
    pub fn path_in_skin(&self) -> Option<&str> {
        match &self.provenance {
            Provenance::Skin(path) if self.fitted.is_none() => Some(path),
            _ => None,
        }
    }

    /// Makes a file name such as `player1.png`.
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
        let corner = pixels.get_pixel_mut(0, 0);
        corner[3] = corner[3].min(u8::MAX - 1);
        Encoded::of(pixels)
    }
}
