//! Lines and planes by name. A place comes with its preposition, which decides its case in other languages.

use ttt3d_core::rules::{Edge, Line, LineKind, Plane, PlaneKind, Size, Slicing};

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

pub fn in_plane(plane: Plane, size: Size) -> String {
    match plane.kind {
        PlaneKind::Slice(slicing, index) => in_slice(slicing, index, size),
        PlaneKind::Slanted(Edge::TopLeft) => tr!("in the slanted plane from top left to bottom right"),
        PlaneKind::Slanted(Edge::TopRight) => tr!("in the slanted plane from top right to bottom left"),
        PlaneKind::Slanted(Edge::TopBack) => tr!("in the slanted plane from top back to bottom front"),
        PlaneKind::Slanted(Edge::TopFront) => tr!("in the slanted plane from top front to bottom back"),
        PlaneKind::Slanted(Edge::BackLeft) => tr!("in the upright diagonal plane from back left to front right"),
        PlaneKind::Slanted(Edge::BackRight) => tr!("in the upright diagonal plane from back right to front left"),
    }
}

fn in_slice(slicing: Slicing, index: usize, size: Size) -> String {
    let name = slicing.slice_name(index);
    let is_first = index == 0;
    let is_last = index + 1 == size.edge();
    match slicing {
        Slicing::Layers => tr!("in layer {name}", name = name),
        Slicing::Columns if is_first => tr!("on the left face"),
        Slicing::Columns if is_last => tr!("on the right face"),
        Slicing::Columns => tr!("in the upright slice through column {name}", name = name),
        Slicing::Rows if is_first => tr!("on the back face"),
        Slicing::Rows if is_last => tr!("on the front face"),
        Slicing::Rows => tr!("in the upright slice through row {name}", name = name),
    }
}

pub fn lines(kind: LineKind) -> String {
    match kind {
        LineKind::Row => tr!("Rows"),
        LineKind::LayerDiagonal => tr!("Diagonals in a layer"),
        LineKind::Pillar => tr!("Pillars"),
        LineKind::Stairs => tr!("Stairs"),
        LineKind::CubeDiagonal => tr!("The cube’s diagonals"),
    }
}
