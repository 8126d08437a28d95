//! The empty board in each material.

mod glass;
mod sheet;
mod slab;
mod surround;
mod tiles;
mod wood;

use cairo::Context;
use glam::{DVec2, dvec2};
use ttt3d_app::design::{BoardDesign, LayerLayout, Material};
use ttt3d_core::rules::Size;

use super::canvas;
use super::plan::Plan;
use crate::paint::{CairoSource, Result};

pub fn plan(size: Size, layout: LayerLayout, board: &BoardDesign) -> Plan {
    let mut plan = Plan::new(size, layout, border(board));
    if board.has_surround {
        plan.keep_pieces_within_rows();
    }
    plan
}

/// The room that a material needs round the layers and their labels, in pixels.
fn border(board: &BoardDesign) -> f64 {
    match board.material {
        Material::Tiles | Material::Wood | Material::Plain => 0.0,
        Material::Slate if board.has_surround => 0.0,
        Material::Paper | Material::Glass => 30.0,
        Material::Slate => 56.0,
    }
}

pub fn paint(cr: &Context, plan: &Plan, board: &BoardDesign) -> Result {
    if board.has_surround {
        surround::paint(cr, plan, board)?;
    }
    let colour = board.colour;
    match board.material {
        Material::Tiles if board.has_surround => tiles::paint(cr, plan, &tiles::Shades::glazed(colour)),
        Material::Tiles => tiles::paint(cr, plan, &tiles::Shades::shaded(colour)),
        Material::Plain => tiles::paint(cr, plan, &tiles::Shades::stark(colour)),
        Material::Wood if board.has_surround => wood::paint(cr, plan, colour, colour.shade(0.8, 0.7)),
        Material::Wood => wood::paint(cr, plan, colour, colour.shade(0.46, 0.6)),
        Material::Paper => sheet::paint_paper(cr, plan, colour),
        Material::Slate if board.has_surround => sheet::paint_blackboard(cr, plan, colour),
        Material::Slate => sheet::paint_framed_slate(cr, plan, colour),
        Material::Glass => glass::paint(cr, plan, board),
    }
}

/// Draws the quiet dot on an empty cell.
pub fn paint_dot(cr: &Context, plan: &Plan, board: &BoardDesign, centre: DVec2) -> Result {
    let radius = match board.material {
        Material::Tiles | Material::Glass | Material::Plain => 0.06,
        Material::Wood => 0.035,
        Material::Paper | Material::Slate => 0.028,
    };
    let alpha = match board.material {
        Material::Tiles | Material::Glass => 0.3,
        Material::Wood | Material::Paper | Material::Slate => 0.45,
        Material::Plain => 0.7,
    };
    let flattening = (1.35 * plan.pitch.y / plan.pitch.x).min(1.0);
    canvas::ellipse(cr, centre, dvec2(1.0, flattening) * radius * plan.pitch.x);
    let is_dark = board.colour.lightness() < 0.4;
    let lightness = if is_dark { 0.75 } else { 0.3 };
    board.colour.shade(lightness, 0.9).set(cr, alpha);
    cr.fill()
}
