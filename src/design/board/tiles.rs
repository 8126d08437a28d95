//! Slabs with a tile for each cell.

use cairo::Context;

use super::slab;
use crate::design::canvas::rounded_polygon;
use crate::design::plan::Plan;
use crate::paint::{CairoSource, Result, Rgb};

/// Half of the gap between tiles, in cells.
const GROUT: f64 = 0.022;

/// Each pair of colours runs from a layer's back to its front.
pub struct Shades {
    /// Without a backdrop, the surround or the desktop's background shows through.
    backdrop: Option<Rgb>,
    label: Rgb,
    side: [Rgb; 2],
    /// The top shows between the tiles.
    top: [Rgb; 2],
    /// The two kinds of tile alternate, as on a chessboard.
    tiles: [[Rgb; 2]; 2],
}

impl Shades {
    /// Takes lighter and darker shades of the tiles' colour.
    pub fn shaded(colour: Rgb) -> Shades {
        let own = colour.lightness();
        let shades = |pair: [f64; 2], saturation| pair.map(|lightness| colour.shade(lightness, saturation));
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

    /// Takes bright tiles in a deep frame, which stand out from a surround of the same hue.
    pub fn glazed(colour: Rgb) -> Shades {
        let own = colour.lightness();
        if own < 0.35 {
            return Shades { backdrop: None, label: colour.shade(0.72, 0.8), ..Shades::shaded(colour) };
        }
        let shades = |pair: [f64; 2], saturation| pair.map(|lightness| colour.shade(lightness, saturation));
        Shades {
            backdrop: None,
            label: colour.shade(own * 0.31, 0.7),
            side: shades([own * 0.26, own * 0.4], 0.75),
            top: shades([own * 0.52, own * 0.62], 0.75),
            tiles: [shades([own + 0.03, own + 0.06], 1.0), shades([own - 0.025, own + 0.015], 0.95)],
        }
    }

    /// Takes black lines on white, or for a dark colour white lines on black.
    pub fn stark(colour: Rgb) -> Shades {
        let ink = if colour.is_light() { Rgb::BLACK } else { Rgb::WHITE };
        let backdrop = if colour.is_light() { Rgb::WHITE } else { Rgb::BLACK };
        let lines = if colour.is_light() { ink } else { ink.mixed(backdrop, 0.25) };
        Shades { backdrop: Some(backdrop), label: ink, side: [lines; 2], top: [lines; 2], tiles: [[colour; 2]; 2] }
    }
}

pub fn paint(cr: &Context, plan: &Plan, shades: &Shades) -> Result {
    if let Some(backdrop) = shades.backdrop {
        backdrop.set(cr, 1.0);
        cr.paint()?;
    }
    slab::paint_posts(cr, plan, shades.label, 0.35)?;
    let rounding = (0.3 * plan.pitch.y).min(0.2 * plan.pitch.x);
    for layer in plan.indices().rev() {
        slab::paint_body(cr, plan, layer, shades.side, shades.top)?;
        for row in plan.indices() {
            for column in plan.indices() {
                slab::set_gradient(cr, plan, layer, shades.tiles[(row + column) % 2])?;
                rounded_polygon(cr, plan.square([layer, row, column], 1, -GROUT), rounding);
                cr.fill()?;
            }
        }
    }
    slab::outline_labels(cr, plan)?;
    shades.label.set(cr, 1.0);
    cr.fill()
}
