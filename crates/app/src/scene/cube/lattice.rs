//! The cube in space, about its middle. The axes are columns, layers and rows.

use glam::{DMat3, DVec3};
use ttt3d_core::rules::{Cell, Size};

use super::Arrangement;

#[derive(Clone, Copy)]
pub(super) struct Lattice {
    pub size: Size,
    pub arrangement: Arrangement,
}

impl Lattice {
    /// The vector from the middle to a corner cell.
    pub fn corner(&self) -> DVec3 {
        -self.middle_of(Cell::default())
    }

    /// Counts a slice's index from the cube's middle.
    pub fn centred(&self, index: usize) -> f64 {
        index as f64 - (self.size.edge() - 1) as f64 / 2.0
    }

    pub fn middle_of(&self, cell: Cell) -> DVec3 {
        let [layer, row, column] = self.size.coordinates(cell).map(|index| self.centred(index));
        DVec3::new(column, layer, row) * self.arrangement.spacing
    }

    /// A swinging plane slides along the cube's faces rather than stick out of them.
    pub fn corners_of(&self, slice: usize) -> [DVec3; 4] {
        let Arrangement { tilt, spacing, .. } = self.arrangement;
        let half = -self.centred(0);
        [(-half, -half), (half, -half), (half, half), (-half, half)].map(|(x, z)| {
            let corner = tilt * DVec3::new(x, self.centred(slice), z);
            corner.clamp(DVec3::splat(-half), DVec3::splat(half)) * spacing
        })
    }

    /// How far the spheres reach from the cube's middle once it is rotated.
    pub fn half_extent(&self, rotation: DMat3) -> DVec3 {
        rotation.abs() * self.corner() + self.arrangement.radius
    }
}
