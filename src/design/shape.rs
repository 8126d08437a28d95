//! The built-in pieces' shapes, seen from above. A stroke of `THICKNESS` round one reaches about 1 from its middle.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};
use serde::{Deserialize, Serialize};
use strum::EnumIter;

/// From a shape's skeleton to its surface.
pub const THICKNESS: f64 = 0.27;
pub const RING_RADIUS: f64 = 0.73;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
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
    pub(super) fn is_filled(self) -> bool {
        !matches!(self, Shape::Cross | Shape::Ring)
    }

    /// Lines through points. A closed one ends where it began.
    pub(super) fn skeleton(self) -> Vec<Vec<DVec2>> {
        let round = |corners: u8, point: &dyn Fn(u8, f64) -> DVec2| {
            vec![(0..=corners).map(|index| point(index, TAU * f64::from(index) / f64::from(corners))).collect()]
        };
        let up = |angle: f64| dvec2(angle.sin(), -angle.cos());
        match self {
            Shape::Cross => [0.62, -0.62].map(|end| vec![dvec2(-end, -0.62), dvec2(end, 0.62)]).into(),
            Shape::Ring | Shape::Stone => round(48, &|_, angle| up(angle) * RING_RADIUS),
            Shape::Star => round(10, &|index, angle| up(angle) * [0.86, 0.3][usize::from(index % 2)] + DVec2::Y * 0.06),
            Shape::Square => round(4, &|_, angle| up(angle + TAU / 8.0) * 0.78),
            Shape::Triangle => round(3, &|_, angle| up(angle) * 0.84 + DVec2::Y * 0.18),
            Shape::Heart => round(28, &|_, angle| {
                // Each half swells outwards near the top, and runs straight to the tip.
                let (sin, cos) = angle.sin_cos();
                dvec2(0.74 * sin.powi(3), -0.58 * cos + 0.26 * (2.0 * angle).cos() + 0.14 * (3.0 * angle).cos())
                    - DVec2::Y * 0.04
            }),
        }
    }
}
