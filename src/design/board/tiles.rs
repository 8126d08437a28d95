//! Slabs with a tile for each cell.

use cairo::Context;

use super::slab;
use crate::design::canvas::rounded_polygon;
use crate::design::plan::Plan;
use crate::paint::{Result, Rgb};

/// Half of the gap between tiles, in cells.
const GROUT: f64 = 0.022;

/// Each pair of colours runs from a layer's back to its front.
pub struct Shades {
    /// Without one, the desktop's light or dark background shows through.
    backdrop: Option<Rgb>,
    label: Rgb,
    side: [Rgb; 2],
    /// Between the tiles.
    top: [Rgb; 2],
    tiles: [[Rgb; 2]; 2],
}

impl Shades {
    /// Lighter and darker shades of the tiles' colour.
    pub fn shaded(colour: Rgb) -> Shades {
        let own = colour.lightness();
        let shades = |lightness: [f64; 2], saturation| lightness.map(|it| colour.shade(it, saturation));
        if own < 0.35 {
            return Shades {
                backdrop: Some(colour.shade(own * 0.47, 0.9)),
                label: colour.shade(0.64, 0.8),
                side: shades([own + 0.01, own + 0.14], 1.0),
                top: shades([own + 0.2, own + 0.3], 1.0),
                tiles: [shades([own, own + 0.06], 1.0), shades([own * 0.82, own + 0.02], 1.0)],
            };
        }
        Shades {
            backdrop: None,
            label: colour.shade(0.52, 0.3),
            side: shades([own * 0.47, own * 0.66], 0.55),
            top: shades([own * 0.8, own * 0.89], 0.7),
            tiles: [shades([own, own + 0.05], 1.0), shades([own - 0.04, own + 0.01], 0.95)],
        }
    }

    /// Black lines on white, or for a dark colour white lines on black.
    pub fn stark(colour: Rgb) -> Shades {
        let (ink, backdrop) = if colour.is_light() { (Rgb::BLACK, Rgb::WHITE) } else { (Rgb::WHITE, Rgb::BLACK) };
        let lines = ink.mixed(backdrop, if colour.is_light() { 0.0 } else { 0.25 });
        Shades { backdrop: Some(backdrop), label: ink, side: [lines; 2], top: [lines; 2], tiles: [[colour; 2]; 2] }
    }
}

pub fn paint(cr: &Context, plan: &Plan, shades: &Shades) -> Result {
    if let Some(backdrop) = shades.backdrop {
        backdrop.set(cr, 1.0);
        cr.paint()?;
    }
    slab::paint_posts(cr, plan, shades.label, 0.35)?;
    for layer in plan.indices().rev() {
        slab::paint_body(cr, plan, layer, shades.side, shades.top)?;
        for (row, column) in plan.indices().flat_map(|row| plan.indices().map(move |column| (row, column))) {
            slab::set_gradient(cr, plan, layer, shades.tiles[(row + column) % 2])?;
            let rounding = (0.3 * plan.pitch.y).min(0.2 * plan.pitch.x);
            rounded_polygon(cr, plan.square([layer, row, column], 1, -GROUT), rounding);
            cr.fill()?;
        }
    }
    slab::outline_labels(cr, plan)?;
    shades.label.set(cr, 1.0);
    cr.fill()
}
