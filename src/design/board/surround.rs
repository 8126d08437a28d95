//! What a board stands on. The window fills the space round a skin with the colour of its corners, so a surround
//! ends in one colour on every side.

use cairo::{Context, Matrix, RadialGradient};
use glam::{DVec3, dvec3};
use image::{RgbaImage, imageops};
use ttt3d_app::design::{BoardDesign, Material};

use crate::design::plan::Plan;
use crate::paint::{CairoSource, Result, Rgb, add_colour_stop};

const BAIZE: Rgb = Rgb(0x1d3b33);
const DESK: Rgb = Rgb(0x56687e);
const NIGHT_SKY: Rgb = Rgb(0x1c2740);

fn colour(board: &BoardDesign) -> Rgb {
    let own = board.colour.lightness();
    match board.material {
        Material::Tiles if own < 0.35 => board.colour.shade(own * 0.47, 0.9),
        Material::Tiles => board.colour.shade(own * 0.87, 0.85),
        Material::Wood => BAIZE,
        Material::Paper => DESK,
        Material::Slate | Material::Plain => board.colour,
        Material::Glass => match &board.picture {
            Some(picture) => mean_colour(picture.photo().pixels()).shade(0.14, 0.8),
            None => NIGHT_SKY,
        },
    }
}

pub fn paint(cr: &Context, plan: &Plan, board: &BoardDesign) -> Result {
    let colour = colour(board);
    colour.set(cr, 1.0);
    cr.paint()?;
    if !matches!(board.material, Material::Tiles | Material::Wood | Material::Slate) {
        return Ok(());
    }
    // A lamp shines on the middle.
    let lit = colour.shade(colour.lightness() + 0.07, 1.0);
    lit.set(cr, 1.0);
    cr.mask(fading_outwards(plan))
}

/// Makes a mask that is opaque in the middle of the picture, and clear at its edges.
pub fn fading_outwards(plan: &Plan) -> RadialGradient {
    let mask = RadialGradient::new(0.0, 0.0, 0.0, 0.0, 0.0, 1.0);
    for (distance, alpha) in [(0.0, 1.0), (0.35, 0.85), (0.7, 0.3), (0.88, 0.06), (1.0, 0.0)] {
        add_colour_stop(&mask, distance, Rgb::BLACK, alpha);
    }
    mask.set_matrix(Matrix::new(2.0 / plan.extent.x, 0.0, 0.0, 2.0 / plan.extent.y, -1.0, -1.0));
    mask
}

fn mean_colour(pixels: &RgbaImage) -> Rgb {
    const SAMPLES_TO_A_SIDE: u32 = 16;
    let at = |index: u32| (index as f32 + 0.5) / SAMPLES_TO_A_SIDE as f32;
    let mut sum = DVec3::ZERO;
    for index in 0..SAMPLES_TO_A_SIDE.pow(2) {
        let sample = imageops::sample_nearest(pixels, at(index % SAMPLES_TO_A_SIDE), at(index / SAMPLES_TO_A_SIDE));
        let [red, green, blue, _] = sample.map_or([0; 4], |pixel| pixel.0).map(f64::from);
        sum += dvec3(red, green, blue);
    }
    Rgb::from_channels((sum / f64::from(255 * SAMPLES_TO_A_SIDE.pow(2))).into())
}
