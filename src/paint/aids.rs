//! Draws the aids over a skin or the cube. Each differs from the others in shape, not only in colour.

use std::f64::consts::{FRAC_PI_2, TAU};

use cairo::{Context, LineCap, LineJoin};
use ttt3d_app::scene::{Layout, Point, Scene, Spot};
use ttt3d_core::rules::{PerSide, Side};
use ttt3d_skin::Role;

use super::marks::{OutlinedStroke, stroke};
use super::{Result, Tints, diagram, text};

pub fn paint(cr: &Context, layout: &Layout, scene: &Scene, tints: Tints) -> Result {
    let aids = &scene.aids;
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    diagram::paint(cr, layout, scene, tints)?;
    let threats = PerSide::from_fn(|side| if aids.threats { scene.position.threats(side) } else { Default::default() });
    for spot in &layout.spots {
        let number = aids.numbered.iter().position(|&cell| cell == spot.cell).map(|index| index + 1);
        for side in Side::BOTH.into_iter().filter(|&side| threats[side].contains(spot.cell)) {
            threat(cr, spot, scene.piece_of(side), tints, threats.iter().all(|cells| cells.contains(spot.cell)))?;
        }
        if let Some(number) = number {
            text::outlined(cr, &number.to_string(), spot.centre, (spot.radius * 0.85).max(11.0))?;
        }
        if aids.cell_names {
            let is_crowded = number.is_some()
                || aids.diagram.cells().contains(spot.cell)
                || (scene.position.occupied() | threats[Side::First] | threats[Side::Second]).contains(spot.cell);
            let place = Point { y: spot.centre.y + if is_crowded { spot.radius * 0.85 } else { 0.0 }, ..spot.centre };
            text::outlined(cr, &scene.position.size().cell_name(spot.cell), place, (spot.radius * 0.5).max(9.0))?;
        }
    }
    Ok(())
}

/// A warning sign: a triangle for player 1, a diamond for player 2.
fn threat(cr: &Context, spot: &Spot, role: Role, tints: Tints, is_shared: bool) -> Result {
    let (corners, side) = if role == Role::Player1 { (3, -1.0) } else { (4, 1.0) };
    let radius = (spot.radius * if is_shared { 0.55 } else { 0.75 }).max(9.0);
    let middle = Point { x: spot.centre.x + if is_shared { side * radius } else { 0.0 }, ..spot.centre };
    for angle in (0..corners).map(|corner| TAU * f64::from(corner) / f64::from(corners) - FRAC_PI_2) {
        cr.line_to(middle.x + radius * angle.cos(), middle.y + radius * angle.sin());
    }
    cr.close_path();
    let tint = tints.of(role);
    tint.set(cr, 1.0);
    cr.fill_preserve()?;
    stroke(cr, OutlinedStroke::of(tint, 1.0), 2.0)?;
    tint.contrast().set(cr, 1.0);
    text::plain(cr, "!", middle, radius)
}
