//! Opens a faulty skin, with a guess or a stand-in for whatever cannot be read.

use ttt3d_core::rules::Size;

use super::{Artwork, Draft, FileFaults, placement, read_artwork, within_limits};
use crate::load::Parts;
use crate::parser::{Parsed, Values};
use crate::picture::MAX_GRID_SIDE;
use crate::{ColourKey, Description, Fault, PictureError, Pixel, Problem, Role, SkinError, SkinKey, Source, writer};

/// The radius that is assumed where neither the file nor a piece tells.
const GUESSED_RADIUS: i32 = 20;
/// The side of a blank grid for a skin that has no nodes, in pixels.
const GUESSED_GRID_SIDE: i32 = 600;
const LEAST_GRID_SIDE: i32 = 64;
const LARGEST_STAND_IN_SIDE: i32 = 256;

impl Draft {
    /// Opens a skin whether or not it is valid. Fails only if the file cannot be read or is no skin at all.
    pub fn open_for_repair(source: &Source) -> Result<Draft, SkinError> {
        let Parts { parsed, pictures } = read_artwork(source);
        let Parsed { values, colour_key, mut faults, warnings, .. } = parsed;
        if faults.iter().any(|fault| matches!(fault.problem, Problem::Unreadable(_) | Problem::NotASkin)) {
            return Err(SkinError::new(source.clone(), faults));
        }
        faults.extend(warnings);

        let mut draft = Draft::with_gaps_filled(values, colour_key, pictures);
        draft.reduce_oversized_pieces(source, &faults);
        let in_order = SkinError::new(source.clone(), faults).faults;
        draft.file_faults = FileFaults(in_order.into());
        Ok(draft)
    }

    /// The faults of the file that this was opened from. Saving mends them all.
    pub fn file_faults(&self) -> &[Fault] {
        &self.file_faults.0
    }

    fn with_gaps_filled(values: Values, colour_key: ColourKey, pictures: [Option<Artwork>; 4]) -> Draft {
        let [grid, pieces @ ..] = pictures;
        let piece_extents = pieces.iter().flatten().map(|piece| piece.picture().extent());
        let piece_extent = piece_extents.max_by_key(|extent| extent.element_product());
        let grid = grid.unwrap_or_else(|| Artwork::blank_grid(room_for(&values, piece_extent)));
        let description = guessed(values, grid.picture().extent(), piece_extent);

        // A missing piece first borrows a known one, only for its size, which the stand-in is then fitted to.
        let known_piece = pieces.iter().flatten().next();
        let stand_ins = Draft::stand_ins();
        let [player1, player2, none] =
            std::array::from_fn(|index| pieces[index].as_ref().or(known_piece).unwrap_or(&stand_ins[index]).clone());
        let mut draft = Draft::of(description, colour_key, [grid, player1, player2, none]);
        if known_piece.is_none() {
            draft.fit_pieces_to_radius();
        }
        for (index, role) in Role::PIECES.into_iter().enumerate() {
            if pieces[index].is_none() {
                draft.set_piece(role, &stand_ins[index]);
            }
        }
        draft
    }

    fn fit_pieces_to_radius(&mut self) {
        let side = (2 * self.description.radius).clamp(2, LARGEST_STAND_IN_SIDE);
        let frame = Pixel::splat(side);
        let [_, pieces @ ..] = &mut self.artwork;
        for piece in pieces {
            *piece = piece.scaled(piece.factor_to_fill(frame), frame);
        }
    }

    /// Fits each piece picture that was refused as too large, as if the user had just chosen it.
    fn reduce_oversized_pieces(&mut self, source: &Source, faults: &[Fault]) {
        for fault in faults {
            if let Problem::Picture { key: SkinKey::Picture(role), path, error } = &fault.problem
                && matches!(error, PictureError::TooLarge { .. })
                && *role != Role::Grid
                && let Some(path) = source.path_beside(path)
            {
                // If it cannot be fitted either, the stand-in and the fault remain.
                let _ = self.choose_file(*role, &path);
            }
        }
    }
}

/// The size of a grid picture that would hold the nodes.
fn room_for(values: &Values, piece_extent: Option<Pixel>) -> Pixel {
    let piece_side = match piece_extent {
        Some(extent) => extent.max_element(),
        None => 2 * values.radius.unwrap_or(GUESSED_RADIUS),
    };
    let room = match values.nodes.iter().flatten().copied().reduce(Pixel::max) {
        Some(farthest) => farthest + piece_side * 3 / 2,
        None => Pixel::splat(GUESSED_GRID_SIDE),
    };
    room.clamp(Pixel::splat(LEAST_GRID_SIDE), Pixel::splat(MAX_GRID_SIDE as i32 / 2))
}

fn guessed(values: Values, grid_extent: Pixel, piece_extent: Option<Pixel>) -> Description {
    let size = guessed_size(&values);
    let piece_radius = piece_extent.map(|extent| extent.min_element() / 2);
    let radius = values.radius.or(piece_radius).unwrap_or(GUESSED_RADIUS).max(1);
    let piece_middle = piece_extent.map(|extent| extent / 2);
    let center = values.center.or(piece_middle).unwrap_or(Pixel::splat(radius));

    let mut nodes = Vec::new();
    for (index, centre) in placement::arranged(size, grid_extent).into_iter().enumerate() {
        let given = values.nodes.get(index).copied().flatten();
        nodes.push(within_limits(given.unwrap_or(centre - center)));
    }
    let name = writer::storable(&values.name);
    let author = writer::storable(&values.author);
    Description { name, author, size, radius, center, nodes }
}

fn guessed_size(values: &Values) -> Size {
    let node_count = values.nodes.len();
    let nearest = Size::ALL.into_iter().min_by_key(|size| size.cell_count().abs_diff(node_count)).unwrap_or_default();
    // A whole board of nodes is more work than a digit, so it is the digit that is taken to be wrong.
    if nearest.cell_count() == node_count { nearest } else { values.size.unwrap_or(nearest) }
}
