//! Draws a line through its cells.

use cairo::{Context, LineCap};
use ttt3d_app::scene::{Layout, Scene, Spot};
use ttt3d_core::rules::{Line, Side};
use ttt3d_skin::Role;

use super::outlined::OutlinedInk;
use super::{CairoSource, Result, Rgb, Tints};

const GREY: Rgb = Rgb(0x80_8898);
const DASHES: [f64; 2] = [7.0, 8.0];

/// Draws the lines through the pointed cell that can still be completed.
pub fn paint_open(cr: &Context, layout: &Layout, scene: &Scene, tints: Tints) -> Result {
    let Some(cell) = scene.pointed_at else { return Ok(()) };
    for (line, owner) in scene.position.open_lines(cell) {
        paint(cr, layout, scene, line, owner, tints)?;
    }
    Ok(())
}

/// An untouched line is thin. A player's grows with its pieces, and player 2's is dashed. A blocked one is faint.
pub fn paint(cr: &Context, layout: &Layout, scene: &Scene, line: Line, owner: Option<Side>, tints: Tints) -> Result {
    let spots: Vec<&Spot> = line.cells.iter().filter_map(|cell| layout.spot(cell)).collect();
    cr.set_line_cap(LineCap::Round);
    let Some(owner) = owner else { return paint_untouched(cr, scene, &spots) };

    let role = scene.piece_of(owner);
    let pieces = (line.cells & scene.position.occupied()).len() as f64;
    let is_blocked = !(line.cells & scene.position.pieces(owner.other())).is_empty();
    let ink = OutlinedInk::of(tints.of(role), if is_blocked { 0.45 } else { 0.9 });
    let width = if is_blocked { 2.5 } else { 1.2 + 1.1 * pieces };
    add_segments(cr, scene, &spots, width)?;
    if role == Role::Player2 {
        cr.set_dash(&DASHES, 0.0);
    }
    ink.stroke(cr, width)?;
    cr.set_dash(&[], 0.0);
    paint_dots(cr, scene, &spots, ink, width)
}

fn paint_untouched(cr: &Context, scene: &Scene, spots: &[&Spot]) -> Result {
    const WIDTH: f64 = 1.2;
    add_segments(cr, scene, spots, WIDTH)?;
    GREY.set(cr, 0.9);
    cr.set_line_width(WIDTH + 0.3);
    cr.stroke()?;
    paint_dots(cr, scene, spots, OutlinedInk::of(GREY, 0.65), WIDTH)
}

/// Adds a line to the path. It stops short of its pieces and the preview, so that they stay in sight.
fn add_segments(cr: &Context, scene: &Scene, spots: &[&Spot], width: f64) -> Result {
    let gap = |spot: &Spot| if is_bare(scene, spot) { 0.0 } else { spot.radius * 0.75 + width / 2.0 };
    for (from, to) in spots.iter().zip(&spots[1..]) {
        if from.centre.distance(to.centre) > gap(from) + gap(to) {
            let start = from.centre.move_towards(to.centre, gap(from));
            let end = to.centre.move_towards(from.centre, gap(to));
            if !is_bare(scene, from) || !cr.has_current_point()? {
                cr.move_to(start.x, start.y);
            }
            cr.line_to(end.x, end.y);
        }
    }
    Ok(())
}

/// Dots tell a line's own cells from those that it merely passes on the screen.
fn paint_dots(cr: &Context, scene: &Scene, spots: &[&Spot], ink: OutlinedInk, line_width: f64) -> Result {
    for spot in spots {
        if is_bare(scene, spot) {
            ink.dot(cr, spot.centre, 2.85 + line_width / 2.0)?;
        }
    }
    Ok(())
}

/// A cell is bare if it has no piece and is not pointed at.
fn is_bare(scene: &Scene, spot: &Spot) -> bool {
    scene.pointed_at != Some(spot.cell) && scene.position.owner(spot.cell).is_none()
}
