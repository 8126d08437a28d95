//! Glossy pieces lying on a board, rendered by marching rays through a distance field.

use glam::{DVec2, DVec3, DVec4, Vec4Swizzles, dvec2, dvec3};
use image::{Rgba, RgbaImage};

use crate::design::model::Piece;
use crate::design::shape::{RING_RADIUS, Shape, THICKNESS};

/// Rays to the side of a pixel that differs from a neighbour.
const SAMPLES: u32 = 3;
const STONE_RADII: DVec3 = dvec3(0.97, 0.97, 0.46);

/// `z` points up, and the board is at `-THICKNESS`.
pub struct Solid {
    shape: Shape,
    skeleton: Vec<Vec<DVec2>>,
    /// Linear.
    colour: DVec3,
    to_eye: DVec3,
}

impl Solid {
    /// The eye looks down by `elevation` degrees.
    pub fn new(piece: &Piece, elevation: f64) -> Solid {
        let (sin, cos) = elevation.to_radians().sin_cos();
        let colour = DVec3::from_array(piece.colour.channels()).powf(2.2);
        Solid { shape: piece.shape, skeleton: piece.shape.skeleton(), colour, to_eye: dvec3(0.0, cos, sin) }
    }

    /// In the middle of a square picture, with `radius` pixels from its middle to its rim.
    pub fn render(&self, side: u32, radius: f64) -> RgbaImage {
        let trace = |at: DVec2| self.trace((at - f64::from(side) / 2.0) / radius);
        let corner = |x: u32, y: u32| dvec2(x.into(), y.into());
        let corners: Vec<_> = (0..=side).flat_map(|y| (0..=side).map(move |x| trace(corner(x, y)))).collect();
        RgbaImage::from_fn(side, side, |x, y| {
            let near = [0, 1, side + 1, side + 2].map(|step| corners[(y * (side + 1) + x + step) as usize]);
            let mut mean = near.iter().sum::<DVec4>() / 4.0;
            if near.iter().any(|sample| !sample.abs_diff_eq(mean, 0.05)) {
                let within = |sample| (corner(sample % SAMPLES, sample / SAMPLES) + 0.5) / f64::from(SAMPLES);
                let samples = (0..SAMPLES * SAMPLES).map(|sample| trace(corner(x, y) + within(sample)));
                mean = samples.sum::<DVec4>() / f64::from(SAMPLES * SAMPLES);
            }
            let straight = (mean.xyz() / mean.w.max(1e-6)).extend(mean.w);
            Rgba(straight.to_array().map(|channel| (channel * 255.0).round() as u8))
        })
    }

    /// From a point to the surface, or a little less.
    fn distance(&self, point: DVec3) -> f64 {
        const FILLET: f64 = 0.14;
        let to_skeleton = |distance: f64| dvec2(distance, point.z).length() - THICKNESS;
        let to_line = |line: &[DVec2]| distance_to_line(line, point.truncate());
        match self.shape {
            Shape::Ring => to_skeleton(point.truncate().length() - RING_RADIUS),
            Shape::Stone => (((point - DVec3::Z * 0.1) / STONE_RADII).length() - 1.0) * STONE_RADII.z,
            Shape::Cross => {
                let [a, b] = [0, 1].map(|bar| to_skeleton(to_line(&self.skeleton[bar])));
                a.min(b) - (FILLET - (a - b).abs()).max(0.0).powi(2) / (4.0 * FILLET)
            }
            _ if encloses(&self.skeleton[0], point.truncate()) => to_skeleton(0.0),
            _ => to_skeleton(to_line(&self.skeleton[0])),
        }
    }

    /// The colour multiplied by the alpha, and the alpha.
    fn trace(&self, screen: DVec2) -> DVec4 {
        let down = dvec3(0.0, self.to_eye.z, -self.to_eye.y);
        let mut point = DVec3::X * screen.x + down * screen.y + self.to_eye * 4.0;
        while point.z > -THICKNESS {
            let distance = self.distance(point);
            if distance < 1e-3 {
                return self.shade(point).extend(1.0);
            }
            point -= self.to_eye * distance;
        }
        let on_board = point - self.to_eye * (point.z + THICKNESS) / self.to_eye.z;
        // A stone's distance is counted short.
        let reach = if self.shape == Shape::Stone { 0.09 } else { 0.16 };
        let clearance = self.distance(on_board + dvec3(-0.04, -0.02, THICKNESS));
        let shadow = ((reach - clearance) / (2.25 * reach)).clamp(0.0, 1.0);
        dvec3(0.05, 0.08, 0.18).extend(1.0) * 0.5 * shadow * shadow * (3.0 - 2.0 * shadow)
    }

    fn shade(&self, point: DVec3) -> DVec3 {
        let slope = |axis: DVec3| self.distance(point + axis * 1e-3) - self.distance(point - axis * 1e-3);
        let normal = DVec3::from_array(DVec3::AXES.map(slope)).normalize_or(DVec3::Z);
        let light = dvec3(-0.45, 0.1, 0.9).normalize();
        let glint = normal.dot((light + self.to_eye).normalize()).max(0.0);
        let diffuse = 0.16 + 0.16 * (normal.z + 1.0) / 2.0 + 0.78 * normal.dot(light).max(0.0);
        let gloss = if self.shape == Shape::Stone { 0.3 } else { 0.55 };
        (self.colour * diffuse + gloss * glint.powi(70) + 0.09 * gloss * glint.powi(8)).min(DVec3::ONE).powf(1.0 / 2.2)
    }
}

fn distance_to_line(line: &[DVec2], point: DVec2) -> f64 {
    let to_segment = |pair: &[DVec2]| {
        let (along, from) = (pair[1] - pair[0], point - pair[0]);
        from.distance_squared(along * (from.dot(along) / along.length_squared()).clamp(0.0, 1.0))
    };
    line.windows(2).map(to_segment).fold(f64::MAX, f64::min).sqrt()
}

fn encloses(line: &[DVec2], point: DVec2) -> bool {
    let crosses = |pair: &&[DVec2]| {
        let (from, to) = (pair[0] - point, pair[1] - point);
        (from.y > 0.0) != (to.y > 0.0) && (from.perp_dot(to) > 0.0) == (to.y > 0.0)
    };
    line.windows(2).filter(crosses).count() % 2 == 1
}
