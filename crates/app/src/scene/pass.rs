//! Splits a scene into parts that change at different times, so that each is repainted alone.

use strum::{EnumIter, IntoEnumIterator, VariantArray};
use ttt3d_core::rules::{Cell, CellSet, Diagram, Position, Side, Slicing};

use super::{Aids, Scene};

/// The cells of a layer share their coordinate in this slicing.
const LAYER: &[Slicing] = &[Slicing::Layers];
/// The cells of a pillar share their coordinates in these slicings.
const PILLAR: &[Slicing] = &[Slicing::Rows, Slicing::Columns];

/// The passes are declared from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Pass {
    /// The cube's layer that is pointed at.
    Layer,
    Pillar,
    /// The grid or lattice, and the pieces that are at rest.
    Board,
    /// The cube's label that names the pointed cell's slice.
    Label(Slicing),
    Preview,
    Arrival,
    /// The last move and the winning lines.
    Marks,
    OpenLines,
    Aids,
    Cursor,
}

impl Pass {
    /// Lists every pass from the bottom up, with a label's pass for each slicing.
    pub fn all() -> Vec<Pass> {
        let mut passes = Vec::new();
        for pass in Pass::iter() {
            match pass {
                Pass::Label(_) => passes.extend(Slicing::VARIANTS.iter().copied().map(Pass::Label)),
                _ => passes.push(pass),
            }
        }
        passes
    }

    /// Gives what the pass is painted from, and nothing else: while this stays the same, so does its picture.
    pub fn part_of(self, scene: &Scene) -> Scene {
        let Scene { position, last_move, hidden, arriving, pointed_at, .. } = *scene;
        let mistake = scene.aids.diagram.mistake;
        let bare = Scene::of(Position::empty(position.size()), scene.pieces);
        // Any cell of a slice or pillar lights the same, so its first stands for them all.
        match self {
            Pass::Layer => Scene { pointed_at: first_with_pointed(scene, LAYER), ..bare },
            Pass::Pillar => Scene { pointed_at: first_with_pointed(scene, PILLAR), ..bare },
            Pass::Label(slicing) => Scene { pointed_at: first_with_pointed(scene, &[slicing]), ..bare },
            Pass::Board => {
                let aids = Aids { diagram: Diagram { mistake, ..Diagram::default() }, ..Aids::default() };
                Scene { position, hidden: hidden | arriving_piece(scene), aids, ..bare }
            }
            Pass::Preview => Scene { position, preview: scene.preview.filter(|&cell| mistake != Some(cell)), ..bare },
            Pass::Arrival | Pass::Marks => Scene { position, last_move, hidden, arriving, ..bare },
            Pass::OpenLines => {
                // Beside the coach's lines, the open lines would be taken for more of them.
                let is_shown =
                    scene.aids.open_lines && scene.aids.diagram.lines.is_empty() && position.outcome().is_none();
                Scene { position, pointed_at: if is_shown { pointed_at } else { None }, ..bare }
            }
            Pass::Aids => Scene { position, aids: scene.aids.clone(), ..bare },
            Pass::Cursor => Scene { cursor: scene.cursor, typed: scene.typed.clone(), ..bare },
        }
    }

    /// The cells on or between which the pass paints, given its part of the scene.
    pub fn cells(self, part: &Scene) -> CellSet {
        let position = &part.position;
        match self {
            Pass::Layer => cells_with_pointed(part, LAYER),
            Pass::Pillar => cells_with_pointed(part, PILLAR),
            Pass::Board => position.size().all_cells(),
            Pass::Label(_) => set_of(part.pointed_at),
            Pass::Preview => set_of(part.preview),
            Pass::Arrival => arriving_piece(part) - part.hidden,
            Pass::Marks => position.winning_lines().fold(set_of(part.last_move), |cells, line| cells | line.cells),
            Pass::OpenLines => {
                let lines = part.pointed_at.into_iter().flat_map(|cell| position.open_lines(cell));
                lines.flat_map(|(line, _)| line.cells.iter()).collect()
            }
            Pass::Aids => cells_with_aids(part),
            Pass::Cursor => set_of(part.cursor),
        }
    }
}

fn set_of(cell: Option<Cell>) -> CellSet {
    cell.into_iter().collect()
}

fn arriving_piece(scene: &Scene) -> CellSet {
    if scene.arriving.is_some() { set_of(scene.last_move) } else { CellSet::default() }
}

/// The cells that lie in the pointed cell's slice in each of the slicings.
fn cells_with_pointed(scene: &Scene, slicings: &[Slicing]) -> CellSet {
    let Some(pointed) = scene.pointed_at else { return CellSet::default() };
    let size = scene.position.size();
    let slice_of = |cell: Cell, slicing: Slicing| size.coordinates(cell)[slicing.axis()];
    let is_with_pointed =
        |&cell: &Cell| slicings.iter().all(|&slicing| slice_of(cell, slicing) == slice_of(pointed, slicing));
    size.cells().filter(is_with_pointed).collect()
}

/// The first of those cells that lie in the pointed cell's slice in each of the slicings.
fn first_with_pointed(scene: &Scene, slicings: &[Slicing]) -> Option<Cell> {
    let size = scene.position.size();
    let pointed = size.coordinates(scene.pointed_at?);
    let mut first = [0; 3];
    for slicing in slicings {
        first[slicing.axis()] = pointed[slicing.axis()];
    }
    size.cell_at(first)
}

fn cells_with_aids(scene: &Scene) -> CellSet {
    let Scene { position, aids, .. } = scene;
    if aids.cell_names {
        return position.size().all_cells();
    }
    let numbered: CellSet = aids.numbered.iter().copied().collect();
    let cells = numbered | aids.diagram.cells();
    if aids.threats { cells | position.threats(Side::First) | position.threats(Side::Second) } else { cells }
}
