//! The table's rainbow: six glossy arcs that stand in two clouds.

use std::f64::consts::{PI, TAU};

use cairo::{Context, LinearGradient, RadialGradient};
use ttt3d_app::scene::{Extent, Point};

use super::{Result, Rgb};

/// The rainbow is so many arcs high, counting the hollow under it.
pub const BANDS: i32 = 9;
/// Its share of the width. The clouds reach beyond it.
const SPAN: f64 = 0.93;
/// A cloud's puffs: the centre from the foot's middle, and the radius, in arcs' widths.
const PUFFS: [(f64, f64, f64); 5] =
    [(-2.55, 0.85, 0.85), (-1.35, 1.15, 1.15), (0.2, 1.35, 1.35), (1.7, 1.05, 1.05), (2.85, 0.75, 0.75)];

#[derive(Clone, Copy)]
pub struct Band {
    pub colour: Rgb,
    pub is_free: bool,
    pub is_pointed_at: bool,
}

/// Counted from the outside in. The hollow has numbers too.
pub fn band_at(area: Extent, point: Point) -> Option<usize> {
    let across = (point.x - area.width / 2.0) / (SPAN * area.width / 2.0);
    let inwards = (1.0 - across.hypot(point.y / area.height - 1.0)) * f64::from(BANDS);
    (inwards >= 0.0).then_some(inwards as usize)
}

pub fn paint(cr: &Context, area: Extent, bands: &[Band]) -> Result {
    let (width, across) = (1.0 / f64::from(BANDS), SPAN * area.width / 2.0);
    cr.save()?;
    // The feet end inside the clouds.
    cr.rectangle(0.0, 0.0, area.width, area.height * (1.0 - 0.7 * width));
    cr.clip();
    cr.translate(area.width / 2.0, area.height);
    cr.scale(across, area.height);
    cr.set_line_width(width * 1.02);
    for (index, band) in bands.iter().enumerate() {
        let outer = 1.0 - width * index as f64;
        let colour = band.colour.mixed(Rgb::WHITE, if band.is_pointed_at { 0.3 } else { 0.0 });
        let gloss = RadialGradient::new(0.0, 0.0, outer - width, 0.0, 0.0, outer);
        for (offset, light, share) in
            [(0.0, Rgb::BLACK, 0.14), (0.35, colour, 0.0), (0.8, Rgb::WHITE, 0.12), (1.0, Rgb::WHITE, 0.34)]
        {
            let [red, green, blue] = colour.mixed(light, share).channels();
            gloss.add_color_stop_rgba(offset, red, green, blue, if band.is_free { 1.0 } else { 0.22 });
        }
        cr.set_source(gloss)?;
        cr.arc(0.0, 0.0, outer - width / 2.0, PI, TAU);
        cr.stroke()?;
    }
    cr.restore()?;
    let foot = across * (1.0 - width * bands.len() as f64 / 2.0);
    [-1.0, 1.0].into_iter().try_for_each(|side| {
        cr.save()?;
        cr.translate(area.width / 2.0 + side * foot, area.height - 1.0);
        cr.scale(-side * across * width * 1.05, -area.height * width * 0.8);
        cloud(cr)?;
        cr.restore()
    })
}

/// Standing on the origin, with y upwards.
fn cloud(cr: &Context) -> Result {
    for (x, y, radius) in PUFFS {
        cr.new_sub_path();
        cr.arc(x, y, radius, 0.0, TAU);
    }
    let (left, right) = (PUFFS[0].0, PUFFS[PUFFS.len() - 1].0);
    cr.rectangle(left, 0.0, right - left, 0.9);
    Rgb(0xa9_b9d6).set(cr, 1.0);
    cr.set_line_width(0.13);
    cr.stroke_preserve()?;
    let shading = LinearGradient::new(0.0, 0.0, 0.0, 1.8);
    shading.add_color_stop_rgb(0.0, 0.84, 0.89, 0.97);
    shading.add_color_stop_rgb(1.0, 1.0, 1.0, 1.0);
    cr.set_source(shading)?;
    cr.fill()
}
