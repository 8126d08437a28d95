//! Draws the aids over a skin or the cube. Each differs from the others in shape, not only in colour.

use std::f64::consts::{FRAC_PI_2, TAU};

use cairo::{Context, LineCap, LineJoin};
use ttt3d_app::scene::{Layout, Point, Scene, Spot};
use ttt3d_core::rules::{CellSet, PerSide, Side};
use ttt3d_skin::Role;

use super::outlined::OutlinedInk;
use super::{CairoSource, Result, Tints, diagram, path, text};

pub fn paint(cr: &Context, layout: &Layout, scene: &Scene, tints: Tints) -> Result {
    let aids = &scene.aids;
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    diagram::paint(cr, layout, scene, tints)?;

    let threats = PerSide::from_fn(|side| if aids.threats { scene.position.threats(side) } else { CellSet::default() });
    let covered = scene.position.occupied() | threats[Side::First] | threats[Side::Second] | aids.diagram.cells();
    for spot in &layout.spots {
        let is_shared = threats.iter().all(|cells| cells.contains(spot.cell));
        for side in Side::BOTH {
            if threats[side].contains(spot.cell) {
                paint_threat(cr, spot, scene.piece_of(side), tints, is_shared)?;
            }
        }
        let number = aids.numbered.iter().position(|&cell| cell == spot.cell).map(|index| index + 1);
        if let Some(number) = number {
            text::outlined(cr, &number.to_string(), spot.centre, (spot.radius * 0.85).max(11.0))?;
        }
        if aids.cell_names {
            let is_covered = number.is_some() || covered.contains(spot.cell);
            paint_name(cr, spot, &scene.position.size().cell_name(spot.cell), is_covered)?;
        }
    }
    Ok(())
}

/// Writes a cell's name in its middle or, if something covers the middle, below that.
fn paint_name(cr: &Context, spot: &Spot, name: &str, is_covered: bool) -> Result {
    let mut place = spot.centre;
    if is_covered {
        place.y += spot.radius * 0.85;
    }
    text::outlined(cr, name, place, (spot.radius * 0.5).max(9.0))
}

/// Draws a warning sign: a triangle for player 1, a diamond for player 2. Two that share a cell stand side by side.
fn paint_threat(cr: &Context, spot: &Spot, role: Role, tints: Tints, is_shared: bool) -> Result {
    let is_player1 = role == Role::Player1;
    let share = if is_shared { 0.55 } else { 0.75 };
    let radius = (spot.radius * share).max(9.0);
    let mut middle = spot.centre;
    if is_shared {
        middle.x += if is_player1 { -radius } else { radius };
    }

    let corners = if is_player1 { 3 } else { 4 };
    let angles = (0..corners).map(|corner| TAU * f64::from(corner) / f64::from(corners) - FRAC_PI_2);
    path::polygon(cr, angles.map(|angle| middle + radius * Point::new(angle.cos(), angle.sin())));
    let tint = tints.of(role);
    tint.set(cr, 1.0);
    cr.fill_preserve()?;
    OutlinedInk::of(tint, 1.0).stroke(cr, 2.0)?;
    tint.contrast().set(cr, 1.0);
    text::plain(cr, "!", middle, radius)
}
