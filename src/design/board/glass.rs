//! Panes of tinted glass before the user's picture.

use cairo::Context;

use super::slab;
use crate::design::canvas;
use crate::design::model::BoardDesign;
use crate::design::plan::Plan;
use crate::paint::{Result, Rgb};

/// Behind the picture, or in its place.
const SKY: [Rgb; 2] = [Rgb(0x3b6fb6), Rgb(0xf2b38a)];

pub fn paint(cr: &Context, plan: &Plan, board: &BoardDesign) -> Result {
    canvas::set_vertical_gradient(cr, 0.0, plan.extent.y, SKY)?;
    cr.paint()?;
    if let Some(picture) = &board.picture {
        canvas::cover(cr, picture.photo().pixels(), plan.extent)?;
    }
    let (tint, ink) = (board.colour, board.colour.contrast());
    slab::paint_posts(cr, plan, tint, 0.5)?;
    for layer in plan.indices() {
        for (drop, alpha) in [(plan.thickness / 2.0, 0.3), (0.0, 0.58)] {
            slab::outline(cr, plan, layer, drop);
            tint.set(cr, alpha);
            cr.fill_preserve()?;
            tint.set(cr, alpha + 0.35);
            cr.set_line_width(3.0);
            cr.stroke()?;
        }
        canvas::polyline(cr, plan.outline(layer, 0.0));
        cr.close_path();
        plan.dividers(layer).for_each(|line| canvas::polyline(cr, line));
        ink.set(cr, 0.4);
        cr.stroke()?;
    }
    // With an edge, they can be read on any picture.
    slab::outline_labels(cr, plan)?;
    Rgb::BLACK.set(cr, 0.55);
    cr.set_line_width(8.0);
    cr.stroke_preserve()?;
    Rgb::WHITE.set(cr, 1.0);
    cr.fill()
}
