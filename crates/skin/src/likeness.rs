//! Whether a piece can be told from another, and from its cell, at a glance.

use glam::{Vec3, Vec4, vec3};
use image::RgbaImage;

use super::pixels;

/// About the side of a cell in a small window, in pixels.
const GLANCE: u32 = 24;
/// Red, green and blue are weighted, since the eye is keenest for green. The weights' squares add up to 1.
const WEIGHTS: Vec3 = vec3(0.47, 0.67, 0.58);
/// The least difference in colour that catches the eye, where 1 is that of black and white.
const OTHER_COLOUR: f32 = 0.12;
/// The least difference in alpha that catches the eye, where 1 is that of opaque and clear.
const OTHER_COVER: f32 = 0.4;
/// How much of the pieces must differ.
const TELLING_SHARE: f32 = 0.06;

/// Takes premultiplied pixels.
pub fn are_alike(one: &RgbaImage, other: &RgbaImage) -> bool {
    match (pixels::trimmed(one), pixels::trimmed(other)) {
        (Some(one), Some(other)) => are_alike_when_trimmed(&one, &other),
        (None, None) => true,
        _ => false,
    }
}

/// Takes premultiplied pixels. A piece that the desktop's background shows through needs only to be opaque enough.
pub fn shows_on(piece: &RgbaImage, ground: Option<[u8; 3]>) -> bool {
    /// A colour or an alpha must differ by so much, out of 255, to be seen at all.
    const VISIBLE: f32 = 12.0;
    piece.pixels().map(|pixel| Vec4::from(pixel.0.map(f32::from))).any(|pixel| match ground {
        Some(ground) => {
            let covered_ground = Vec3::from(ground.map(f32::from)) * pixel.w / 255.0;
            (pixel.truncate() - covered_ground).abs().max_element() > VISIBLE
        }
        None => pixel.w > VISIBLE,
    })
}

fn are_alike_when_trimmed(one: &RgbaImage, other: &RgbaImage) -> bool {
    let width = one.width().max(other.width());
    let height = one.height().max(other.height());
    let one = at_a_glance(one, width, height);
    let other = at_a_glance(other, width, height);

    // Thin lines are faint at this size, but no less alike or different.
    let strongest_alpha = one.iter().chain(&other).map(|pixel| pixel.w).fold(1.0, f32::max);
    let noticeable_alpha = OTHER_COVER * strongest_alpha;
    let mut covered = 0;
    let mut different = 0;
    for (&a, &b) in one.iter().zip(&other) {
        if a.w.max(b.w) <= noticeable_alpha {
            continue;
        }
        covered += 1;
        if (a.w - b.w).abs() > noticeable_alpha || seen_colour(a).distance(seen_colour(b)) > OTHER_COLOUR {
            different += 1;
        }
    }
    different as f32 <= TELLING_SHARE * covered as f32
}

/// Centres a piece in a frame and reduces that to a cell's size. Each pixel has its alpha in `w`.
fn at_a_glance(piece: &RgbaImage, width: u32, height: u32) -> Vec<Vec4> {
    let framed = pixels::centred(piece, (width, height));
    let size = pixels::size_within((width, height), (GLANCE.min(width), GLANCE.min(height)));
    let small = pixels::scaled(&framed, size);
    small.pixels().map(|pixel| Vec4::from(pixel.0.map(f32::from))).collect()
}

fn seen_colour(premultiplied: Vec4) -> Vec3 {
    premultiplied.truncate() * WEIGHTS / premultiplied.w.max(1.0)
}
