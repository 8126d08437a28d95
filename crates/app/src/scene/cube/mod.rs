//! The cube of spheres, seen without perspective so that straight lines look evenly spaced.

mod arrangement;
mod camera;
mod labels;
mod lattice;
mod press;

pub use arrangement::{Arrangement, Transition};
pub use camera::Camera;
use glam::{DVec2, DVec3, Vec3Swizzles};
pub use labels::SliceLabel;
pub use press::Press;
use ttt3d_core::rules::{Cell, Size};

use self::lattice::Lattice;
use super::layout::Picking;
use super::{Extent, Layout, Point, Spot};

/// The nearest sphere is so much larger than the middle one, and the farthest so much smaller.
const DEPTH_EFFECT: f64 = 0.11;
/// Left free round the cube, for the labels and the buttons at the edge.
const MARGIN: DVec2 = DVec2::new(48.0, 24.0);
/// A large cube has large labels, so the margin is at least this share of the area's shorter side.
const MARGIN_SHARE: f64 = 0.06;
const PICK_TOLERANCE: f64 = 3.0;
/// A click within so many radii of a cell was meant for the cell.
const NEAR_MISS: f64 = 1.4;

#[derive(Clone, Debug, PartialEq)]
pub struct PlaneOutline {
    /// In order round its edge.
    pub corners: [Point; 4],
}

impl PlaneOutline {
    fn holds(&self, point: Point) -> bool {
        let side = |index: usize| {
            let [from, to] = [index, (index + 1) % 4].map(|corner| self.corners[corner]);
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
    /// From 0 if it pierces the planes to 1 if it lies in one.
    pub in_plane: f64,
    /// Of its middle, from -1 at the very back to 1 at the very front.
    pub nearness: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CubeLayout {
    /// Each as large as a piece, whether or not it holds one.
    pub cells: Layout,
    pub planes: Vec<PlaneOutline>,
    pub struts: Vec<Strut>,
    pub labels: Vec<SliceLabel>,
    /// Of a piece in the cube's middle.
    pub radius: f64,
}

impl CubeLayout {
    pub fn new(size: Size, arrangement: Arrangement, camera: Camera, area: Extent) -> CubeLayout {
        let lattice = Lattice { size, arrangement };
        let (area, rotation) = (DVec2::new(area.width, area.height), camera.rotation(arrangement.home));
        // Never larger than at home, so that the cube does not pump as it turns.
        let half_extent =
            lattice.half_extent(rotation).max(lattice.half_extent(Camera::default().rotation(arrangement.home)));
        let room = area / 2.0 - MARGIN.max(DVec2::splat(area.min_element() * MARGIN_SHARE));
        let scale = (room.max(DVec2::ONE) / half_extent.xy()).min_element() * camera.zoom;
        let (middle, radius) = (area * (camera.pan + 0.5), scale * arrangement.radius);
        let place = |point: DVec3| Point::from(middle + (rotation * point).xy() * scale);
        let depth = (rotation.abs() * lattice.corner()).z;
        let nearness = |point: DVec3| (rotation * point).z / depth;

        let spot = |cell| {
            let at = lattice.middle_of(cell);
            Spot { cell, centre: place(at), radius: radius * (1.0 + DEPTH_EFFECT * nearness(at)) }
        };
        let mut spots: Vec<_> = size.cells().map(spot).collect();
        spots.sort_by(|a, b| a.radius.total_cmp(&b.radius));

        let strut = |(axis, start): (DVec3, DVec3)| {
            let across = start * (1.0 - axis);
            Strut {
                ends: [start, 2.0 * across - start].map(place),
                is_frame: start.abs() == lattice.corner(),
                in_plane: 1.0 - (arrangement.tilt * DVec3::Y).dot(axis).powi(2),
                nearness: nearness(across),
            }
        };
        let starts = |axis: DVec3| {
            let is_first = move |at: &DVec3| at.dot(axis) == -lattice.corner().dot(axis);
            size.cells().map(move |cell| lattice.middle_of(cell)).filter(is_first).map(move |at| (axis, at))
        };
        CubeLayout {
            cells: Layout { spots, picking: Picking::Frontmost { tolerance: PICK_TOLERANCE } },
            planes: (0..size.edge())
                .map(|slice| PlaneOutline { corners: lattice.corners_of(slice).map(place) })
                .collect(),
            struts: DVec3::AXES.into_iter().flat_map(starts).map(strut).collect(),
            labels: labels::place(lattice, rotation, middle, scale),
            radius,
        }
    }

    /// From -1 at the very back to 1 at the very front.
    pub fn nearness(&self, spot: &Spot) -> f64 {
        (spot.radius / self.radius - 1.0) / DEPTH_EFFECT
    }

    /// Whether a click there is on a plane, and no near miss of a cell.
    pub fn has_plane_at(&self, point: Point) -> bool {
        let is_clear = |spot: &Spot| spot.centre.distance(point) > spot.radius * NEAR_MISS;
        self.planes.iter().any(|plane| plane.holds(point)) && self.cells.spots.iter().all(is_clear)
    }

    /// The three that spell a cell's name.
    pub fn labels_of(&self, size: Size, cell: Cell) -> impl Iterator<Item = &SliceLabel> {
        self.labels.iter().filter(move |label| size.coordinates(cell)[label.slicing.axis()] == label.slice)
    }
}

#[cfg(test)]
mod tests;
