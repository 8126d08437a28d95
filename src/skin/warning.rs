//! What looks like a mistake in a skin, though the skin can be used.

use super::syntax::Entry;
use super::{Description, Fault, Key, Picture, Pixel, Problem, Role};
use crate::rules::Cell;

/// Below this similarity, a suggestion would only confuse.
const MIN_SIMILARITY: f64 = 0.5;

pub fn unknown_keys(entries: &[Entry]) -> impl Iterator<Item = Fault> {
    let is_known = |entry: &Entry| entry.node_number().is_some() || Key::ALL.iter().any(|&key| entry.has_key(key));
    entries.iter().filter(move |entry| !is_known(entry)).filter_map(|entry| {
        let similarity = |key: &Key| strsim::normalized_damerau_levenshtein(key.name(), &entry.key);
        let nearest = Key::ALL.into_iter().max_by(|a, b| similarity(a).total_cmp(&similarity(b)));
        let nearest = nearest.filter(|key| similarity(key) >= MIN_SIMILARITY);
        // A title may hold an equals sign, so above the first section only a real key is suspect.
        let is_title = entry.section.is_empty() && nearest.is_none_or(|key| key.name() != entry.key);
        (!is_title).then(|| Fault::at(entry.line, Problem::UnknownKey { key: entry.key.clone(), nearest }))
    })
}

pub fn in_skin(description: &Description, pictures: &[impl AsRef<Picture>; 4]) -> Vec<Problem> {
    let [_, one, two, _] = pictures.each_ref().map(AsRef::as_ref);
    let alike = one.looks_like(two).then_some(Problem::AlikePieces);
    alike.into_iter().chain(misplaced_nodes(description, pictures)).collect()
}

/// Nodes whose pictures lie off the grid, and cells that no click can reach.
fn misplaced_nodes(description: &Description, pictures: &[impl AsRef<Picture>; 4]) -> Vec<Problem> {
    let extent = |role: Role| pictures[role as usize].as_ref().extent();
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
