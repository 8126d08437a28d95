//! Lines and planes by name. A place comes with its preposition, which decides its case in other languages.

use ttt3d_core::rules::{Line, LineKind, Plane, PlaneKind, Size, Slicing};

use crate::i18n::tr;

pub fn on_line(line: Line, size: Size) -> String {
    let first = size.cell_name(line.cells.first().unwrap_or_default());
    let last = size.cell_name(line.cells.iter().last().unwrap_or_default());
    // The word joiner keeps the two names on one line of text.
    let ends = format!("{first}–\u{2060}{last}");
    match line.kind() {
        LineKind::Row => tr!("in the row {ends}", ends = ends),
        LineKind::LayerDiagonal => tr!("on the diagonal {ends}", ends = ends),
        LineKind::Pillar => tr!("in the pillar {ends}", ends = ends),
        LineKind::Stairs => tr!("on the stairs {ends}", ends = ends),
        LineKind::CubeDiagonal => tr!("on the cube’s diagonal {ends}", ends = ends),
    }
}

/// Only a layer has a name that is easier to follow than the light on the board.
pub fn in_plane(plane: Plane) -> String {
    match plane.kind {
        PlaneKind::Slice(Slicing::Layers, index) => tr!("in layer {name}", name = Slicing::Layers.slice_name(index)),
        PlaneKind::Slice(..) | PlaneKind::Slanted(_) => tr!("in the plane that is lit"),
    }
}

pub fn lines(kind: LineKind) -> String {
    match kind {
        LineKind::Row => tr!("Rows"),
        LineKind::LayerDiagonal => tr!("Diagonals in a layer"),
        // Translators: These lines run straight down through the layers.
        LineKind::Pillar => tr!("Pillars"),
        // Translators: These lines go one cell aside with each layer.
        LineKind::Stairs => tr!("Stairs"),
        LineKind::CubeDiagonal => tr!("The cube’s diagonals"),
    }
}
