//! The cube of spheres, seen without perspective so that straight lines look evenly spaced.

mod arrangement;
mod camera;
mod labels;
mod lattice;
mod press;
mod projection;

pub use arrangement::{Arrangement, Transition};
pub use camera::Camera;
use glam::DVec3;
pub use labels::SliceLabel;
pub use press::Press;
use ttt3d_core::rules::{Cell, Size};

use self::lattice::Lattice;
use self::projection::Projection;
use super::layout::Picking;
use super::{Extent, Layout, Point, Spot};

/// The nearest sphere is so much larger than the middle one, and the farthest so much smaller.
const DEPTH_EFFECT: f64 = 0.11;
const PICK_TOLERANCE: f64 = 3.0;
/// A click within so many radii of a cell was meant for the cell.
const NEAR_MISS: f64 = 1.4;

#[derive(Clone, Debug, PartialEq)]
pub struct PlaneOutline {
    /// The corners are in order round the edge.
    pub corners: [Point; 4],
}

impl PlaneOutline {
    fn holds(&self, point: Point) -> bool {
        let side = |index: usize| {
            let from = self.corners[index];
            let to = self.corners[(index + 1) % 4];
            (to - from).perp_dot(point - from)
        };
        (0..4).all(|index| side(index) > 0.0) || (0..4).all(|index| side(index) < 0.0)
    }
}

/// A line of the lattice, from one face of the cube to the opposite one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strut {
    pub ends: [Point; 2],
    /// Whether it is one of the cube's twelve edges.
    pub is_frame: bool,
    /// This goes from 0 if the strut pierces the planes to 1 if it lies in one.
    pub in_plane: f64,
    /// The nearness of its middle, from -1 at the very back to 1 at the very front.
    pub nearness: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CubeLayout {
    /// Each cell is as large as a piece, whether or not it holds one.
    pub cells: Layout,
    pub planes: Vec<PlaneOutline>,
    pub struts: Vec<Strut>,
    pub labels: Vec<SliceLabel>,
    /// The radius of a piece in the cube's middle.
    pub radius: f64,
}

impl CubeLayout {
    pub fn new(size: Size, arrangement: Arrangement, camera: Camera, area: Extent) -> CubeLayout {
        let lattice = Lattice { size, arrangement };
        let projection = Projection::new(lattice, camera, area);
        let radius = projection.scale * arrangement.radius;
        let plane = |slice| PlaneOutline { corners: lattice.corners_of(slice).map(|corner| projection.point(corner)) };
        let picking = Picking::Frontmost { tolerance: PICK_TOLERANCE };
        CubeLayout {
            cells: Layout { spots: spots(lattice, projection, radius), picking },
            planes: (0..size.edge()).map(plane).collect(),
            struts: struts(lattice, projection),
            labels: labels::place(lattice, projection),
            radius,
        }
    }

    /// Goes from -1 at the very back to 1 at the very front.
    pub fn nearness(&self, spot: &Spot) -> f64 {
        (spot.radius / self.radius - 1.0) / DEPTH_EFFECT
    }

    /// Whether a click there is on a plane, and no near miss of a cell.
    pub fn has_plane_at(&self, point: Point) -> bool {
        let is_clear = |spot: &Spot| spot.centre.distance(point) > spot.radius * NEAR_MISS;
        self.planes.iter().any(|plane| plane.holds(point)) && self.cells.spots.iter().all(is_clear)
    }

    /// The three labels that spell a cell's name.
    pub fn labels_of(&self, size: Size, cell: Cell) -> impl Iterator<Item = &SliceLabel> {
        self.labels.iter().filter(move |label| size.coordinates(cell)[label.slicing.axis()] == label.slice)
    }
}

fn spots(lattice: Lattice, projection: Projection, radius: f64) -> Vec<Spot> {
    let spot = |cell| {
        let middle = lattice.middle_of(cell);
        let growth = 1.0 + DEPTH_EFFECT * projection.nearness(middle);
        Spot { cell, centre: projection.point(middle), radius: radius * growth }
    };
    let mut spots: Vec<_> = lattice.size.cells().map(spot).collect();
    // The smaller a sphere is, the farther back it lies.
    spots.sort_by(|a, b| a.radius.total_cmp(&b.radius));
    spots
}

fn struts(lattice: Lattice, projection: Projection) -> Vec<Strut> {
    let corner = lattice.corner();
    let plane_normal = lattice.arrangement.tilt * DVec3::Y;
    let mut struts = Vec::new();
    for axis in DVec3::AXES {
        let cells = lattice.size.cells().map(|cell| lattice.middle_of(cell));
        let on_first_face = cells.filter(|cell| cell.dot(axis) == -corner.dot(axis));
        for start in on_first_face {
            let middle = start * (1.0 - axis);
            let end = 2.0 * middle - start;
            struts.push(Strut {
                ends: [projection.point(start), projection.point(end)],
                is_frame: start.abs() == corner,
                in_plane: 1.0 - plane_normal.dot(axis).powi(2),
                nearness: projection.nearness(middle),
            });
        }
    }
    struts
}

#[cfg(test)]
mod tests;
