//! Planks with lines cut into them.

use std::f64::consts::TAU;

use cairo::Context;
use glam::DVec2;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::slab;
use crate::design::canvas;
use crate::design::plan::{Plan, RIM};
use crate::paint::{Result, Rgb};

pub fn paint(cr: &Context, plan: &Plan, colour: Rgb) -> Result {
    let shade = |share: f64| colour.shade(colour.lightness() * share, 0.85);
    let label = colour.shade(0.46, 0.6);
    slab::paint_posts(cr, plan, label, 0.45)?;
    for layer in plan.indices().rev() {
        slab::paint_body(cr, plan, layer, [shade(0.45), shade(0.66)], [shade(0.96), colour.mixed(Rgb::WHITE, 0.1)])?;
        cr.save()?;
        slab::outline(cr, plan, layer, 0.0);
        cr.clip_preserve();
        // The light catches the edge.
        Rgb::WHITE.set(cr, 0.3);
        cr.set_line_width(5.0);
        cr.stroke()?;
        let place = |along: f64, across: f64| plan.project(layer, across * plan.n(), along * plan.n());
        paint_grain(cr, layer as u64, shade(0.55), (plan.n() * plan.pitch.y / 2.4) as u32, place)?;
        cr.restore()?;
        // A cut's far wall is lit.
        for (ink, alpha, drop) in [(Rgb::WHITE, 0.3, 2.0), (shade(0.3), 0.8, 0.0)] {
            let corners = plan.outline(layer, -RIM / 3.0);
            let dropped = |point: DVec2| point + DVec2::Y * drop;
            canvas::polyline(cr, corners.map(dropped));
            cr.close_path();
            for [from, to] in plan.dividers(layer) {
                let short = RIM / 3.0 / plan.n();
                canvas::polyline(cr, [short, 1.0 - short].map(|share| dropped(from.lerp(to, share))));
            }
            ink.set(cr, alpha);
            cr.set_line_width(3.2);
            cr.stroke()?;
        }
    }
    slab::outline_labels(cr, plan)?;
    label.set(cr, 1.0);
    cr.fill()
}

/// `place` takes a share of the way along the grain and one across it.
pub fn paint_grain(cr: &Context, seed: u64, colour: Rgb, lines: u32, place: impl Fn(f64, f64) -> DVec2) -> Result {
    const STEPS: u8 = 24;
    let mut random = Pcg32::seed_from_u64(seed);
    let [sweep, ripple]: [f64; 2] = random.random();
    for line in 0..lines {
        let across = 1.3 * (f64::from(line) + random.random::<f64>()) / f64::from(lines) - 0.15;
        // Neighbours bend alike, as the rings of one tree do.
        let bend = |along: f64| {
            0.045 * (TAU * (0.55 * along + 0.45 * across + sweep)).sin()
                + 0.012 * (TAU * (1.7 * along - 1.1 * across + ripple)).sin()
        };
        let alongs = (0..=STEPS).map(|step| 1.2 * f64::from(step) / f64::from(STEPS) - 0.1);
        canvas::polyline(cr, alongs.map(|along| place(along, across + bend(along))));
        let is_broad = line % 7 == 0;
        cr.set_line_width(if is_broad { random.random_range(7.0..20.0) } else { random.random_range(0.8..2.2) });
        colour.set(cr, random.random::<f64>().powi(2) * if is_broad { 0.13 } else { 0.26 });
        cr.stroke()?;
    }
    Ok(())
}
