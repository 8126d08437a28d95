//! How the cube is pulled apart into slices, and how it swings from one slicing to another.

use std::time::Duration;

use glam::{DMat2, DQuat, DVec3, Vec3Swizzles};

use super::Camera;
use crate::rules::{Size, Slicing};

/// Between two slices' outlines in the home view, in cells.
const CLEARANCE: f64 = 0.9;

/// The axes are columns, layers and rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrangement {
    /// Between neighbouring cells.
    pub(super) spacing: DVec3,
    /// Turns a horizontal plane into a slice.
    pub(super) tilt: DQuat,
    /// Between neighbouring planes.
    pub(super) gap: f64,
    pub(super) home_yaw: f64,
    /// Nothing during a swing, when the planes cut through the cells.
    pub(super) slicing: Option<Slicing>,
}

impl Arrangement {
    pub fn of(size: Size, slicing: Slicing) -> Arrangement {
        // Slices from back to front would hide each other if seen as straight on as the others.
        let (normal, home_yaw) = match slicing {
            Slicing::Layers => (DVec3::Y, 29_f64),
            Slicing::Columns => (DVec3::X, 29_f64),
            Slicing::Rows => (DVec3::Z, 52_f64),
        };
        let (tilt, home_yaw) = (DQuat::from_rotation_arc(DVec3::Y, normal), home_yaw.to_radians());
        let on_screen = |axis: DVec3| (Camera::default().rotation(home_yaw) * (tilt * axis)).xy();
        // How many cells a step to the next slice seems to go along each of a slice's edges.
        let along_edges = DMat2::from_cols(on_screen(DVec3::X), on_screen(DVec3::Z)).inverse() * on_screen(DVec3::Y);
        let gap = (size.edge() as f64 + CLEARANCE) / along_edges.abs().max_element();
        Arrangement { spacing: DVec3::ONE + normal * (gap - 1.0), tilt, gap, home_yaw, slicing: Some(slicing) }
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
        let (Transition { from, to }, time) = (self, elapsed.div_duration_f64(Transition::LENGTH));
        let share = time * time * (3.0 - 2.0 * time);
        Arrangement {
            spacing: from.spacing.lerp(to.spacing, share),
            tilt: from.tilt.slerp(to.tilt, share),
            gap: from.gap + (to.gap - from.gap) * share,
            home_yaw: from.home_yaw + (to.home_yaw - from.home_yaw) * share,
            slicing: None,
        }
    }
}
