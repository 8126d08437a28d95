//! What is behind a picture's subject, judged by the picture's border.

use glam::{UVec2, Vec2, Vec3, vec2};
use image::{Rgba, RgbaImage};

use super::lighting::{Lighting, median, quantile};

/// A tolerance is a distance between colours, where black to white is 442.
const LEAST_TOLERANCE: f32 = 14.0;
const MOST_TOLERANCE: f32 = 56.0;
const SAMPLES_A_SIDE: u32 = 64;
/// A background is plain if it covers more than this share of the border.
const PLAIN_SHARE: f32 = 0.85;
/// A colour counts as pure white if every channel is above this.
const PURE_WHITE: f32 = 252.0;
const TERM_COUNT: usize = 6;
/// How often a fit goes through all the terms.
const FIT_PASSES: usize = 20;

/// A colour that may change smoothly across the picture, as the light on paper does.
pub struct Background {
    /// A coefficient for each of the [`terms`].
    coefficients: [Vec3; TERM_COUNT],
    extent: Vec2,
    lighting: Option<Lighting>,
    /// How far a colour may be from the background's and still belong to it.
    pub tolerance: f32,
    /// How much of the border the background covers.
    pub border_share: f32,
}

struct BorderSample {
    place: Vec2,
    colour: Vec3,
}

/// A sample's terms, and what the fit so far leaves of its colour.
struct Residual {
    terms: [f32; TERM_COUNT],
    error: Vec3,
}

pub fn colour(pixel: &Rgba<u8>) -> Vec3 {
    Vec3::new(pixel[0].into(), pixel[1].into(), pixel[2].into())
}

impl Background {
    pub fn of(pixels: &RgbaImage) -> Background {
        let border = border(pixels);
        let colours: Vec<Vec3> = border.iter().map(|sample| sample.colour).collect();
        let mut background = Background::flat(pixels, median(&colours));
        // Each round leaves out more of what is not background, such as a subject that touches the border.
        for reach in [70.0, 50.0, 40.0, 30.0, 30.0] {
            let near: Vec<_> = border.iter().filter(|sample| background.distance_to(sample) < reach).collect();
            background.fit(&near);
        }
        background.measured(&border)
    }

    /// Adds the light and shade of a photo of paper, whose middle may be lit otherwise than its border suggests.
    pub fn with_lighting(self, pixels: &RgbaImage) -> Background {
        // Pure white was never photographed, and gentle shades on it belong to the drawing.
        if self.coefficients[0].min_element() > PURE_WHITE {
            return self;
        }
        let difference = |at: UVec2| colour(pixels.get_pixel(at.x, at.y)) - self.at(at.as_vec2());
        Background { lighting: Some(Lighting::of(pixels.dimensions().into(), difference)), ..self }
    }

    pub fn of_colour(pixels: &RgbaImage, colour: [u8; 3]) -> Background {
        Background::flat(pixels, Vec3::from(colour.map(f32::from))).measured(&border(pixels))
    }

    pub fn is_plain(&self) -> bool {
        self.border_share > PLAIN_SHARE
    }

    pub fn at(&self, place: Vec2) -> Vec3 {
        let [level, x, y, xy, xx, yy] = self.coefficients;
        let at = self.normalised(place);
        let light = self.lighting.as_ref().map_or(Vec3::ZERO, |lighting| lighting.at(place));
        light + level + (x + xx * at.x + xy * at.y) * at.x + (y + yy * at.y) * at.y
    }

    fn distance_to(&self, sample: &BorderSample) -> f32 {
        self.at(sample.place).distance(sample.colour)
    }

    /// Maps a pixel's place so that the picture reaches from -1 to 1.
    fn normalised(&self, place: Vec2) -> Vec2 {
        (2.0 * place + 1.0) / self.extent - 1.0
    }

    fn flat(pixels: &RgbaImage, colour: Vec3) -> Background {
        let mut coefficients = [Vec3::ZERO; TERM_COUNT];
        coefficients[0] = colour;
        let extent = vec2(pixels.width() as f32, pixels.height() as f32);
        Background { coefficients, extent, lighting: None, tolerance: LEAST_TOLERANCE, border_share: 0.0 }
    }

    /// Fits the coefficients to the samples by least squares, one coefficient at a time.
    fn fit(&mut self, samples: &[&BorderSample]) {
        let residual = |sample: &&BorderSample| Residual {
            terms: terms(self.normalised(sample.place)),
            error: sample.colour - self.at(sample.place),
        };
        let mut residuals: Vec<Residual> = samples.iter().map(residual).collect();
        for _ in 0..FIT_PASSES {
            for term in 0..TERM_COUNT {
                let weight: f32 = residuals.iter().map(|residual| residual.terms[term].powi(2)).sum();
                let weighted_error: Vec3 = residuals.iter().map(|residual| residual.error * residual.terms[term]).sum();
                let step = weighted_error / (weight + 1.0);
                for residual in &mut residuals {
                    residual.error -= step * residual.terms[term];
                }
                self.coefficients[term] += step;
            }
        }
    }

    /// Sets the tolerance and the border share by how well the border matches.
    fn measured(mut self, border: &[BorderSample]) -> Background {
        let errors = border.iter().map(|sample| self.distance_to(sample));
        let noise: Vec<f32> = errors.filter(|&error| error < 0.6 * MOST_TOLERANCE).collect();
        self.border_share = noise.len() as f32 / border.len() as f32;
        self.tolerance = (LEAST_TOLERANCE + 2.5 * quantile(noise, 0.8)).min(MOST_TOLERANCE);
        self
    }
}

/// The terms of a quadratic polynomial at a place.
fn terms(Vec2 { x, y }: Vec2) -> [f32; TERM_COUNT] {
    [1.0, x, y, x * y, x * x, y * y]
}

fn border(pixels: &RgbaImage) -> Vec<BorderSample> {
    let sample =
        |x: u32, y: u32| BorderSample { place: vec2(x as f32, y as f32), colour: colour(pixels.get_pixel(x, y)) };
    let right = pixels.width() - 1;
    let bottom = pixels.height() - 1;
    let mut samples = Vec::new();
    for step in 0..SAMPLES_A_SIDE {
        let x = right * step / (SAMPLES_A_SIDE - 1);
        let y = bottom * step / (SAMPLES_A_SIDE - 1);
        samples.extend([sample(x, 0), sample(x, bottom), sample(0, y), sample(right, y)]);
    }
    samples
}
