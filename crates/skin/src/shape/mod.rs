//! The shapes of the designer's pieces, and their glossy rendering.
//!
//! A shape is a stroke of [`THICKNESS`] round a skeleton of lines. It reaches about 1 from its middle.

pub mod glossy;

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, VariantNames};

/// The distance from a shape's skeleton to its surface.
pub const THICKNESS: f64 = 0.27;
pub const RING_RADIUS: f64 = 0.73;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Shape {
    Cross,
    Ring,
    Stone,
    Star,
    Heart,
    Square,
    Triangle,
}

impl Shape {
    pub fn is_filled(self) -> bool {
        !matches!(self, Shape::Cross | Shape::Ring)
    }

    /// Returns the shape's lines as seen from above, each as a list of points. A closed line ends where it began.
    pub fn skeleton(self) -> Vec<Vec<DVec2>> {
        const ARM: f64 = 0.62;
        match self {
            Shape::Cross => vec![vec![dvec2(-ARM, -ARM), dvec2(ARM, ARM)], vec![dvec2(ARM, -ARM), dvec2(-ARM, ARM)]],
            Shape::Ring | Shape::Stone => vec![angles(48).map(|angle| direction(angle) * RING_RADIUS).collect()],
            Shape::Star => vec![angles(10).enumerate().map(|(index, angle)| star_point(index, angle)).collect()],
            Shape::Square => vec![angles(4).map(|angle| direction(angle + TAU / 8.0) * 0.78).collect()],
            Shape::Triangle => vec![angles(3).map(|angle| direction(angle) * 0.84 + DVec2::Y * 0.18).collect()],
            Shape::Heart => vec![angles(28).map(heart_point).collect()],
        }
    }
}

/// Goes once round in equal steps, from zero to a full turn inclusive.
fn angles(steps: u8) -> impl Iterator<Item = f64> {
    (0..=steps).map(move |step| TAU * f64::from(step) / f64::from(steps))
}

/// The angle is counted clockwise from straight up.
fn direction(angle: f64) -> DVec2 {
    dvec2(angle.sin(), -angle.cos())
}

fn star_point(index: usize, angle: f64) -> DVec2 {
    let is_tip = index.is_multiple_of(2);
    let radius = if is_tip { 0.86 } else { 0.3 };
    direction(angle) * radius + DVec2::Y * 0.06
}

/// Each half of the heart swells outwards near the top, and runs straight to the tip.
fn heart_point(angle: f64) -> DVec2 {
    let (sin, cos) = angle.sin_cos();
    let x = 0.74 * sin.powi(3);
    let y = -0.58 * cos + 0.26 * (2.0 * angle).cos() + 0.14 * (3.0 * angle).cos();
    dvec2(x, y - 0.04)
}
