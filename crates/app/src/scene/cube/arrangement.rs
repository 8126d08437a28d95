//! Where the cube's planes lie and how far apart, and how they swing from one slicing to another.

use std::time::Duration;

use glam::{DMat2, DQuat, DVec2, DVec3, Vec3Swizzles};
use ttt3d_core::rules::{Size, Slicing};

use super::camera::{Camera, HOME_PITCH, SPREAD_PITCH};

/// The home view's yaw in degrees. Its tangent is 2/5, which keeps any two pillars at least 0.18 of a cell apart on the screen.
const HOME_YAW: f64 = 21.8;
/// A piece's radius in cells, by size. If it were any larger, neighbours would touch in the home view.
const RADIUS: [f64; 3] = [0.19, 0.186, 0.18];

/// Slices from back to front would hide each other if seen as straight on as the others.
const SPREAD_ROWS_YAW: f64 = 52.0;
const SPREAD_RADIUS: f64 = 0.235;
/// The room between two spread slices in the home view, in cells.
const CLEARANCE: f64 = 1.7;

/// The axes are columns, layers and rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrangement {
    /// The distances between neighbouring cells.
    pub(super) spacing: DVec3,
    /// The rotation that turns a horizontal plane into a slice.
    pub(super) tilt: DQuat,
    /// The home view's yaw and pitch.
    pub(super) home: DVec2,
    /// The radius of a piece in the cube's middle.
    pub(super) radius: f64,
}

impl Arrangement {
    pub fn of(size: Size, slicing: Slicing, is_spread: bool) -> Arrangement {
        // All normals point away from the home view, so that no swing passes through a plane seen edge on.
        let normal = match slicing {
            Slicing::Layers => DVec3::Y,
            Slicing::Columns => DVec3::NEG_X,
            Slicing::Rows => DVec3::NEG_Z,
        };
        let tilt = DQuat::from_rotation_arc(DVec3::Y, normal);
        let radians = |yaw: f64, pitch: f64| DVec2::new(yaw.to_radians(), pitch.to_radians());
        if !is_spread {
            let home = radians(HOME_YAW, HOME_PITCH[size.rank()]);
            return Arrangement { spacing: DVec3::ONE, tilt, home, radius: RADIUS[size.rank()] };
        }

        let yaw = if slicing == Slicing::Rows { SPREAD_ROWS_YAW } else { HOME_YAW };
        let home = radians(yaw, SPREAD_PITCH);
        let on_screen = |axis: DVec3| (Camera::default().rotation(home) * (tilt * axis)).xy();
        let slice_edges = DMat2::from_cols(on_screen(DVec3::X), on_screen(DVec3::Z));
        // A step to the next slice seems to go so many cells along each of a slice's edges.
        let along_edges = slice_edges.inverse() * on_screen(DVec3::Y);
        let gap = ((size.edge() - 1) as f64 + CLEARANCE) / along_edges.abs().max_element();
        let spacing = DVec3::ONE + normal.abs() * (gap - 1.0);
        Arrangement { spacing, tilt, home, radius: SPREAD_RADIUS }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Transition {
    pub from: Arrangement,
    pub to: Arrangement,
}

impl Transition {
    pub const LENGTH: Duration = Duration::from_millis(450);

    pub fn at(self, elapsed: Duration) -> Arrangement {
        if elapsed >= Transition::LENGTH {
            return self.to;
        }
        let Transition { from, to } = self;
        let time = elapsed.div_duration_f64(Transition::LENGTH);
        // The swing starts and ends gently.
        let share = time * time * (3.0 - 2.0 * time);
        Arrangement {
            spacing: from.spacing + (to.spacing - from.spacing) * share,
            tilt: from.tilt.slerp(to.tilt, share),
            home: from.home + (to.home - from.home) * share,
            radius: from.radius + (to.radius - from.radius) * share,
        }
    }
}
