//! Choosing a draft's pictures, and keeping the pieces on their cells whatever their sizes.

use std::path::Path;

use glam::DVec2;
use ttt3d_files as files;

use super::artwork::Provenance;
use super::placement::{self, rounded};
use super::{Artwork, Draft};
use crate::picture::MAX_PIECE_SIDE;
use crate::{ColourKey, Photo, Picture, PictureError, Pixel, Role, photo};

/// In pixels: what a picture is reduced to when it is too large for its role.
const GRID_PHOTO_SIDE: u32 = 2048;
const PIECE_PHOTO_SIDE: u32 = 512;

impl Draft {
    pub fn set_colour_key(&mut self, key: ColourKey) {
        self.colour_key = key;
        for role in Role::PIECES {
            self.artwork[role as usize] = self.artwork(role).with_colour_key(role, key);
        }
    }

    /// The cells follow a grid of another size. A piece of another size is fitted to the cells.
    pub fn choose_picture(&mut self, role: Role, path: &Path) -> Result<(), PictureError> {
        let bytes = files::read(path, photo::MAX_BYTES).map_err(PictureError::Unreadable)?;
        let as_it_is = match Artwork::decode(bytes.as_slice().into(), role, self.colour_key, Provenance::Chosen) {
            Ok(artwork) => Some(artwork).filter(|artwork| artwork.bytes().len() as u64 <= Picture::max_bytes(role)),
            Err(PictureError::TooLarge { .. }) => None,
            Err(error) => return Err(error),
        };
        if role == Role::Grid {
            let reduced = || {
                let png = Photo::decode(&bytes, GRID_PHOTO_SIDE)?.to_png();
                Artwork::decode(png.into(), role, self.colour_key, Provenance::Chosen)
            };
            let grid = as_it_is.map_or_else(reduced, Ok)?;
            self.set_grid(grid);
            return Ok(());
        }
        // Anything much larger than a cell was not drawn as a piece, and needs cropping too.
        let largest = 2.0 * self.description.spacing().max(self.piece_size().into());
        let drawn = as_it_is.filter(|it| DVec2::from(it.picture().extent()).max_element() <= largest);
        if let Some(piece) = &drawn
            && role != Role::None
            && self.has_only_stand_ins()
        {
            self.fit_stand_ins(piece.picture().extent());
        }
        let piece = match drawn {
            Some(piece) => piece,
            None => {
                let photo = Photo::decode(&bytes, MAX_PIECE_SIDE)?;
                Artwork::of(
                    photo.fitted(photo.suggested_crop(), PIECE_PHOTO_SIDE, PIECE_PHOTO_SIDE),
                    Provenance::Chosen,
                )
            }
        };
        self.set_piece(role, &piece);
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
        let [one, two, none] = Role::PIECES.map(|role| self.extent(role));
        let around_center = 2 * self.description.center;
        let is_usable = |side: i32| (2..=MAX_PIECE_SIDE as i32).contains(&side);
        let has_one_size = one == two && one == none;
        let frame =
            if !has_one_size && is_usable(around_center.x) && is_usable(around_center.y) { around_center } else { one };
        let factor = piece.factor_to_fill(frame);
        // An empty cell's mark may be meant to be small.
        self.artwork[role as usize] = piece.scaled(if role == Role::None { factor.min(1.0) } else { factor }, frame);
    }

    /// Nobody has chosen the stand-ins' size, so it follows the room between the cells.
    pub(super) fn fit_stand_ins_to_cells(&mut self) {
        if self.has_only_stand_ins() {
            let side = ((self.description.spacing() * 0.9) as i32).clamp(2, MAX_PIECE_SIDE as i32);
            self.fit_stand_ins(Pixel::splat(side));
        }
    }

    fn set_grid(&mut self, grid: Artwork) {
        let (size, centres, old) = (self.description.size, self.centres(), self.extent(Role::Grid));
        let stretch = DVec2::from(grid.picture().extent()) / DVec2::from(old);
        self.artwork[Role::Grid as usize] = grid;
        if stretch == DVec2::ONE {
            return;
        }
        if centres == placement::arranged(size, old) {
            self.arrange(size);
        } else {
            self.set_centres(centres.into_iter().map(|centre| rounded(DVec2::from(centre) * stretch)));
        }
        // Pieces that the user has just chosen were drawn for the new grid.
        if Role::PIECES.iter().all(|&role| matches!(self.artwork(role).provenance, Provenance::Skin(_))) {
            self.set_piece_size((f64::from(self.piece_size()) * stretch.min_element()).round() as i32);
        }
        self.fit_stand_ins_to_cells();
    }

    fn has_only_stand_ins(&self) -> bool {
        [Role::Player1, Role::Player2].iter().all(|&role| self.artwork(role).provenance == Provenance::StandIn)
    }

    fn fit_stand_ins(&mut self, frame: Pixel) {
        for role in Role::PIECES {
            let piece = self.artwork(role);
            let factor = piece.factor_to_fill(frame);
            let most = if piece.provenance == Provenance::StandIn { factor } else { piece.factor_to_original() };
            self.artwork[role as usize] = piece.scaled(factor.min(most), frame);
        }
        self.set_radius(frame.min_element() / 2);
        self.move_pieces_to(frame / 2);
    }

    fn scale_pieces(&mut self, factor: f64) {
        let frame = rounded((self.common_frame() * factor).max(DVec2::ONE));
        let has_one_size = Role::PIECES.iter().all(|&role| DVec2::from(self.extent(role)) == self.common_frame());
        let middle = frame / 2;
        // Where center is off the middle on purpose, as at a tall piece's foot, it stays so.
        let offset = DVec2::from(self.description.center) - self.common_frame() / 2.0;
        let is_deliberate = has_one_size && offset.abs().max_element() > 1.0;
        for role in Role::PIECES {
            self.artwork[role as usize] = self.artwork(role).scaled(factor, frame);
        }
        self.set_radius((f64::from(self.description.radius) * factor).round() as i32);
        self.move_pieces_to(if is_deliberate { middle + rounded(offset * factor) } else { middle });
    }

    /// Sets `center`, and moves the nodes so that the circles stay where they are.
    fn move_pieces_to(&mut self, center: Pixel) {
        let centres = self.centres();
        self.set_center(center);
        self.set_centres(centres);
    }

    fn common_frame(&self) -> DVec2 {
        Role::PIECES.map(|role| DVec2::from(self.extent(role))).into_iter().fold(DVec2::ONE, DVec2::max)
    }
}
