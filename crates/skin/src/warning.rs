//! What looks like a mistake in a skin, though the skin can be used.

use ttt3d_core::rules::Cell;

use super::picture::VisiblePart;
use super::syntax::IniEntry;
use super::{Description, Fault, Picture, Pixel, Problem, Role, SkinKey};

/// Below this similarity, a suggestion would only confuse.
const MIN_SIMILARITY: f64 = 0.5;

pub fn unknown_keys(entries: &[IniEntry]) -> Vec<Fault> {
    let mut warnings = Vec::new();
    for entry in entries {
        let is_known = entry.named_key().is_some_and(|key| key.section() == entry.section);
        if is_known {
            continue;
        }
        let nearest = nearest_key(&entry.key);
        // A title may hold an equals sign, so above the first section only a real key is suspect.
        let is_title = entry.section.is_empty() && nearest.is_none_or(|key| key.name() != entry.key);
        if !is_title {
            warnings.push(Fault::at(entry.line, Problem::UnknownKey { key: entry.key.clone(), nearest }));
        }
    }
    warnings
}

fn nearest_key(written: &str) -> Option<SkinKey> {
    let similarity = |key: &SkinKey| strsim::normalized_damerau_levenshtein(key.name(), written);
    let nearest = SkinKey::all().max_by(|a, b| similarity(a).total_cmp(&similarity(b)))?;
    (similarity(&nearest) >= MIN_SIMILARITY).then_some(nearest)
}

/// `pictures` are by role.
pub fn in_skin(description: &Description, pictures: [&Picture; 4]) -> Vec<Problem> {
    let [grid, player1, player2, _] = pictures;
    let spacing = description.spacing();
    let pieces: Vec<VisiblePiece> =
        Role::PIECES.into_iter().filter_map(|role| VisiblePiece::of(role, pictures[role as usize])).collect();

    let mut problems = Vec::new();
    if player1.looks_like(player2) {
        problems.push(Problem::AlikePieces);
    }
    let ground = description.nodes.first().and_then(|&node| grid.colour_at(node + description.center));
    for role in [Role::Player1, Role::Player2] {
        if !pictures[role as usize].shows_on(ground) {
            problems.push(Problem::InvisiblePiece(role));
        }
    }
    problems.extend(tiny_radius(description.radius, &pieces, spacing));
    for piece in &pieces {
        if spacing > 0.0 && piece.part.size.min_element() > 3.0 * spacing {
            problems.push(Problem::HugePiece(piece.role));
        }
    }
    problems.extend(off_centre(description.center, &pieces));
    problems.extend(misplaced_nodes(description, grid.extent(), [player1.extent(), player2.extent()]));
    problems
}

/// A picture that is drawn at a node and is not transparent throughout.
struct VisiblePiece {
    role: Role,
    extent: Pixel,
    part: VisiblePart,
}

impl VisiblePiece {
    fn of(role: Role, picture: &Picture) -> Option<VisiblePiece> {
        Some(VisiblePiece { role, extent: picture.extent(), part: picture.visible_part()? })
    }

    /// The distance from `center` to the middle of the picture or of its visible part, whichever is nearer.
    fn miss(&self, center: Pixel) -> f64 {
        let to_visible_middle = center.as_dvec2().distance(self.part.middle);
        let to_picture_middle = center.as_dvec2().distance(self.extent.as_dvec2() / 2.0);
        to_visible_middle.min(to_picture_middle)
    }
}

/// A circle should be a fair part of the piece that is aimed at.
fn tiny_radius(radius: i32, pieces: &[VisiblePiece], spacing: f64) -> Option<Problem> {
    let players = pieces.iter().filter(|piece| piece.role != Role::None);
    let longest_side = players.map(|piece| piece.part.size.max_element()).reduce(f64::max);
    let fitting_diameter = longest_side.unwrap_or(spacing).min(spacing);
    let fitting = (fitting_diameter / 2.0) as i32;
    (radius * 3 < fitting).then_some(Problem::TinyRadius { radius, fitting })
}

/// All three pictures hang from the same corner, so one of another size has its middle elsewhere.
fn off_centre(center: Pixel, pieces: &[VisiblePiece]) -> Vec<Problem> {
    let Some(best) = pieces.iter().min_by(|a, b| a.miss(center).total_cmp(&b.miss(center))) else {
        return Vec::new();
    };
    let slack = (f64::from(best.extent.min_element()) / 8.0).max(2.0);
    let allowed_miss = best.miss(center) + slack;
    pieces
        .iter()
        .filter(|piece| piece.extent != best.extent && piece.miss(center) > allowed_miss)
        .map(|piece| Problem::OffCentre { role: piece.role, extent: piece.extent, others: best.extent })
        .collect()
}

/// Finds the nodes whose pictures lie off the grid, and the cells that no click can reach.
fn misplaced_nodes(description: &Description, grid_extent: Pixel, piece_extents: [Pixel; 2]) -> Vec<Problem> {
    let cell_name = |index| description.size.cell_name(Cell::from_index(index));
    let mut problems = Vec::new();
    for (index, &node) in description.nodes.iter().enumerate() {
        let starts_off_grid = node.x < 0 || node.y < 0;
        let ends_off_grid = piece_extents.iter().any(|&extent| (node + extent).cmpgt(grid_extent).any());
        if starts_off_grid || ends_off_grid {
            problems.push(Problem::OffPicture { cell: cell_name(index), node });
        }

        let centre = node + description.center;
        let beyond_grid = (centre - centre.clamp(Pixel::ZERO, grid_extent)).as_dvec2();
        if beyond_grid.x.hypot(beyond_grid.y) > f64::from(description.radius) {
            problems.push(Problem::Unreachable { cell: cell_name(index), behind: None });
        } else if let Some(duplicate) = description.nodes[..index].iter().position(|&other| other == node) {
            problems.push(Problem::Unreachable { cell: cell_name(index), behind: Some(cell_name(duplicate)) });
        }
    }
    problems
}
