//! The flat squares of cells within the cube. Each has the lines of an ordinary two-dimensional board.

use std::sync::OnceLock;

use strum::VariantArray;

use super::{Cell, CellSet, Size, Slicing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plane {
    pub kind: PlaneKind,
    pub cells: CellSet,
    /// The corners are in order round the plane's edge.
    pub corners: [Cell; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaneKind {
    Slice(Slicing, usize),
    /// A slanted plane joins two opposite edges of the cube, and is named by one of them.
    Slanted(Edge),
}

/// The edges that name the slanted planes. Those of the upright planes come first, which are easier to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Edge {
    BackLeft,
    BackRight,
    TopLeft,
    TopRight,
    TopBack,
    TopFront,
}

impl Plane {
    fn new(size: Size, kind: PlaneKind) -> Plane {
        let last = size.edge() - 1;
        let cell = |(u, v): (usize, usize)| {
            let coordinates = match kind {
                PlaneKind::Slice(Slicing::Layers, at) => [at, u, v],
                PlaneKind::Slice(Slicing::Rows, at) => [u, at, v],
                PlaneKind::Slice(Slicing::Columns, at) => [u, v, at],
                PlaneKind::Slanted(Edge::TopLeft) => [u, v, u],
                PlaneKind::Slanted(Edge::TopRight) => [u, v, last - u],
                PlaneKind::Slanted(Edge::TopBack) => [u, u, v],
                PlaneKind::Slanted(Edge::TopFront) => [u, last - u, v],
                PlaneKind::Slanted(Edge::BackLeft) => [u, v, v],
                PlaneKind::Slanted(Edge::BackRight) => [u, v, last - v],
            };
            size.cell_at(coordinates).expect("a plane stays within the cube")
        };
        let cells = (0..=last).flat_map(|u| (0..=last).map(move |v| (u, v))).map(cell).collect();
        let corners = [(0, 0), (0, last), (last, last), (last, 0)].map(cell);
        Plane { kind, cells, corners }
    }
}

impl Size {
    /// The planes that are easiest to see come first.
    pub fn planes(self) -> &'static [Plane] {
        static PLANES: [OnceLock<Vec<Plane>>; 3] = [const { OnceLock::new() }; 3];
        PLANES[self.rank()].get_or_init(|| {
            let mut slicings = Slicing::VARIANTS.to_vec();
            slicings.sort_by_key(|slicing| slicing.axis());
            let mut planes = Vec::new();
            for slicing in slicings {
                for at in 0..self.edge() {
                    planes.push(Plane::new(self, PlaneKind::Slice(slicing, at)));
                }
            }
            for &edge in Edge::VARIANTS {
                planes.push(Plane::new(self, PlaneKind::Slanted(edge)));
            }
            planes
        })
    }

    pub fn plane_with(self, cells: CellSet) -> Option<Plane> {
        self.planes().iter().copied().find(|plane| plane.cells.is_superset(cells))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_plane_has_the_lines_of_a_flat_board_and_every_line_has_a_plane() {
        for size in Size::ALL {
            assert_eq!(size.planes().len(), 3 * size.edge() + 6);
            for plane in size.planes() {
                let lines = size.lines().iter().filter(|line| plane.cells.is_superset(line.cells));
                assert_eq!(lines.count(), 2 * size.edge() + 2, "{plane:?}");
            }
            assert!(size.lines().iter().all(|line| size.plane_with(line.cells).is_some()));
        }
    }

    #[test]
    fn a_slanted_plane_holds_the_edge_that_names_it() {
        for (edge, cells) in [
            (Edge::TopLeft, "Aa1 Aa4 Dd1"),
            (Edge::TopRight, "Ad1 Ad4 Da1"),
            (Edge::TopBack, "Aa1 Ad1 Da4"),
            (Edge::TopFront, "Aa4 Ad4 Da1"),
            (Edge::BackLeft, "Aa1 Da1 Ad4"),
            (Edge::BackRight, "Ad1 Dd1 Aa4"),
        ] {
            let cells = cells.split(' ').map(|name| Size::Four.parse_cell(name).unwrap()).collect();
            assert_eq!(Size::Four.plane_with(cells).unwrap().kind, PlaneKind::Slanted(edge));
        }
    }
}
