//! Whether two pieces can be told apart at a glance.

use glam::{Vec3, Vec4, vec3};
use image::RgbaImage;

use super::pixels;

/// About the side of a cell in a small window, in pixels.
const GLANCE: u32 = 24;
/// The eye is keenest for green. The squares add up to 1.
const WEIGHTS: Vec3 = vec3(0.47, 0.67, 0.58);
/// The least differences that catch the eye, where 1 is that of black and white, or of opaque and clear.
const OTHER_COLOUR: f32 = 0.12;
const OTHER_COVER: f32 = 0.4;
/// How much of the pieces must differ.
const TELLING_SHARE: f32 = 0.06;

/// Takes premultiplied pixels.
pub fn are_alike(pictures: [&RgbaImage; 2]) -> bool {
    let (one, other) = match pictures.map(pixels::trimmed) {
        [Some(one), Some(other)] => (one, other),
        [one, other] => return one.is_none() && other.is_none(),
    };
    let room = (one.width().max(other.width()), one.height().max(other.height()));
    let size = pixels::size_within(room, (GLANCE.min(room.0), GLANCE.min(room.1)));
    let [one, other] = [one, other].map(|piece| {
        let small = pixels::scaled(&pixels::centred(&piece, room), size);
        small.pixels().map(|pixel| Vec4::from(pixel.0.map(f32::from))).collect::<Vec<_>>()
    });
    // Thin lines are faint at this size, but no less alike or different.
    let full = one.iter().chain(&other).map(|pixel| pixel.w).fold(1.0, f32::max);
    let covered: Vec<_> = one.iter().zip(&other).filter(|(a, b)| a.w.max(b.w) > OTHER_COVER * full).collect();
    let differs = |a: &Vec4, b: &Vec4| {
        let colour = |pixel: &Vec4| pixel.truncate() * WEIGHTS / pixel.w.max(1.0);
        (a.w - b.w).abs() > OTHER_COVER * full || colour(a).distance(colour(b)) > OTHER_COLOUR
    };
    covered.iter().filter(|(a, b)| differs(a, b)).count() as f32 <= TELLING_SHARE * covered.len() as f32
}
