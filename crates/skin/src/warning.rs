//! What looks like a mistake in a skin, though the skin can be used.

use glam::DVec2;
use ttt3d_core::rules::Cell;

use super::syntax::IniEntry;
use super::{Description, Fault, Picture, Pixel, Problem, Role, SkinKey};

/// Below this similarity, a suggestion would only confuse.
const MIN_SIMILARITY: f64 = 0.5;

pub fn unknown_keys(entries: &[IniEntry]) -> impl Iterator<Item = Fault> {
    let is_known = |entry: &IniEntry| SkinKey::ALL.iter().any(|&key| entry.gives(key));
    entries.iter().filter(move |entry| !is_known(entry)).filter_map(|entry| {
        let similarity = |key: &SkinKey| strsim::normalized_damerau_levenshtein(key.name(), &entry.key);
        let nearest = SkinKey::ALL.into_iter().max_by(|a, b| similarity(a).total_cmp(&similarity(b)));
        let nearest = nearest.filter(|key| similarity(key) >= MIN_SIMILARITY);
        // A title may hold an equals sign, so above the first section only a real key is suspect.
        let is_title = entry.section.is_empty() && nearest.is_none_or(|key| key.name() != entry.key);
        (!is_title).then(|| Fault::at(entry.line, Problem::UnknownKey { key: entry.key.clone(), nearest }))
    })
}

pub fn in_skin(description: &Description, pictures: &[impl AsRef<Picture>; 4]) -> Vec<Problem> {
    let pictures = pictures.each_ref().map(AsRef::as_ref);
    let ([_, one, two, _], spacing) = (pictures, description.spacing());
    let mut problems = Vec::from_iter(one.looks_like(two).then_some(Problem::AlikePieces));
    let visible = Role::PIECES.map(|role| pictures[role as usize].visible_part());

    // A circle should be a fair part of the piece that is aimed at.
    let shown = visible[..2].iter().flatten().map(|(_, size)| size.max_element()).reduce(f64::max);
    let fitting = (shown.unwrap_or(spacing).min(spacing) / 2.0) as i32;
    if description.radius * 3 < fitting {
        problems.push(Problem::TinyRadius { radius: description.radius, fitting });
    }
    for (role, part) in Role::PIECES.into_iter().zip(visible) {
        if spacing > 0.0 && part.is_some_and(|(_, size)| size.min_element() > 3.0 * spacing) {
            problems.push(Problem::HugePiece(role));
        }
    }
    problems.extend(off_centre(description, pictures, visible));
    problems.extend(misplaced_nodes(description, pictures));
    problems
}

/// All three pictures hang from the same corner, so one of another size has its middle elsewhere.
fn off_centre(
    description: &Description,
    pictures: [&Picture; 4],
    visible: [Option<(DVec2, DVec2)>; 3],
) -> Vec<Problem> {
    let center = DVec2::from(description.center);
    let miss = |(role, part): (Role, Option<(DVec2, DVec2)>)| {
        let extent = pictures[role as usize].extent();
        Some((role, extent, center.distance(part?.0).min(center.distance(DVec2::from(extent) / 2.0))))
    };
    let misses: Vec<_> = Role::PIECES.into_iter().zip(visible).filter_map(miss).collect();
    let Some(&(_, best_extent, least)) = misses.iter().min_by(|a, b| a.2.total_cmp(&b.2)) else { return Vec::new() };
    let slack = (f64::from(best_extent.x.min(best_extent.y)) / 8.0).max(2.0);
    let off = misses.iter().filter(|&&(_, extent, miss)| extent != best_extent && miss > least + slack);
    off.map(|&(role, extent, _)| Problem::OffCentre { role, extent, others: best_extent }).collect()
}

/// Nodes whose pictures lie off the grid, and cells that no click can reach.
fn misplaced_nodes(description: &Description, pictures: [&Picture; 4]) -> Vec<Problem> {
    let extent = |role: Role| pictures[role as usize].extent();
    let (grid, pieces) = (extent(Role::Grid), [Role::Player1, Role::Player2].map(extent));
    let mut problems = Vec::new();
    for (index, &node) in description.nodes.iter().enumerate() {
        let (cell, centre) = (Cell::from_index(index), node + description.center);
        let name = || description.size.cell_name(cell);
        let is_off = |piece: &Pixel| node.x < 0 || node.y < 0 || node.x + piece.x > grid.x || node.y + piece.y > grid.y;
        if pieces.iter().any(is_off) {
            problems.push(Problem::OffPicture { cell: name(), node });
        }

        let beyond = |at: i32, length: i32| f64::from(at - at.clamp(0, length));
        if beyond(centre.x, grid.x).hypot(beyond(centre.y, grid.y)) > f64::from(description.radius) {
            problems.push(Problem::Unreachable { cell: name(), behind: None });
        } else if let Some(duplicate) = description.nodes[..index].iter().position(|&other| other == node) {
            let behind = Some(description.size.cell_name(Cell::from_index(duplicate)));
            problems.push(Problem::Unreachable { cell: name(), behind });
        }
    }
    problems
}
