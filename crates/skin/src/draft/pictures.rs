//! Choosing a draft's pictures, and keeping the pieces on their cells whatever their sizes.

use std::path::Path;

use glam::DVec2;
use image::RgbaImage;
use ttt3d_files as files;

use super::artwork::Provenance;
use super::placement::{self, rounded};
use super::{Artwork, Draft};
use crate::picture::MAX_PIECE_SIDE;
use crate::{ColourKey, DesktopLoader, MAX_PHOTO_BYTES, Photo, Picture, PictureError, Pixel, Role, decode, pixels};

/// A picture that a skin cannot hold as it is gets reduced to this many pixels a side.
const PHOTO_SIDE: u32 = 2048;
/// A stand-in takes this share of the distance between cells.
const STAND_IN_SHARE: f64 = 0.9;

impl Draft {
    pub fn set_colour_key(&mut self, key: ColourKey) {
        self.colour_key = key;
        for role in Role::PIECES {
            self.artwork[role as usize] = self.artwork(role).with_colour_key(role, key);
        }
    }

    /// The cells follow a grid of another size. A piece of another size is fitted to the cells.
    ///
    /// A picture that was not drawn as a piece is given back instead, to be framed for [`Draft::set_framed_piece`].
    pub fn choose_picture(
        &mut self,
        role: Role,
        bytes: &[u8],
        desktop: DesktopLoader,
    ) -> Result<Option<Photo>, PictureError> {
        let as_it_is = self.decode_for_skin(role, bytes);
        if role == Role::Grid {
            let grid = match as_it_is {
                Some(grid) => grid,
                None => {
                    let file = pixels::encode_photo(Photo::import(bytes, PHOTO_SIDE, desktop)?.pixels());
                    Artwork::decode(file.into(), role, self.colour_key, Provenance::Chosen)?
                }
            };
            self.set_grid(grid);
            return Ok(None);
        }
        // Anything much larger than a cell was not drawn as a piece.
        let largest_side = 2.0 * self.description.spacing().max(self.piece_size().into());
        let Some(piece) = as_it_is.filter(|piece| f64::from(piece.picture().extent().max_element()) <= largest_side)
        else {
            return Photo::import(bytes, PHOTO_SIDE, desktop).map(Some);
        };
        if role != Role::None && self.has_only_stand_ins() {
            self.fit_stand_ins(piece.picture().extent());
        }
        self.set_piece(role, &piece);
        Ok(None)
    }

    /// Takes pixels with straight alpha.
    pub fn set_framed_piece(&mut self, role: Role, pixels: RgbaImage) {
        self.set_piece(role, &Artwork::of(pixels, Provenance::Chosen));
    }

    /// Gives `None` for a file that a skin cannot hold as it is, or would show in the wrong colours.
    fn decode_for_skin(&self, role: Role, bytes: &[u8]) -> Option<Artwork> {
        if bytes.len() as u64 > Picture::max_bytes(role) || decode::has_profile(bytes) {
            return None;
        }
        Artwork::decode(bytes.into(), role, self.colour_key, Provenance::Chosen).ok()
    }

    /// Uses a file without asking anybody, so a photo gets its first frame.
    pub(crate) fn choose_file(&mut self, role: Role, path: &Path) -> Result<(), PictureError> {
        const SIDE: u32 = 512;
        let bytes = files::read(path, MAX_PHOTO_BYTES).map_err(PictureError::Unreadable)?;
        if let Some(photo) = self.choose_picture(role, &bytes, |_, _| Err(PictureError::UnknownFormat))? {
            let crop = photo.suggested_crop();
            self.set_framed_piece(role, photo.fitted(crop, photo.first_frame(crop), (SIDE, SIDE)));
        }
        Ok(())
    }

    /// The longest side of the three pictures that go on cells.
    pub fn piece_size(&self) -> i32 {
        self.common_frame().max_element() as i32
    }

    /// Scales the pieces and their circles about the cells' middles.
    pub fn set_piece_size(&mut self, side: i32) {
        let side = side.clamp(1, MAX_PIECE_SIDE as i32);
        if side != self.piece_size() {
            self.scale_pieces(f64::from(side) / f64::from(self.piece_size()));
        }
    }

    /// Gives the pieces' pictures one size by adding margins, with their middles on the cells'.
    pub fn centre_pieces(&mut self) {
        self.scale_pieces(1.0);
    }

