//! What is drawn over the pieces: the last move, the winning lines and the keyboard's cursor.

use std::f64::consts::{FRAC_PI_2, TAU};

use cairo::{Context, LineCap, LineJoin};

use super::{Result, Rgb};
use crate::rules::Line;
use crate::scene::{Layout, Scene, Spot};

/// A colour with an edge of the opposite brightness, so that it shows on any skin.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    core: [f64; 4],
    edge: [f64; 4],
}

impl Pen {
    pub(super) fn of(colour: Rgb, alpha: f64) -> Pen {
        let with_alpha = |[red, green, blue]: [f64; 3], alpha| [red, green, blue, alpha];
        Pen { core: with_alpha(colour.channels(), alpha), edge: with_alpha(colour.contrast().channels(), alpha * 0.45) }
    }
}

pub(super) const GOLD: Pen = Pen { core: [1.0, 0.76, 0.1, 1.0], edge: [0.35, 0.2, 0.0, 0.6] };
pub(super) const NAVY: Pen = Pen { core: [0.08, 0.12, 0.25, 1.0], edge: [1.0, 1.0, 1.0, 0.9] };

pub fn paint(cr: &Context, layout: &Layout, scene: &Scene) -> Result {
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    if scene.hidden.is_empty() {
        for line in scene.position.winning_lines() {
            winning_line(cr, layout, line)?;
        }
        if let Some(spot) = scene.last_move.and_then(|cell| layout.spot(cell)) {
            ring(cr, spot)?;
        }
    }
    scene.cursor.and_then(|cell| layout.spot(cell)).map_or(Ok(()), |spot| brackets(cr, spot))
}

/// Runs through every cell's middle, since a skin need not lay a line out straight.
fn winning_line(cr: &Context, layout: &Layout, line: Line) -> Result {
    let mut width: f64 = 3.0;
    for spot in line.cells.iter().filter_map(|cell| layout.spot(cell)) {
        cr.line_to(spot.centre.x, spot.centre.y);
        width = width.max(spot.radius * 0.2);
    }
    stroke(cr, GOLD, width)
}

fn ring(cr: &Context, spot: &Spot) -> Result {
    cr.arc(spot.centre.x, spot.centre.y, spot.radius, 0.0, TAU);
    stroke(cr, GOLD, (spot.radius * 0.09).max(2.0))
}

/// The four corners of a square: a shape that no other mark has.
fn brackets(cr: &Context, spot: &Spot) -> Result {
    let matrix = cr.matrix();
    let (reach, arm) = (spot.radius * 0.95, spot.radius * 0.4);
    cr.translate(spot.centre.x, spot.centre.y);
    for _ in 0..4 {
        cr.move_to(reach - arm, reach);
        cr.line_to(reach, reach);
        cr.line_to(reach, reach - arm);
        cr.rotate(FRAC_PI_2);
    }
    cr.set_matrix(matrix);
    stroke(cr, NAVY, (spot.radius * 0.11).max(2.5))
}

pub(super) fn stroke(cr: &Context, ink: Pen, width: f64) -> Result {
    for ([red, green, blue, alpha], width) in [(ink.edge, width + 2.0), (ink.core, width)] {
        cr.set_source_rgba(red, green, blue, alpha);
        cr.set_line_width(width);
        cr.stroke_preserve()?;
    }
    cr.new_path();
    Ok(())
}
