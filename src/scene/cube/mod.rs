//! The cube of spheres, seen without perspective so that straight lines look evenly spaced.

mod arrangement;
mod camera;
mod press;

use glam::{DMat3, DVec2, DVec3, Vec3Swizzles};

pub use arrangement::{Arrangement, Transition};
pub use camera::Camera;
pub use press::Press;

use super::layout::Picking;
use super::{Extent, Layout, Point, Spot};
use crate::rules::{Cell, Size};

/// In cells. Any larger, and neighbours would touch in the home view.
const RADIUS: f64 = 0.265;
/// The nearest sphere is so much larger than the middle one, and the farthest so much smaller.
const DEPTH_EFFECT: f64 = 0.08;
/// Left free round the cube, for the slices' names and the buttons at the edge.
const MARGIN: DVec2 = DVec2::new(52.0, 26.0);
const LABEL_DISTANCE: f64 = 15.0;
const PICK_TOLERANCE: f64 = 3.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Plane {
    /// In order round its edge.
    pub corners: [Point; 4],
    /// The slice's letter or number, and where it goes.
    pub name: Option<(char, Point)>,
    /// So many of the spots lie behind it.
    pub spots_behind: usize,
}

impl Plane {
    pub fn holds(&self, point: Point) -> bool {
        let side = |index: usize| {
            let [from, to] = [index, (index + 1) % 4].map(|corner| DVec2::from(self.corners[corner]));
            (to - from).perp_dot(DVec2::from(point) - from)
        };
        (0..4).all(|index| side(index) > 0.0) || (0..4).all(|index| side(index) < 0.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CubeLayout {
    pub cells: Layout,
    /// From the back to the front.
    pub planes: Vec<Plane>,
}

impl CubeLayout {
    pub fn new(size: Size, arrangement: Arrangement, camera: Camera, area: Extent) -> CubeLayout {
        let lattice = Lattice { size, arrangement };
        let (area, rotation) = (DVec2::new(area.width, area.height), camera.rotation(arrangement.home_yaw));
        // Never larger than at home, so that the cube does not pump as it turns.
        let half_extent =
            lattice.half_extent(rotation).max(lattice.half_extent(Camera::default().rotation(arrangement.home_yaw)));
        let scale = ((area / 2.0 - MARGIN).max(DVec2::ONE) / half_extent.xy()).min_element() * camera.zoom;
        let place = |point: DVec3| Point::from(area * (camera.pan + 0.5) + point.xy() * scale);

        let mut slices: Vec<usize> = (0..size.edge()).collect();
        if (rotation * (arrangement.tilt * DVec3::Y)).z < 0.0 {
            slices.reverse();
        }
        let slice_order = |cell| arrangement.slicing.map(|it| slices[size.coordinates(cell)[it.axis()]]);
        let mut spheres: Vec<_> = size.cells().map(|cell| (cell, rotation * lattice.middle_of(cell))).collect();
        spheres.sort_by(|(a, at_a), (b, at_b)| slice_order(*a).cmp(&slice_order(*b)).then(at_a.z.total_cmp(&at_b.z)));
        let spot = |(cell, at): (Cell, DVec3)| {
            let radius = scale * RADIUS * (1.0 + DEPTH_EFFECT * at.z / half_extent.z);
            Spot { cell, centre: place(at), radius }
        };

        let plane = |(order, &slice): (usize, &usize)| {
            let corners = lattice.corners_of(slice).map(|corner| place(rotation * corner));
            let name =
                arrangement.slicing.map(|slicing| (slicing.slice_name(slice), label_position(corners, &lattice)));
            Plane { corners, name, spots_behind: name.map_or(0, |_| order * size.edge().pow(2)) }
        };
        CubeLayout {
            planes: slices.iter().enumerate().map(plane).collect(),
            cells: Layout {
                spots: spheres.into_iter().map(spot).collect(),
                picking: Picking::Frontmost { tolerance: PICK_TOLERANCE },
            },
        }
    }
}

/// Left of a horizontal slice, and above an upright one.
fn label_position(corners: [Point; 4], lattice: &Lattice) -> Point {
    let outwards = if lattice.arrangement.spacing.y > 1.0 { DVec2::NEG_X } else { DVec2::NEG_Y };
    let outermost = corners.map(DVec2::from).into_iter().max_by(|a, b| a.dot(outwards).total_cmp(&b.dot(outwards)));
    Point::from(outermost.unwrap_or_default() + outwards * LABEL_DISTANCE)
}

/// The cube in space, about its middle.
struct Lattice {
    size: Size,
    arrangement: Arrangement,
}

impl Lattice {
    fn centred(&self, index: usize) -> f64 {
        index as f64 - (self.size.edge() - 1) as f64 / 2.0
    }

    fn middle_of(&self, cell: Cell) -> DVec3 {
        let [layer, row, column] = self.size.coordinates(cell).map(|index| self.centred(index));
        DVec3::new(column, layer, row) * self.arrangement.spacing
    }

    fn corners_of(&self, slice: usize) -> [DVec3; 4] {
        let (half, height) = (self.size.edge() as f64 / 2.0, self.centred(slice) * self.arrangement.gap);
        [(-half, -half), (half, -half), (half, half), (-half, half)]
            .map(|(x, z)| self.arrangement.tilt * DVec3::new(x, height, z))
    }

    /// How far it reaches from its middle, as seen. The far half mirrors the near one.
    fn half_extent(&self, rotation: DMat3) -> DVec3 {
        let planes = self.corners_of(0).map(|corner| (rotation * corner).abs());
        let spheres = rotation.abs() * self.middle_of(Cell::default()).abs() + RADIUS;
        planes.into_iter().fold(spheres, DVec3::max)
    }
}

#[cfg(test)]
mod tests;
