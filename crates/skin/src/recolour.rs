//! Gives a piece of one hue another colour, and keeps its shading.

use glam::Vec3;
use image::RgbaImage;

/// A colour whose channels differ by less than this, out of 255, has no hue to speak of.
const LEAST_CHROMA: f32 = 50.0;
/// Two hues are the same if the cosine of the angle between them is over this, which is about 20 degrees.
const SAME_HUE: f32 = 0.94;
/// So much of a piece must have its hue. The rest is its highlights and its darkest edge.
const LEAST_SHARE: f32 = 0.85;

/// Takes and gives premultiplied pixels.
pub fn recoloured(piece: &RgbaImage, colour: [u8; 3]) -> Option<RgbaImage> {
    let old = own_colour(piece)?;
    let new = Vec3::from(colour.map(f32::from));
    let mut pixels = piece.clone();
    for pixel in pixels.pixels_mut() {
        let [channels @ .., alpha] = pixel.0.map(f32::from);
        let channels = Vec3::from(channels);
        // A pixel is so much of the piece's colour, and some white.
        let amount = (off_grey(channels).dot(off_grey(old)) / off_grey(old).length_squared()).max(0.0);
        let changed = (channels + amount * (new - old)).clamp(Vec3::ZERO, Vec3::splat(alpha));
        pixel.0 = changed.extend(alpha).round().to_array().map(|channel| channel as u8);
    }
    Some(pixels)
}

/// Gives the mean colour of a piece, if it is all of one hue.
fn own_colour(piece: &RgbaImage) -> Option<Vec3> {
    let solid = piece.pixels().filter(|pixel| pixel[3] > 160);
    let straight = |[red, green, blue, alpha]: [f32; 4]| Vec3::new(red, green, blue) * 255.0 / alpha;
    let colours: Vec<Vec3> = solid.map(|pixel| straight(pixel.0.map(f32::from))).collect();
    let mean = colours.iter().sum::<Vec3>() / colours.len().max(1) as f32;
    let hue = off_grey(mean).try_normalize()?;
    let has_hue = |colour: &&Vec3| {
        let chroma = colour.max_element() - colour.min_element();
        chroma > LEAST_CHROMA && off_grey(**colour).normalize().dot(hue) > SAME_HUE
    };
    let share = colours.iter().filter(has_hue).count() as f32 / colours.len() as f32;
    (share >= LEAST_SHARE).then_some(mean)
}

fn off_grey(colour: Vec3) -> Vec3 {
    colour - colour.element_sum() / 3.0
}
