//! Opens a faulty skin, with a guess or a stand-in for whatever cannot be read.

use ttt3d_core::rules::Size;

use super::{Artwork, Draft, FileFaults, placement, read_artwork};
use crate::load::Parts;
use crate::parser::{Parsed, Values};
use crate::picture::MAX_GRID_SIDE;
use crate::{Description, Fault, PictureError, Pixel, Problem, Role, SkinError, SkinKey, Source, writer};

impl Draft {
    /// Opens a skin whether or not it is valid. Fails only if the file cannot be read or is no skin at all.
    pub fn open_for_repair(source: &Source) -> Result<Draft, SkinError> {
        let Parts { parsed, pictures } = read_artwork(source);
        let Parsed { values, colour_key, mut faults, warnings, .. } = parsed;
        if faults.iter().any(|fault| matches!(fault.problem, Problem::Unreadable(_) | Problem::NotASkin)) {
            return Err(SkinError::new(source.clone(), faults));
        }
        faults.extend(warnings);

        let [grid, pieces @ ..] = pictures;
        let piece_extent = pieces.iter().flatten().map(|piece| piece.picture().extent()).max_by_key(|it| it.x * it.y);
        let grid = grid.unwrap_or_else(|| Artwork::blank_grid(room_for(&values, piece_extent)));
        let description = guessed(values, grid.picture().extent(), piece_extent);
        let known = pieces.iter().flatten().next().cloned();
        let stand_ins = Draft::stand_ins();
        // At first only for the size, which the stand-in is then fitted to.
        let [one, two, none] =
            [0, 1, 2].map(|at| pieces[at].as_ref().or(known.as_ref()).unwrap_or(&stand_ins[at]).clone());
        let mut draft = Draft::of(description, colour_key, [grid, one, two, none]);
        if known.is_none() {
            let side = (2 * draft.description.radius).clamp(2, 256);
            let frame = Pixel::splat(side);
            for piece in &mut draft.artwork[1..] {
                *piece = piece.scaled(piece.factor_to_fill(frame), frame);
            }
        }
        for (at, role) in Role::PIECES.into_iter().enumerate().filter(|&(at, _)| pieces[at].is_none()) {
            draft.set_piece(role, &stand_ins[at]);
        }
        for fault in &faults {
            if let Problem::Picture { key: SkinKey::Picture(role), path, error } = &fault.problem
                && matches!(error, PictureError::TooLarge { .. })
                && let Some(path) = source.path_beside(path).filter(|_| *role != Role::Grid)
            {
                // If it cannot be fitted either, the stand-in and the fault remain.
                let _ = draft.choose_picture(*role, &path);
            }
        }
        draft.file_faults = FileFaults(SkinError::new(source.clone(), faults).faults.into());
        Ok(draft)
    }

    /// The faults of the file that this was opened from. Saving mends them all.
    pub fn file_faults(&self) -> &[Fault] {
        &self.file_faults.0
    }
}

/// The size of a grid picture that would hold the nodes.
fn room_for(values: &Values, piece: Option<Pixel>) -> Pixel {
    let piece = piece.map_or(2 * values.radius.unwrap_or(20), |piece| piece.max_element());
    let side = |along: fn(&Pixel) -> i32| {
        let far = values.nodes.iter().flatten().map(along).max();
        far.map_or(600, |far| far + piece * 3 / 2).clamp(64, MAX_GRID_SIDE as i32 / 2)
    };
    Pixel { x: side(|node| node.x), y: side(|node| node.y) }
}

fn guessed(values: Values, grid: Pixel, piece: Option<Pixel>) -> Description {
    let given = values.nodes.len();
    let nearest = Size::ALL.into_iter().min_by_key(|size| size.cell_count().abs_diff(given)).unwrap_or_default();
    // A whole board of nodes is more work than a digit, so it is the digit that is taken to be wrong.
    let size = values.size.filter(|_| nearest.cell_count() != given).unwrap_or(nearest);
    let radius = values.radius.or(piece.map(|piece| piece.min_element() / 2)).unwrap_or(20).max(1);
    let middle = piece.map_or(Pixel::splat(radius), |piece| piece / 2);
    let center = values.center.unwrap_or(middle);
    let node = |(index, centre): (usize, Pixel)| values.nodes.get(index).copied().flatten().unwrap_or(centre - center);
    let nodes = placement::arranged(size, grid).into_iter().enumerate().map(node).map(super::within_limits).collect();
    let [name, author] = [&values.name, &values.author].map(|text| writer::storable(text));
    Description { name, author, size, radius, center, nodes }
}
