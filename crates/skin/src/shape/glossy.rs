//! Glossy pieces lying on a board, rendered by marching rays through a distance field.

use glam::{DVec2, DVec3, DVec4, Vec4Swizzles, dvec2, dvec3};
use image::{Rgba, RgbaImage};

use super::{RING_RADIUS, Shape, THICKNESS};

/// A pixel whose corners differ gets a square of rays, with so many to its side.
const SAMPLES: u32 = 3;
const STONE_RADII: DVec3 = dvec3(0.97, 0.97, 0.46);
const SHADOW_COLOUR: DVec3 = dvec3(0.05, 0.08, 0.18);
const GAMMA: f64 = 2.2;
/// A ray that comes this near to the surface has hit it.
const EPSILON: f64 = 1e-3;

/// A piece in space. `z` points up, and the board is at `-THICKNESS`.
pub struct Solid {
    shape: Shape,
    skeleton: Vec<Vec<DVec2>>,
    linear_colour: DVec3,
    to_eye: DVec3,
}

impl Solid {
    /// The colour's channels run from 0 to 1. The eye looks down by `elevation` degrees.
    pub fn new(shape: Shape, colour: [f64; 3], elevation: f64) -> Solid {
        let (sin, cos) = elevation.to_radians().sin_cos();
        Solid {
            shape,
            skeleton: shape.skeleton(),
            linear_colour: DVec3::from_array(colour).powf(GAMMA),
            to_eye: dvec3(0.0, cos, sin),
        }
    }

    /// Draws the piece in the middle of a square picture, with `radius` pixels from its middle to its rim.
    pub fn render(&self, side: u32, radius: f64) -> RgbaImage {
        let trace = |at: DVec2| self.trace((at - f64::from(side) / 2.0) / radius);
        // One ray goes through each corner between pixels.
        let mut corners = Vec::new();
        for y in 0..=side {
            for x in 0..=side {
                corners.push(trace(point(x, y)));
            }
        }
        let corner = |x: u32, y: u32| corners[(y * (side + 1) + x) as usize];

        RgbaImage::from_fn(side, side, |x, y| {
            let around = [corner(x, y), corner(x + 1, y), corner(x, y + 1), corner(x + 1, y + 1)];
            let mean = around.iter().sum::<DVec4>() / 4.0;
            let is_even = around.iter().all(|sample| sample.abs_diff_eq(mean, 0.05));
            straight_pixel(if is_even { mean } else { supersample(point(x, y), trace) })
        })
    }

    /// Returns the distance from a point to the surface, or a little less.
    fn distance(&self, point: DVec3) -> f64 {
        let from_above = point.truncate();
        let to_surface = |to_skeleton: f64| dvec2(to_skeleton, point.z).length() - THICKNESS;
        let to_line = |index: usize| to_surface(distance_to_line(&self.skeleton[index], from_above));
        match self.shape {
            Shape::Ring => to_surface(from_above.length() - RING_RADIUS),
            Shape::Stone => {
                let on_unit_sphere = (point - DVec3::Z * 0.1) / STONE_RADII;
                (on_unit_sphere.length() - 1.0) * STONE_RADII.z
            }
            Shape::Cross => smooth_min(to_line(0), to_line(1)),
            // Every other shape is one closed line, filled.
            _ => {
                if encloses(&self.skeleton[0], from_above) {
                    to_surface(0.0)
                } else {
                    to_line(0)
                }
            }
        }
    }

    /// Returns what is seen at a point of the screen: the colour multiplied by the alpha, and the alpha.
    fn trace(&self, screen: DVec2) -> DVec4 {
        let down = dvec3(0.0, self.to_eye.z, -self.to_eye.y);
        let mut point = DVec3::X * screen.x + down * screen.y + self.to_eye * 4.0;
        while point.z > -THICKNESS {
            let distance = self.distance(point);
            if distance < EPSILON {
                return self.shade(point).extend(1.0);
            }
            point -= self.to_eye * distance;
        }
        let on_board = point - self.to_eye * (point.z + THICKNESS) / self.to_eye.z;
        self.shadow(on_board)
    }

