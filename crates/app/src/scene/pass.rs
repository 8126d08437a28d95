//! Splits a scene into parts that change at different times, so that each is repainted alone.

use ttt3d_core::rules::{Cell, CellSet, Diagram, Position, Side, Slicing};

use super::{Aids, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// From the bottom up.
    pub const ALL: [Pass; 12] = [
        Pass::Layer,
        Pass::Pillar,
        Pass::Board,
        Pass::Label(Slicing::Layers),
        Pass::Label(Slicing::Columns),
        Pass::Label(Slicing::Rows),
        Pass::Preview,
        Pass::Arrival,
        Pass::Marks,
        Pass::OpenLines,
        Pass::Aids,
        Pass::Cursor,
    ];

    /// What the pass is painted from, and nothing else: while this stays the same, so does its picture.
    pub fn part_of(self, scene: &Scene) -> Scene {
        let Scene { position, last_move, hidden, arriving, pointed_at, .. } = *scene;
        let (size, mistake) = (position.size(), scene.aids.diagram.mistake);
        let bare = Scene::of(Position::empty(size), scene.pieces);
        // Any cell of a slice or pillar lights the same, so its first stands for them all.
        let first_of = |keeps: &dyn Fn(usize) -> bool| {
            let at = size.coordinates(pointed_at?);
            size.cell_at([0, 1, 2].map(|axis| if keeps(axis) { at[axis] } else { 0 }))
        };
        match self {
            Pass::Layer => Scene { pointed_at: first_of(&|axis| axis == 0), ..bare },
            Pass::Pillar => Scene { pointed_at: first_of(&|axis| axis != 0), ..bare },
            Pass::Label(slicing) => Scene { pointed_at: first_of(&|axis| axis == slicing.axis()), ..bare },
            Pass::Board => {
                let aids = Aids { diagram: Diagram { mistake, ..Diagram::default() }, ..Aids::default() };
                Scene { position, hidden: hidden | arriving.and(last_move).into_iter().collect(), aids, ..bare }
            }
            Pass::Preview => Scene { position, preview: scene.preview.filter(|&cell| mistake != Some(cell)), ..bare },
            Pass::Arrival | Pass::Marks => Scene { position, last_move, hidden, arriving, ..bare },
            Pass::OpenLines => {
                // They would be taken for the coach's.
                let is_shown =
                    scene.aids.open_lines && scene.aids.diagram.lines.is_empty() && position.outcome().is_none();
                Scene { position, pointed_at: pointed_at.filter(|_| is_shown), ..bare }
            }
            Pass::Aids => Scene { position, aids: scene.aids.clone(), ..bare },
            Pass::Cursor => Scene { cursor: scene.cursor, typed: scene.typed.clone(), ..bare },
        }
    }

    /// The cells on or between which it paints, given its part of the scene.
    pub fn cells(self, part: &Scene) -> CellSet {
        let (position, size) = (&part.position, part.position.size());
        let one = |cell: Option<Cell>| cell.into_iter().collect::<CellSet>();
        let like_pointed = |axes: &[usize]| {
            let Some(pointed) = part.pointed_at.map(|cell| size.coordinates(cell)) else { return CellSet::default() };
            size.cells()
                .filter(|&cell| axes.iter().all(|&axis| size.coordinates(cell)[axis] == pointed[axis]))
                .collect()
        };
        match self {
            Pass::Layer => like_pointed(&[0]),
            Pass::Pillar => like_pointed(&[1, 2]),
            Pass::Board => size.all_cells(),
            Pass::Label(_) => one(part.pointed_at),
            Pass::Preview => one(part.preview),
            Pass::Arrival => one(part.arriving.and(part.last_move)) - part.hidden,
            Pass::Marks => position.winning_lines().fold(one(part.last_move), |cells, line| cells | line.cells),
            Pass::OpenLines => {
                let lines = part.pointed_at.into_iter().flat_map(|cell| position.open_lines(cell));
                lines.flat_map(|(line, _)| line.cells.iter()).collect()
            }
            Pass::Aids if part.aids.cell_names => size.all_cells(),
            Pass::Aids => {
                let Aids { numbered, diagram, threats, .. } = &part.aids;
                let threats =
                    Side::BOTH.into_iter().filter(|_| *threats).flat_map(|side| position.threats(side).iter());
                numbered.iter().copied().chain(threats).collect::<CellSet>() | diagram.cells()
            }
            Pass::Cursor => one(part.cursor),
        }
    }
}
