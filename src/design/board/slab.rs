//! What the solid materials share: posts, a layer's body, and printed labels.

use cairo::Context;
use glam::DVec2;

use crate::design::canvas::{self, rounded_polygon};
use crate::design::plan::{Plan, RIM};
use crate::paint::{CairoSource, Result, Rgb, path};

pub fn paint_posts(cr: &Context, plan: &Plan, colour: Rgb, alpha: f64) -> Result {
    for post in plan.posts(-0.06) {
        path::polyline(cr, post);
    }
    colour.set(cr, alpha);
    cr.set_line_width(5.0);
    cr.stroke()
}

/// Adds a layer's outline to the path, `drop` pixels below its top.
pub fn outline(cr: &Context, plan: &Plan, layer: usize, drop: f64) {
    let corners = plan.outline(layer, RIM).map(|corner| corner + DVec2::Y * drop);
    let rounding = (0.55 * plan.pitch.y).min(0.3 * plan.pitch.x);
    rounded_polygon(cr, corners, rounding);
}

/// Sets a gradient that runs from a layer's back to its front.
pub fn set_gradient(cr: &Context, plan: &Plan, layer: usize, colours: [Rgb; 2]) -> Result {
    let [back, _, front, _] = plan.outline(layer, RIM);
    canvas::set_vertical_gradient(cr, back.y, front.y, colours)
}

/// Draws a layer's shadow, sides and top. Each pair of colours runs from the back to the front.
pub fn paint_body(cr: &Context, plan: &Plan, layer: usize, side: [Rgb; 2], top: [Rgb; 2]) -> Result {
    outline(cr, plan, layer, plan.thickness + 6.0);
    canvas::shadow(cr, 12.0)?;
    // The sides are copies of the outline. They form one path, so that the copies' edges do not add up.
    for drop in 0..=plan.thickness as u32 {
        outline(cr, plan, layer, drop.into());
    }
    set_gradient(cr, plan, layer, side)?;
    cr.fill()?;
    outline(cr, plan, layer, 0.0);
    set_gradient(cr, plan, layer, top)?;
    cr.fill()
}

/// Adds the labels to the path.
pub fn outline_labels(cr: &Context, plan: &Plan) -> Result {
    for label in plan.labels() {
        canvas::text(cr, &label.letter.to_string(), label.centre, label.size)?;
    }
    Ok(())
}
