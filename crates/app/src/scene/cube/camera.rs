//! How the user has turned and zoomed the cube.

use std::f64::consts::TAU;

use glam::{DMat3, DVec2};

use crate::scene::{Extent, Point};

/// In degrees, by size: as steep as leaves the layers of a true cube clear of each other.
pub(super) const HOME_PITCH: [f64; 3] = [14.0, 11.0, 9.5];
/// In degrees. The steepest of the home views.
pub(super) const SPREAD_PITCH: f64 = 23.0;
/// From any steeper, one layer would hide the others.
const MAX_PITCH: f64 = 55_f64.to_radians();
const RADIANS_PER_UNIT: f64 = 0.008;
const MIN_ZOOM: f64 = 0.5;
const MAX_ZOOM: f64 = 3.0;

/// Counted from the home view, which is the default.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    yaw: f64,
    pitch: f64,
    pub(super) zoom: f64,
    /// Where the cube's middle is, from the area's middle, as a share of the area.
    pub(super) pan: DVec2,
}

impl Default for Camera {
    fn default() -> Camera {
        Camera { yaw: 0.0, pitch: 0.0, zoom: 1.0, pan: DVec2::ZERO }
    }
}

impl Camera {
    /// The cube's near side follows the pointer.
    pub fn turned(self, by: Point) -> Camera {
        let [flattest, steepest] = [HOME_PITCH[2], SPREAD_PITCH].map(f64::to_radians);
        let pitch = (self.pitch + by.y * RADIANS_PER_UNIT).clamp(-MAX_PITCH - steepest, MAX_PITCH - flattest);
        Camera { yaw: (self.yaw - by.x * RADIANS_PER_UNIT) % TAU, pitch, ..self }
    }

    /// What is at `fixed` stays there, as far as the cube stays in view.
    pub fn zoomed(self, factor: f64, fixed: Point, area: Extent) -> Camera {
        let zoom = (self.zoom * factor).clamp(MIN_ZOOM, MAX_ZOOM);
        let fixed = DVec2::new(fixed.x / area.width.max(1.0), fixed.y / area.height.max(1.0)) - 0.5;
        let half_extent = DVec2::splat((zoom - 1.0).max(0.0) / 2.0);
        Camera { zoom, pan: (fixed + (self.pan - fixed) * zoom / self.zoom).clamp(-half_extent, half_extent), ..self }
    }

    /// From columns, layers and rows to right, down and towards the viewer. `home` is a yaw and a pitch.
    pub(super) fn rotation(self, home: DVec2) -> DMat3 {
        let pitch = (home.y + self.pitch).clamp(-MAX_PITCH, MAX_PITCH);
        DMat3::from_rotation_x(-pitch) * DMat3::from_rotation_y(-(home.x + self.yaw))
    }
}
