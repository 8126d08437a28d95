//! Draws what the coach points out.

use cairo::Context;
use ttt3d_app::scene::{Layout, Point, Scene, Spot};
use ttt3d_core::rules::{MoveValue, Plane};

use super::outlined::OutlinedInk;
use super::{CairoSource, Result, Rgb, Tints, lines, path, text, values};

const PLANE_COLOUR: Rgb = Rgb(0xff_c21a);
const MISTAKE_COLOUR: Rgb = Rgb(0xd9_6a00);

pub(super) fn paint(cr: &Context, layout: &Layout, scene: &Scene, tints: Tints) -> Result {
    let diagram = &scene.aids.diagram;
    if let Some(plane) = diagram.plane {
        light_plane(cr, layout, scene, plane)?;
    }
    for &(line, owner) in &diagram.lines {
        lines::paint(cr, layout, scene, line, owner, tints)?;
    }
    for (&(cell, side), number) in diagram.steps.iter().zip(1..) {
        if let Some(spot) = layout.spot(cell) {
            paint_step(cr, spot, number, tints.of(scene.piece_of(side)))?;
        }
    }
    for spot in &layout.spots {
        if diagram.good.contains(spot.cell) {
            paint_good_move(cr, spot, scene.position.owner(spot.cell).is_none())?;
        }
        if let Some(value) = diagram.value_of(spot.cell) {
            values::paint(cr, spot, value)?;
        }
        if diagram.mistake == Some(spot.cell) {
            paint_question_mark(cr, spot)?;
        }
    }
    Ok(())
}

/// A sheet between the plane's corners shows its slant, and dots show its cells on a skin that lays them out otherwise.
fn light_plane(cr: &Context, layout: &Layout, scene: &Scene, plane: Plane) -> Result {
    let corners = plane.corners.iter().filter_map(|&corner| layout.spot(corner));
    path::polygon(cr, corners.map(|spot| spot.centre));
    PLANE_COLOUR.set(cr, 0.17);
    cr.fill_preserve()?;
    PLANE_COLOUR.set(cr, 0.8);
    cr.set_line_width(1.5);
    cr.stroke()?;
    for spot in &layout.spots {
        if plane.cells.contains(spot.cell) && scene.position.owner(spot.cell).is_none() {
            path::circle(cr, spot.centre, spot.radius * 0.36);
            PLANE_COLOUR.set(cr, 0.6);
            cr.fill()?;
        }
    }
    Ok(())
}

fn paint_question_mark(cr: &Context, spot: &Spot) -> Result {
    let (centre, radius) = badge_of(spot);
    OutlinedInk::of(MISTAKE_COLOUR, 1.0).dot(cr, centre, radius)?;
    Rgb::WHITE.set(cr, 1.0);
    text::plain(cr, "?", centre, radius * 1.5)
}

fn paint_step(cr: &Context, spot: &Spot, number: usize, tint: Rgb) -> Result {
    let radius = (spot.radius * 0.58).max(9.0);
    OutlinedInk::of(tint, 1.0).dot(cr, spot.centre, radius)?;
    tint.contrast().set(cr, 1.0);
    text::plain(cr, &number.to_string(), spot.centre, radius * 1.3)
}

/// A tick tells the mark from a green piece. On a piece it moves aside, as the question mark does.
fn paint_good_move(cr: &Context, spot: &Spot, is_empty: bool) -> Result {
    let (centre, radius) = if is_empty { (spot.centre, (spot.radius * 0.7).max(9.0)) } else { badge_of(spot) };
    values::paint_sign(cr, centre, radius, MoveValue::Win)
}

/// The centre and the radius of a small sign at a piece's upper right.
fn badge_of(spot: &Spot) -> (Point, f64) {
    let offset = spot.radius * 0.62;
    (spot.centre + Point::new(offset, -offset), (spot.radius * 0.5).max(8.0))
}
