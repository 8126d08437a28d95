//! Panes of tinted glass before the user's picture.

use cairo::Context;
use ttt3d_app::design::BoardDesign;

use super::slab;
use crate::design::canvas;
use crate::design::plan::Plan;
use crate::paint::{CairoSource, Result, Rgb, path};

/// The sky lies behind the picture, or takes its place.
const SKY: [Rgb; 2] = [Rgb(0x3b6fb6), Rgb(0xf2b38a)];
/// The surround shows round the picture for more than a block of a JPEG, so that the corners keep one exact colour.
const MOUNT_WIDTH: f64 = 18.0;
const LINE_WIDTH: f64 = 3.0;

pub fn paint(cr: &Context, plan: &Plan, board: &BoardDesign) -> Result {
    paint_backdrop(cr, plan, board)?;
    slab::paint_posts(cr, plan, board.colour, 0.5)?;
    for layer in plan.indices() {
        // The pane's underside shows through its top.
        slab::outline(cr, plan, layer, plan.thickness / 2.0);
        paint_face(cr, board.colour, 0.3)?;
        slab::outline(cr, plan, layer, 0.0);
        paint_face(cr, board.colour, 0.58)?;

        path::polygon(cr, plan.outline(layer, 0.0));
        for line in plan.dividers(layer) {
            path::polyline(cr, line);
        }
        board.colour.contrast().set(cr, 0.4);
        cr.set_line_width(LINE_WIDTH);
        cr.stroke()?;
    }
    // The labels have an edge, so that they can be read on any picture.
    slab::outline_labels(cr, plan)?;
    Rgb::BLACK.set(cr, 0.55);
    cr.set_line_width(8.0);
    cr.stroke_preserve()?;
    Rgb::WHITE.set(cr, 1.0);
    cr.fill()
}

fn paint_backdrop(cr: &Context, plan: &Plan, board: &BoardDesign) -> Result {
    cr.save()?;
    if board.has_surround {
        canvas::rounded_polygon(cr, canvas::inset(plan.extent, MOUNT_WIDTH), 44.0);
        cr.clip();
    }
    canvas::set_vertical_gradient(cr, 0.0, plan.extent.y, SKY)?;
    cr.paint()?;
    if let Some(picture) = &board.picture {
        canvas::cover(cr, picture.photo().pixels(), plan.extent)?;
    }
    Rgb::BLACK.set(cr, f64::from(board.dimming.min(*BoardDesign::DIMMINGS.end())) / 100.0);
    cr.paint()?;
    cr.restore()
}

/// Fills the current path with glass, whose edge is less transparent.
fn paint_face(cr: &Context, tint: Rgb, alpha: f64) -> Result {
    tint.set(cr, alpha);
    cr.fill_preserve()?;
    tint.set(cr, alpha + 0.35);
    cr.set_line_width(LINE_WIDTH);
    cr.stroke()
}
