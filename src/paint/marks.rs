//! What is drawn over the pieces: the last move, the winning lines and the keyboard's cursor.

use std::f64::consts::{FRAC_PI_2, TAU};

use cairo::{Context, LineCap, LineJoin};
use ttt3d_app::scene::{Arriving, Layout, Point, Scene, Spot};
use ttt3d_core::rules::Line;

use super::{Result, Rgb, text};

/// A colour with an edge of the opposite brightness, so that it shows on any skin.
#[derive(Clone, Copy)]
pub(super) struct OutlinedStroke {
    core: [f64; 4],
    edge: [f64; 4],
}

impl OutlinedStroke {
    pub(super) fn of(colour: Rgb, alpha: f64) -> OutlinedStroke {
        let with_alpha = |[red, green, blue]: [f64; 3], alpha| [red, green, blue, alpha];
        OutlinedStroke {
            core: with_alpha(colour.channels(), alpha),
            edge: with_alpha(colour.contrast().channels(), alpha * 0.45),
        }
    }

    fn faded(mut self, opacity: f64) -> OutlinedStroke {
        self.core[3] *= opacity;
        self.edge[3] *= opacity;
        self
    }
}

pub(super) const GOLD: OutlinedStroke = OutlinedStroke { core: [1.0, 0.76, 0.1, 1.0], edge: [0.35, 0.2, 0.0, 0.6] };
pub(super) const NAVY: OutlinedStroke = OutlinedStroke { core: [0.08, 0.12, 0.25, 1.0], edge: [1.0, 1.0, 1.0, 0.9] };

/// In radii of its cell, how far the ring round a reply spreads.
pub const PULSE_REACH: f64 = 2.3;

/// The last move and the winning lines.
pub fn paint(cr: &Context, layout: &Layout, scene: &Scene) -> Result {
    if !scene.hidden.is_empty() {
        return Ok(());
    }
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    for line in scene.position.winning_lines() {
        winning_line(cr, layout, line, scene.arriving.map_or(1.0, Arriving::struck))?;
    }
    let Some(spot) = scene.last_move.and_then(|cell| layout.spot(cell)) else { return Ok(()) };
    if let Some(spread) = scene.arriving.and_then(Arriving::pulse) {
        cr.arc(spot.centre.x, spot.centre.y, spot.radius * (1.0 + (PULSE_REACH - 1.0) * spread), 0.0, TAU);
        stroke(cr, GOLD.faded((1.0 - spread).sqrt()), (spot.radius * 0.16).max(3.0))?;
    }
    ring(cr, &Spot { radius: spot.radius * scene.arriving.map_or(1.0, Arriving::piece_scale), ..*spot })
}

/// Rings in the place of the winning pieces that a blink hides. Among the cube's many spheres, a gap alone is not seen.
pub fn paint_blink(cr: &Context, layout: &Layout, scene: &Scene) -> Result {
    let winning = scene.position.winning_lines().flat_map(|line| line.cells.iter());
    winning.filter(|&cell| scene.hidden.contains(cell)).filter_map(|cell| layout.spot(cell)).try_for_each(|spot| {
        cr.arc(spot.centre.x, spot.centre.y, spot.radius * 0.9, 0.0, TAU);
        stroke(cr, GOLD, (spot.radius * 0.25).max(3.0))
    })
}

/// The keyboard's cursor, with what has been typed of a name.
pub fn paint_cursor(cr: &Context, layout: &Layout, scene: &Scene) -> Result {
    let Some(spot) = scene.cursor.and_then(|cell| layout.spot(cell)) else { return Ok(()) };
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    brackets(cr, spot)?;
    if scene.typed.is_empty() {
        return Ok(());
    }
    text::outlined(cr, &format!("{:_<3}", scene.typed), spot.centre, (spot.radius * 0.7).max(13.0))
}

/// Runs through every cell's middle, since a skin need not lay a line out straight. `share` of it is drawn.
fn winning_line(cr: &Context, layout: &Layout, line: Line, share: f64) -> Result {
    let spots: Vec<_> = line.cells.iter().filter_map(|cell| layout.spot(cell)).collect();
    let steps = share * (spots.len() - 1) as f64;
    cr.move_to(spots[0].centre.x, spots[0].centre.y);
    for (step, pair) in spots.windows(2).enumerate().take(steps.ceil() as usize) {
        let end = pair[0].centre.lerp(pair[1].centre, (steps - step as f64).min(1.0));
        cr.line_to(end.x, end.y);
    }
    stroke(cr, GOLD, spots.iter().map(|spot| spot.radius * 0.2).fold(3.0, f64::max))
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

pub(super) fn dot(cr: &Context, centre: Point, ink: OutlinedStroke, radius: f64) -> Result {
    for ([red, green, blue, alpha], radius) in [(ink.edge, radius + 1.0), (ink.core, radius)] {
        cr.set_source_rgba(red, green, blue, alpha);
        cr.arc(centre.x, centre.y, radius, 0.0, TAU);
        cr.fill()?;
    }
    Ok(())
}

pub(super) fn stroke(cr: &Context, ink: OutlinedStroke, width: f64) -> Result {
    for ([red, green, blue, alpha], width) in [(ink.edge, width + 2.0), (ink.core, width)] {
        cr.set_source_rgba(red, green, blue, alpha);
        cr.set_line_width(width);
        cr.stroke_preserve()?;
    }
    cr.new_path();
    Ok(())
}
