//! The table's rainbow: six glossy arcs that stand in two clouds.

use std::f64::consts::{PI, TAU};

use cairo::{Context, LinearGradient, RadialGradient};
use ttt3d_app::scene::{Extent, Point};

use super::{CairoSource, Result, Rgb, add_colour_stop, path};

/// The rainbow is so many arcs high, counting the hollow under it.
pub const HEIGHT_IN_BANDS: i32 = 9;
/// The width of one arc, as a share of the rainbow's radius.
const BAND_WIDTH: f64 = 1.0 / HEIGHT_IN_BANDS as f64;
/// The rainbow takes this share of the area's width. The clouds reach beyond it.
const SPAN: f64 = 0.93;

/// One circle of a cloud, which rests on the cloud's foot. It is measured in arcs' widths, from the foot's middle.
struct Puff {
    x: f64,
    radius: f64,
}

const PUFFS: [Puff; 5] = [
    Puff { x: -2.55, radius: 0.85 },
    Puff { x: -1.35, radius: 1.15 },
    Puff { x: 0.2, radius: 1.35 },
    Puff { x: 1.7, radius: 1.05 },
    Puff { x: 2.85, radius: 0.75 },
];

#[derive(Clone, Copy)]
pub struct Band {
    pub colour: Rgb,
    pub is_free: bool,
    pub is_pointed_at: bool,
}

/// Returns the number of the arc at a point, counted from the outside in. The hollow has numbers too.
pub fn band_at(area: Extent, point: Point) -> Option<usize> {
    let across = (point.x - area.width / 2.0) / half_span(area);
    let down = point.y / area.height - 1.0;
    let inwards = (1.0 - across.hypot(down)) * f64::from(HEIGHT_IN_BANDS);
    (inwards >= 0.0).then_some(inwards as usize)
}

fn half_span(area: Extent) -> f64 {
    SPAN * area.width / 2.0
}

pub fn paint(cr: &Context, area: Extent, bands: &[Band]) -> Result {
    let half_span = half_span(area);
    cr.save()?;
    // The feet end inside the clouds.
    cr.rectangle(0.0, 0.0, area.width, area.height * (1.0 - 0.7 * BAND_WIDTH));
    cr.clip();
    cr.translate(area.width / 2.0, area.height);
    cr.scale(half_span, area.height);
    for (index, band) in bands.iter().enumerate() {
        paint_band(cr, band, 1.0 - BAND_WIDTH * index as f64)?;
    }
    cr.restore()?;

    let to_foot = half_span * (1.0 - BAND_WIDTH * bands.len() as f64 / 2.0);
    for direction in [-1.0, 1.0] {
        cr.save()?;
        cr.translate(area.width / 2.0 + direction * to_foot, area.height - 1.0);
        cr.scale(-direction * half_span * BAND_WIDTH * 1.05, -area.height * BAND_WIDTH * 0.8);
        paint_cloud(cr)?;
        cr.restore()?;
    }
    Ok(())
}

fn paint_band(cr: &Context, band: &Band, outer_radius: f64) -> Result {
    let colour = if band.is_pointed_at { band.colour.mixed(Rgb::WHITE, 0.3) } else { band.colour };
    let alpha = if band.is_free { 1.0 } else { 0.22 };
    let gloss = RadialGradient::new(0.0, 0.0, outer_radius - BAND_WIDTH, 0.0, 0.0, outer_radius);
    add_colour_stop(&gloss, 0.0, colour.mixed(Rgb::BLACK, 0.14), alpha);
    add_colour_stop(&gloss, 0.35, colour, alpha);
    add_colour_stop(&gloss, 0.8, colour.mixed(Rgb::WHITE, 0.12), alpha);
    add_colour_stop(&gloss, 1.0, colour.mixed(Rgb::WHITE, 0.34), alpha);
    cr.set_source(gloss)?;
    cr.set_line_width(BAND_WIDTH * 1.02);
    cr.arc(0.0, 0.0, outer_radius - BAND_WIDTH / 2.0, PI, TAU);
    cr.stroke()
}

/// Draws a cloud that stands on the origin, with y upwards.
fn paint_cloud(cr: &Context) -> Result {
    for Puff { x, radius } in PUFFS {
        path::circle(cr, Point::new(x, radius), radius);
    }
    let [first, .., last] = PUFFS;
    cr.rectangle(first.x, 0.0, last.x - first.x, 0.9);
    Rgb(0xa9_b9d6).set(cr, 1.0);
    cr.set_line_width(0.13);
    cr.stroke_preserve()?;
    let shading = LinearGradient::new(0.0, 0.0, 0.0, 1.8);
    shading.add_color_stop_rgb(0.0, 0.84, 0.89, 0.97);
    shading.add_color_stop_rgb(1.0, 1.0, 1.0, 1.0);
    cr.set_source(shading)?;
    cr.fill()
}