    pub(super) fn set_piece(&mut self, role: Role, piece: &Artwork) {
        let frame = self.frame_for_new_piece();
        let mut factor = piece.factor_to_fill(frame);
        // An empty cell's mark may be meant to be small.
        if role == Role::None {
            factor = factor.min(1.0);
        }
        self.artwork[role as usize] = piece.scaled(factor, frame);
    }

    /// Where the pieces differ in size, a new one gets the frame that has `center` in its middle.
    fn frame_for_new_piece(&self) -> Pixel {
        let around_center = 2 * self.description.center;
        let is_usable = |side: i32| (2..=MAX_PIECE_SIDE as i32).contains(&side);
        if !self.pieces_have_one_size() && is_usable(around_center.x) && is_usable(around_center.y) {
            around_center
        } else {
            self.extent(Role::Player1)
        }
    }

    fn pieces_have_one_size(&self) -> bool {
        Role::PIECES.iter().all(|&role| self.extent(role) == self.extent(Role::Player1))
    }

    /// Nobody has chosen the stand-ins' size, so it follows the room between the cells.
    pub(super) fn fit_stand_ins_to_cells(&mut self) {
        if self.has_only_stand_ins() {
            let side = ((self.description.spacing() * STAND_IN_SHARE) as i32).clamp(2, MAX_PIECE_SIDE as i32);
            self.fit_stand_ins(Pixel::splat(side));
        }
    }

    fn set_grid(&mut self, grid: Artwork) {
        let old_extent = self.extent(Role::Grid);
        let stretch = grid.picture().extent().as_dvec2() / old_extent.as_dvec2();
        self.artwork[Role::Grid as usize] = grid;
        if stretch == DVec2::ONE {
            return;
        }
        let size = self.description.size;
        let centres = self.centres();
        if centres == placement::arranged(size, old_extent) {
            self.arrange(size);
        } else {
            self.set_centres(centres.into_iter().map(|centre| rounded(DVec2::from(centre) * stretch)));
        }
        // Pieces that the user has just chosen were drawn for the new grid.
        let came_with_skin = |&role: &Role| matches!(self.artwork(role).provenance, Provenance::Skin(_));
        if Role::PIECES.iter().all(came_with_skin) {
            let side = f64::from(self.piece_size()) * stretch.min_element();
            self.set_piece_size(side.round() as i32);
        }
        self.fit_stand_ins_to_cells();
    }

    fn has_only_stand_ins(&self) -> bool {
        [Role::Player1, Role::Player2].iter().all(|&role| self.artwork(role).provenance == Provenance::StandIn)
    }

    fn fit_stand_ins(&mut self, frame: Pixel) {
        for role in Role::PIECES {
            let piece = self.artwork(role);
            let mut factor = piece.factor_to_fill(frame);
            // Only a stand-in is enlarged beyond its own pixels.
            if piece.provenance != Provenance::StandIn {
                factor = factor.min(piece.factor_to_original());
            }
            self.artwork[role as usize] = piece.scaled(factor, frame);
        }
        self.resize_circles(frame.min_element() / 2);
        self.move_pieces_to(frame / 2);
    }

    fn scale_pieces(&mut self, factor: f64) {
        let frame = rounded((self.common_frame() * factor).max(DVec2::ONE));
        let middle = frame / 2;
        // Where `center` is off the middle on purpose, as at a tall piece's foot, it stays so.
        let offset = DVec2::from(self.description.center) - self.common_frame() / 2.0;
        let is_deliberate = self.pieces_have_one_size() && offset.abs().max_element() > 1.0;
        for role in Role::PIECES {
            self.artwork[role as usize] = self.artwork(role).scaled(factor, frame);
        }
        self.resize_circles((f64::from(self.description.radius) * factor).round() as i32);
        self.move_pieces_to(if is_deliberate { middle + rounded(offset * factor) } else { middle });
    }

    /// Sets `center`, and moves the nodes so that the circles stay where they are.
    fn move_pieces_to(&mut self, center: Pixel) {
        let centres = self.centres();
        self.set_center(center);
        self.set_centres(centres);
    }

    /// The smallest frame that holds each of the three pieces.
    fn common_frame(&self) -> DVec2 {
        Role::PIECES.map(|role| DVec2::from(self.extent(role))).into_iter().fold(DVec2::ONE, DVec2::max)
    }
}
