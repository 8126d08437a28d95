//! Planks with lines cut into them.

use std::f64::consts::TAU;

use cairo::Context;
use glam::DVec2;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::slab;
use crate::design::plan::{Plan, RIM};
use crate::paint::{CairoSource, Result, Rgb, path};

pub fn paint(cr: &Context, plan: &Plan, colour: Rgb, label: Rgb) -> Result {
    let shade = |share: f64| colour.shade(colour.lightness() * share, 0.85);
    let side = [shade(0.45), shade(0.66)];
    let top = [shade(0.96), colour.mixed(Rgb::WHITE, 0.1)];
    slab::paint_posts(cr, plan, label, 0.45)?;
    for layer in plan.indices().rev() {
        slab::paint_body(cr, plan, layer, side, top)?;
        paint_surface(cr, plan, layer, shade(0.55))?;
        // A cut's far wall is lit.
        Rgb::WHITE.set(cr, 0.3);
        stroke_cuts(cr, plan, layer, 2.0)?;
        shade(0.3).set(cr, 0.8);
        stroke_cuts(cr, plan, layer, 0.0)?;
    }
    slab::outline_labels(cr, plan)?;
    label.set(cr, 1.0);
    cr.fill()
}

fn paint_surface(cr: &Context, plan: &Plan, layer: usize, grain: Rgb) -> Result {
    cr.save()?;
    slab::outline(cr, plan, layer, 0.0);
    cr.clip_preserve();
    // The light catches the edge.
    Rgb::WHITE.set(cr, 0.3);
    cr.set_line_width(5.0);
    cr.stroke()?;

    let lines = (plan.edge() * plan.pitch.y / 2.4) as u32;
    let place = |along: f64, across: f64| plan.project(layer, across * plan.edge(), along * plan.edge());
    paint_grain(cr, layer as u64, grain, lines, place)?;
    cr.restore()
}

/// Strokes the lines round and between a layer's cells in the current colour, `drop` pixels below their place.
fn stroke_cuts(cr: &Context, plan: &Plan, layer: usize, drop: f64) -> Result {
    const INSET: f64 = RIM / 3.0;
    let dropped = |point: DVec2| point + DVec2::Y * drop;
    path::polygon(cr, plan.outline(layer, -INSET).map(dropped));
    let inset_share = INSET / plan.edge();
    for [from, to] in plan.dividers(layer) {
        let ends = [from.lerp(to, inset_share), from.lerp(to, 1.0 - inset_share)];
        path::polyline(cr, ends.map(dropped));
    }
    cr.set_line_width(3.2);
    cr.stroke()
}

/// Draws the grain of wood. `place` turns a share of the way along the grain, and one across it, into a point.
pub fn paint_grain(cr: &Context, seed: u64, colour: Rgb, lines: u32, place: impl Fn(f64, f64) -> DVec2) -> Result {
    const STEPS: u8 = 24;
    let mut random = Pcg32::seed_from_u64(seed);
    let sweep_phase: f64 = random.random();
    let ripple_phase: f64 = random.random();
    for line in 0..lines {
        let across = 1.3 * (f64::from(line) + random.random::<f64>()) / f64::from(lines) - 0.15;
        // Neighbours bend alike, as the rings of one tree do.
        let bend = |along: f64| {
            let sweep = 0.045 * (TAU * (0.55 * along + 0.45 * across + sweep_phase)).sin();
            let ripple = 0.012 * (TAU * (1.7 * along - 1.1 * across + ripple_phase)).sin();
            sweep + ripple
        };
        let shares = (0..=STEPS).map(|step| 1.2 * f64::from(step) / f64::from(STEPS) - 0.1);
        path::polyline(cr, shares.map(|along| place(along, across + bend(along))));

        let is_broad = line % 7 == 0;
        let widths = if is_broad { 7.0..20.0 } else { 0.8..2.2 };
        let max_alpha = if is_broad { 0.13 } else { 0.26 };
        cr.set_line_width(random.random_range(widths));
        colour.set(cr, random.random::<f64>().powi(2) * max_alpha);
        cr.stroke()?;
    }
    Ok(())
}