    fn shadow(&self, on_board: DVec3) -> DVec4 {
        // A stone's distance is counted short.
        let reach = if self.shape == Shape::Stone { 0.09 } else { 0.16 };
        let clearance = self.distance(on_board + dvec3(-0.04, -0.02, THICKNESS));
        let depth = ((reach - clearance) / (2.25 * reach)).clamp(0.0, 1.0);
        // The shadow fades by a smoothstep.
        SHADOW_COLOUR.extend(1.0) * 0.5 * depth * depth * (3.0 - 2.0 * depth)
    }

    fn shade(&self, point: DVec3) -> DVec3 {
        let slope = |axis: DVec3| self.distance(point + axis * EPSILON) - self.distance(point - axis * EPSILON);
        let normal = DVec3::from_array(DVec3::AXES.map(slope)).normalize_or(DVec3::Z);
        let to_light = dvec3(-0.45, 0.1, 0.9).normalize();
        let ambient = 0.16 + 0.16 * (normal.z + 1.0) / 2.0;
        let diffuse = 0.78 * normal.dot(to_light).max(0.0);

        let gloss = if self.shape == Shape::Stone { 0.3 } else { 0.55 };
        let glint = normal.dot((to_light + self.to_eye).normalize()).max(0.0);
        let highlight = gloss * glint.powi(70);
        let sheen = 0.09 * gloss * glint.powi(8);
        let linear = self.linear_colour * (ambient + diffuse) + highlight + sheen;
        linear.min(DVec3::ONE).powf(1.0 / GAMMA)
    }
}

fn point(x: u32, y: u32) -> DVec2 {
    dvec2(x.into(), y.into())
}

/// Returns the mean of a square of rays through the pixel whose upper left corner is given.
fn supersample(corner: DVec2, trace: impl Fn(DVec2) -> DVec4) -> DVec4 {
    let mut sum = DVec4::ZERO;
    for y in 0..SAMPLES {
        for x in 0..SAMPLES {
            sum += trace(corner + (point(x, y) + 0.5) / f64::from(SAMPLES));
        }
    }
    sum / f64::from(SAMPLES * SAMPLES)
}

fn straight_pixel(premultiplied: DVec4) -> Rgba<u8> {
    let alpha = premultiplied.w;
    let straight = (premultiplied.xyz() / alpha.max(1e-6)).extend(alpha);
    Rgba(straight.to_array().map(|channel| (channel * 255.0).round() as u8))
}

/// Joins the distances to two bodies, with a fillet where the bodies meet.
fn smooth_min(one: f64, other: f64) -> f64 {
    const FILLET: f64 = 0.14;
    let overlap = (FILLET - (one - other).abs()).max(0.0);
    one.min(other) - overlap.powi(2) / (4.0 * FILLET)
}

fn distance_to_line(line: &[DVec2], point: DVec2) -> f64 {
    let squared_distance = |ends: &[DVec2]| {
        let segment = ends[1] - ends[0];
        let offset = point - ends[0];
        let share = (offset.dot(segment) / segment.length_squared()).clamp(0.0, 1.0);
        offset.distance_squared(segment * share)
    };
    line.windows(2).map(squared_distance).fold(f64::MAX, f64::min).sqrt()
}

/// A closed line encloses a point if it crosses a level ray from that point an odd number of times.
fn encloses(line: &[DVec2], point: DVec2) -> bool {
    let crosses_ray = |ends: &&[DVec2]| {
        let from = ends[0] - point;
        let to = ends[1] - point;
        let passes_level = (from.y > 0.0) != (to.y > 0.0);
        passes_level && (from.perp_dot(to) > 0.0) == (to.y > 0.0)
    };
    line.windows(2).filter(crosses_ray).count() % 2 == 1
}
