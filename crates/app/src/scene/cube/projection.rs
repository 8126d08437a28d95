//! From the cube in space to the screen.

use glam::{DMat3, DVec2, DVec3, Vec3Swizzles};

use super::Camera;
use super::lattice::Lattice;
use crate::scene::{Extent, Point};

/// The room that is left free round the cube, for the labels and the buttons at the edge.
const MARGIN: DVec2 = DVec2::new(48.0, 24.0);
/// A large cube has large labels, so the margin is at least this share of the area's shorter side.
const MARGIN_SHARE: f64 = 0.06;

#[derive(Clone, Copy)]
pub(super) struct Projection {
    rotation: DMat3,
    /// Where the cube's middle is on the screen.
    middle: Point,
    /// The length of a cell on the screen.
    pub scale: f64,
    /// How far the nearest cell is in front of the cube's middle.
    depth: f64,
}

impl Projection {
    pub fn new(lattice: Lattice, camera: Camera, area: Extent) -> Projection {
        let area = DVec2::new(area.width, area.height);
        let rotation = camera.rotation(lattice.arrangement.home);
        let home_rotation = Camera::default().rotation(lattice.arrangement.home);
        // The cube is never drawn larger than at home, so that it does not pump as it turns.
        let half_extent = lattice.half_extent(rotation).max(lattice.half_extent(home_rotation));
        let margin = MARGIN.max(DVec2::splat(area.min_element() * MARGIN_SHARE));
        let room = (area / 2.0 - margin).max(DVec2::ONE);
        Projection {
            rotation,
            middle: area * (camera.pan + 0.5),
            scale: (room / half_extent.xy()).min_element() * camera.zoom,
            depth: (rotation.abs() * lattice.corner()).z,
        }
    }

    pub fn vector(&self, vector: DVec3) -> DVec2 {
        (self.rotation * vector).xy() * self.scale
    }

    pub fn point(&self, point: DVec3) -> Point {
        self.middle + self.vector(point)
    }

    /// Goes from -1 at the very back to 1 at the very front.
    pub fn nearness(&self, point: DVec3) -> f64 {
        (self.rotation * point).z / self.depth
    }
}
