//! How the user has turned and zoomed the cube.

use std::f64::consts::TAU;

use glam::{DMat3, DVec2};

use crate::scene::{Extent, Point};

/// The home view's pitch in degrees, by size. It is as steep as leaves the layers of a true cube clear of each other.
pub(super) const HOME_PITCH: [f64; 3] = [14.0, 11.0, 9.5];
/// The spread cube's pitch in degrees, which is the steepest of the home views.
pub(super) const SPREAD_PITCH: f64 = 23.0;
/// From any steeper angle, one layer would hide the others.
const MAX_PITCH: f64 = 55_f64.to_radians();
const RADIANS_PER_UNIT: f64 = 0.008;
const MIN_ZOOM: f64 = 0.5;
const MAX_ZOOM: f64 = 3.0;

/// The angles are counted from the home view, which is the default camera.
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
    /// Turns the cube so that its near side follows the pointer.
    pub fn turned(self, by: Point) -> Camera {
        let flattest_home = HOME_PITCH[2].to_radians();
        let steepest_home = SPREAD_PITCH.to_radians();
        let pitch = (self.pitch + by.y * RADIANS_PER_UNIT).clamp(-MAX_PITCH - steepest_home, MAX_PITCH - flattest_home);
        let yaw = (self.yaw - by.x * RADIANS_PER_UNIT) % TAU;
        Camera { yaw, pitch, ..self }
    }

    /// What is at `fixed` stays there, as far as the cube stays in view.
    pub fn zoomed(self, factor: f64, fixed: Point, area: Extent) -> Camera {
        let zoom = (self.zoom * factor).clamp(MIN_ZOOM, MAX_ZOOM);
        let fixed = DVec2::new(fixed.x / area.width.max(1.0), fixed.y / area.height.max(1.0)) - 0.5;
        let pan = fixed + (self.pan - fixed) * zoom / self.zoom;
        let max_pan = DVec2::splat((zoom - 1.0).max(0.0) / 2.0);
        Camera { zoom, pan: pan.clamp(-max_pan, max_pan), ..self }
    }

    /// Turns columns, layers and rows into right, down and towards the viewer. `home` is a yaw and a pitch.
    pub(super) fn rotation(self, home: DVec2) -> DMat3 {
        let pitch = (home.y + self.pitch).clamp(-MAX_PITCH, MAX_PITCH);
        let yaw = home.x + self.yaw;
        DMat3::from_rotation_x(-pitch) * DMat3::from_rotation_y(-yaw)
    }
}
