//! Glossy pieces lying on a board, rendered by marching rays through a distance field.

use cairo::{Format, ImageSurface};
use glam::{DVec2, DVec3, dvec2, dvec3};

use crate::Result;
use crate::canvas::Colour;

pub const CROSS_RED: Colour = Colour(0xf0452f);
pub const RING_BLUE: Colour = Colour(0x1f6fe8);

/// Rays to a pixel's side.
const SAMPLES: u32 = 3;
/// The radius of a piece's bars, where the piece itself reaches about 1 from its middle.
const THICKNESS: f64 = 0.27;

#[derive(Clone, Copy)]
pub enum Shape {
    Cross,
    Ring,
}

impl Shape {
    /// From a point to the surface. `z` points up, and the board is at `-THICKNESS`.
    fn distance(self, point: DVec3) -> f64 {
        match self {
            Shape::Ring => dvec2(point.truncate().length() - 0.73, point.z).length() - THICKNESS,
            Shape::Cross => {
                let bar = |direction: DVec3| point.distance(direction * point.dot(direction).clamp(-0.88, 0.88));
                let [a, b] = [1.0, -1.0].map(|slope| bar(dvec3(1.0, slope, 0.0).normalize()));
                const FILLET: f64 = 0.14;
                a.min(b) - (FILLET - (a - b).abs()).max(0.0).powi(2) / (4.0 * FILLET) - THICKNESS
            }
        }
    }

    fn normal(self, point: DVec3) -> DVec3 {
        let slope = |axis: DVec3| self.distance(point + axis * 1e-3) - self.distance(point - axis * 1e-3);
        DVec3::from_array(DVec3::AXES.map(slope)).normalize()
    }
}

pub struct Piece {
    pub shape: Shape,
    pub colour: Colour,
    /// How far the camera looks down, in degrees.
    pub elevation: f64,
}

impl Piece {
    /// The piece in the middle of a picture, with `unit` pixels from its middle to its rim.
    pub fn render(&self, width: u32, height: u32, unit: f64) -> Result<ImageSurface> {
        let middle = dvec2(width.into(), height.into()) / 2.0;
        let mut data = Vec::new();
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let mut sum = [0.0; 4];
            for sample in 0..SAMPLES * SAMPLES {
                let within = (dvec2((sample % SAMPLES).into(), (sample / SAMPLES).into()) + 0.5) / f64::from(SAMPLES);
                let (colour, alpha) = self.trace((dvec2(x.into(), y.into()) + within - middle) / unit);
                for (total, channel) in sum.iter_mut().zip([1.0, colour.x, colour.y, colour.z]) {
                    *total += channel * alpha / f64::from(SAMPLES * SAMPLES);
                }
            }
            data.extend(u32::from_be_bytes(sum.map(|channel| (channel * 255.0).round() as u8)).to_ne_bytes());
        }
        Ok(ImageSurface::create_for_data(data, Format::ARgb32, width as i32, height as i32, 4 * width as i32)?)
    }

    fn trace(&self, screen: DVec2) -> (DVec3, f64) {
        let (sin, cos) = self.elevation.to_radians().sin_cos();
        let (to_eye, down) = (dvec3(0.0, cos, sin), dvec3(0.0, sin, -cos));
        let mut point = DVec3::X * screen.x + down * screen.y + to_eye * 4.0;
        while point.z > -THICKNESS {
            let distance = self.shape.distance(point);
            if distance < 1e-3 {
                return (self.shade(self.shape.normal(point), to_eye), 1.0);
            }
            point -= to_eye * distance;
        }
        let on_board = point - to_eye * (point.z + THICKNESS) / to_eye.z;
        let clearance = self.shape.distance(on_board + dvec3(-0.04, -0.02, THICKNESS));
        let shadow = ((0.16 - clearance) / 0.36).clamp(0.0, 1.0);
        (dvec3(0.05, 0.08, 0.18), 0.5 * shadow * shadow * (3.0 - 2.0 * shadow))
    }

    fn shade(&self, normal: DVec3, to_eye: DVec3) -> DVec3 {
        let light = dvec3(-0.45, 0.1, 0.9).normalize();
        let glint = normal.dot((light + to_eye).normalize()).max(0.0);
        let diffuse = 0.16 + 0.16 * (normal.z + 1.0) / 2.0 + 0.78 * normal.dot(light).max(0.0);
        let linear =
            DVec3::from_array(self.colour.rgb()).powf(2.2) * diffuse + 0.55 * glint.powi(70) + 0.05 * glint.powi(8);
        linear.min(DVec3::ONE).powf(1.0 / 2.2)
    }
}
