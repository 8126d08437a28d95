//! What is behind a picture's subject, judged by the picture's border.

use glam::{UVec2, Vec2, Vec3, vec2};
use image::{Rgba, RgbaImage};

use super::lighting::{Lighting, median, quantile};

/// Distances between colours, of which black to white is 442.
const LEAST_TOLERANCE: f32 = 14.0;
const MOST_TOLERANCE: f32 = 56.0;
const SAMPLES_A_SIDE: u32 = 64;

/// A colour that may change smoothly across the picture, as the light on paper does.
pub struct Background {
    /// Of [`terms`].
    coefficients: [Vec3; 6],
    extent: Vec2,
    lighting: Option<Lighting>,
    /// How far from it a colour may be and still belong to it.
    pub tolerance: f32,
    /// How much of the border it covers.
    pub border_share: f32,
}

pub fn colour(pixel: &Rgba<u8>) -> Vec3 {
    Vec3::new(pixel[0].into(), pixel[1].into(), pixel[2].into())
}

impl Background {
    pub fn of(pixels: &RgbaImage) -> Background {
        let border = border(pixels);
        let mut background = Background::flat(pixels, median(&Vec::from_iter(border.iter().map(|it| it.1))));
        // Each round leaves out more of what is not background, such as a subject that touches the border.
        for reach in [70.0, 50.0, 40.0, 30.0, 30.0] {
            background.fit(border.iter().filter(|&&(at, colour)| background.at(at).distance(colour) < reach).collect());
        }
        background.measured(&border)
    }

    /// For a photo of paper, whose middle may be lit otherwise than its border suggests.
    pub fn with_lighting(self, pixels: &RgbaImage) -> Background {
        // Pure white was never photographed, and gentle shades on it belong to the drawing.
        if self.coefficients[0].min_element() > 252.0 {
            return self;
        }
        let difference = |at: UVec2| colour(pixels.get_pixel(at.x, at.y)) - self.at(at.as_vec2());
        Background { lighting: Some(Lighting::of(pixels.dimensions().into(), difference)), ..self }
    }

    pub fn of_colour(pixels: &RgbaImage, colour: [u8; 3]) -> Background {
        Background::flat(pixels, Vec3::from(colour.map(f32::from))).measured(&border(pixels))
    }

    pub fn is_plain(&self) -> bool {
        self.border_share > 0.85
    }

    pub fn at(&self, place: Vec2) -> Vec3 {
        let [level, x, y, xy, xx, yy] = self.coefficients;
        let at = self.normalised(place);
        let light = self.lighting.as_ref().map_or(Vec3::ZERO, |lighting| lighting.at(place));
        light + level + (x + xx * at.x + xy * at.y) * at.x + (y + yy * at.y) * at.y
    }

    fn normalised(&self, place: Vec2) -> Vec2 {
        (2.0 * place + 1.0) / self.extent - 1.0
    }

    fn flat(pixels: &RgbaImage, colour: Vec3) -> Background {
        let mut coefficients = [Vec3::ZERO; 6];
        coefficients[0] = colour;
        let extent = vec2(pixels.width() as f32, pixels.height() as f32);
        Background { coefficients, extent, lighting: None, tolerance: LEAST_TOLERANCE, border_share: 0.0 }
    }

    /// Least squares, a coefficient at a time.
    fn fit(&mut self, samples: Vec<&(Vec2, Vec3)>) {
        let mut rows: Vec<_> =
            samples.iter().map(|&&(at, colour)| (terms(self.normalised(at)), colour - self.at(at))).collect();
        for term in (0..6).cycle().take(6 * 20) {
            let weight: f32 = rows.iter().map(|(terms, _)| terms[term].powi(2)).sum();
            let step = rows.iter().map(|(terms, error)| *error * terms[term]).sum::<Vec3>() / (weight + 1.0);
            rows.iter_mut().for_each(|(terms, error)| *error -= step * terms[term]);
            self.coefficients[term] += step;
        }
    }

    fn measured(mut self, border: &[(Vec2, Vec3)]) -> Background {
        let errors = border.iter().map(|&(at, colour)| self.at(at).distance(colour));
        let noise: Vec<f32> = errors.filter(|&error| error < 0.6 * MOST_TOLERANCE).collect();
        self.border_share = noise.len() as f32 / border.len() as f32;
        self.tolerance = (LEAST_TOLERANCE + 2.5 * quantile(noise, 0.8)).min(MOST_TOLERANCE);
        self
    }
}

fn terms(Vec2 { x, y }: Vec2) -> [f32; 6] {
    [1.0, x, y, x * y, x * x, y * y]
}

fn border(pixels: &RgbaImage) -> Vec<(Vec2, Vec3)> {
    let (right, bottom) = (pixels.width() - 1, pixels.height() - 1);
    let places = (0..SAMPLES_A_SIDE).flat_map(|step| {
        let [x, y] = [right, bottom].map(|last| last * step / (SAMPLES_A_SIDE - 1));
        [(x, 0), (x, bottom), (0, y), (right, y)]
    });
    places.map(|(x, y)| (vec2(x as f32, y as f32), colour(pixels.get_pixel(x, y)))).collect()
}
