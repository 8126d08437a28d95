//! Draws a line through its cells.

use cairo::{Context, LineCap};
use ttt3d_app::scene::{Layout, Scene, Spot};
use ttt3d_core::rules::{Line, Side};
use ttt3d_skin::Role;

use super::marks::{OutlinedStroke, dot, stroke};
use super::{Result, Rgb, Tints};

const GREY: Rgb = Rgb(0x80_8898);

/// The lines through the pointed cell that can still be completed.
pub fn paint_open(cr: &Context, layout: &Layout, scene: &Scene, tints: Tints) -> Result {
    let Some(cell) = scene.pointed_at else { return Ok(()) };
    scene.position.open_lines(cell).try_for_each(|(line, owner)| paint(cr, layout, scene, line, owner, tints))
}

/// An untouched line is thin. A player's grows with its pieces, and player 2's is dashed. A blocked one is faint.
pub fn paint(cr: &Context, layout: &Layout, scene: &Scene, line: Line, owner: Option<Side>, tints: Tints) -> Result {
    let role = owner.map(|side| scene.piece_of(side));
    let pieces = (line.cells & scene.position.occupied()).len() as f64;
    let is_blocked = owner.is_some_and(|side| !(line.cells & scene.position.pieces(side.other())).is_empty());
    let (ink, width) = match role {
        Some(role) if is_blocked => (OutlinedStroke::of(tints.of(role), 0.45), 2.5),
        Some(role) => (OutlinedStroke::of(tints.of(role), 0.9), 1.2 + 1.1 * pieces),
        None => (OutlinedStroke::of(GREY, 0.65), 1.2),
    };
    let spots: Vec<_> = line.cells.iter().filter_map(|cell| layout.spot(cell)).collect();
    let is_bare = |spot: &Spot| scene.pointed_at != Some(spot.cell) && scene.position.owner(spot.cell).is_none();
    // It stops short of its pieces and the preview, so that they stay in sight.
    let gap = |spot: &Spot| if is_bare(spot) { 0.0 } else { spot.radius * 0.75 + width / 2.0 };
    for (from, to) in spots.iter().zip(&spots[1..]) {
        let (start, end) = (from.centre, to.centre);
        if start.distance(end) > gap(from) + gap(to) {
            let (start, end) = (start.move_towards(end, gap(from)), end.move_towards(start, gap(to)));
            if !is_bare(from) || !cr.has_current_point()? {
                cr.move_to(start.x, start.y);
            }
            cr.line_to(end.x, end.y);
        }
    }
    cr.set_line_cap(LineCap::Round);
    cr.set_dash(if role == Some(Role::Player2) { &[7.0, 8.0] } else { &[] }, 0.0);
    if role.is_some() {
        stroke(cr, ink, width)?;
    } else {
        GREY.set(cr, 0.9);
        cr.set_line_width(width + 0.3);
        cr.stroke()?;
    }
    cr.set_dash(&[], 0.0);
    // Dots tell the line's own cells from those that it merely passes on the screen.
    for spot in spots.into_iter().filter(|spot| is_bare(spot)) {
        dot(cr, spot.centre, ink, 2.85 + width / 2.0)?;
    }
    Ok(())
}
