//! What is drawn over the pieces: the last move, the winning lines and the keyboard's cursor.

use std::f64::consts::FRAC_PI_2;

use cairo::{Context, LineCap, LineJoin};
use ttt3d_app::scene::{Arriving, Layout, Scene, Spot};
use ttt3d_core::rules::Line;

use super::outlined::OutlinedInk;
use super::{Result, path, text};

/// The ring round a reply spreads to so many radii of its cell.
pub(super) const PULSE_REACH: f64 = 2.3;

/// Marks the last move and the winning lines. Those stay while their pieces blink.
pub fn paint(cr: &Context, layout: &Layout, scene: &Scene) -> Result {
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    let struck = scene.arriving.map_or(1.0, Arriving::struck);
    for line in scene.position.winning_lines() {
        paint_winning_line(cr, layout, line, struck)?;
    }

    let last_move = scene.last_move.filter(|&cell| !scene.hidden.contains(cell));
    let Some(spot) = last_move.and_then(|cell| layout.spot(cell)) else { return Ok(()) };
    if let Some(spread) = scene.arriving.and_then(Arriving::pulse) {
        path::circle(cr, spot.centre, spot.radius * (1.0 + (PULSE_REACH - 1.0) * spread));
        let ink = OutlinedInk::GOLD.faded((1.0 - spread).sqrt());
        ink.stroke(cr, (spot.radius * 0.16).max(3.0))?;
    }
    let radius = spot.radius * scene.arriving.map_or(1.0, Arriving::piece_scale);
    path::circle(cr, spot.centre, radius);
    OutlinedInk::GOLD.stroke(cr, (radius * 0.09).max(2.0))
}

/// Draws rings in the place of the winning pieces that a blink hides. Among the cube's many spheres, a gap is not seen.
pub(super) fn paint_blink(cr: &Context, layout: &Layout, scene: &Scene) -> Result {
    for cell in scene.position.winning_lines().flat_map(|line| line.cells.iter()) {
        if scene.hidden.contains(cell)
            && let Some(spot) = layout.spot(cell)
        {
            path::circle(cr, spot.centre, spot.radius * 0.9);
            OutlinedInk::GOLD.stroke(cr, (spot.radius * 0.25).max(3.0))?;
        }
    }
    Ok(())
}

/// Draws the keyboard's cursor, with what has been typed of a cell's name.
pub fn paint_cursor(cr: &Context, layout: &Layout, scene: &Scene) -> Result {
    let Some(spot) = scene.cursor.and_then(|cell| layout.spot(cell)) else { return Ok(()) };
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    paint_brackets(cr, spot)?;
    if scene.typed.is_empty() {
        return Ok(());
    }
    text::outlined(cr, &format!("{:_<3}", scene.typed), spot.centre, (spot.radius * 0.7).max(13.0))
}

/// Draws `share` of a line. It runs through every cell's middle, since a skin need not lay a line out straight.
fn paint_winning_line(cr: &Context, layout: &Layout, line: Line, share: f64) -> Result {
    let spots: Vec<_> = line.cells.iter().filter_map(|cell| layout.spot(cell)).collect();
    let steps = share * (spots.len() - 1) as f64;
    cr.move_to(spots[0].centre.x, spots[0].centre.y);
    for (step, pair) in spots.windows(2).enumerate().take(steps.ceil() as usize) {
        let end = pair[0].centre.lerp(pair[1].centre, (steps - step as f64).min(1.0));
        cr.line_to(end.x, end.y);
    }
    let width = spots.iter().map(|spot| spot.radius * 0.2).fold(3.0, f64::max);
    OutlinedInk::GOLD.stroke(cr, width)
}

/// Draws the four corners of a square, a shape that no other mark has.
fn paint_brackets(cr: &Context, spot: &Spot) -> Result {
    let reach = spot.radius * 0.95;
    let arm = spot.radius * 0.4;
    let matrix = cr.matrix();
    cr.translate(spot.centre.x, spot.centre.y);
    for _ in 0..4 {
        cr.move_to(reach - arm, reach);
        cr.line_to(reach, reach);
        cr.line_to(reach, reach - arm);
        cr.rotate(FRAC_PI_2);
    }
    cr.set_matrix(matrix);
    OutlinedInk::NAVY.stroke(cr, (spot.radius * 0.11).max(2.5))
}
