//! Draws what the coach points out.

use cairo::{Context, LineCap, LineJoin};
use ttt3d_app::scene::{Layout, Point, Scene, Spot};
use ttt3d_core::rules::{Merit, Plane};

use super::outlined::OutlinedInk;
use super::{CairoSource, Result, Rgb, Tints, lines, path, text};

const MARK_COLOUR: Rgb = Rgb(0x19_c06a);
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
    for spot in &layout.spots {
        if diagram.marked.contains(spot.cell) {
            path::circle(cr, spot.centre, spot.radius * 0.85);
            OutlinedInk::of(MARK_COLOUR, 1.0).stroke(cr, (spot.radius * 0.16).max(3.0))?;
        }
        if let Some(moves) = diagram.good_moves
            && moves.cells.contains(spot.cell)
        {
            paint_merit(cr, spot.centre, (spot.radius * 0.62).max(8.0), moves.merit)?;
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
    let offset = spot.radius * 0.62;
    let centre = spot.centre + Point::new(offset, -offset);
    let radius = (spot.radius * 0.5).max(8.0);
    OutlinedInk::of(MISTAKE_COLOUR, 1.0).dot(cr, centre, radius)?;
    Rgb::WHITE.set(cr, 1.0);
    text::plain(cr, "?", centre, radius * 1.5)
}

/// Draws a square with a sign in it, which looks unlike any piece. The legend shows the same.
pub fn paint_merit(cr: &Context, centre: Point, half_side: f64, merit: Merit) -> Result {
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    let corner = centre - half_side * 0.75;
    cr.rectangle(corner.x, corner.y, half_side * 1.5, half_side * 1.5);
    merit_colour(merit).set(cr, 1.0);
    cr.set_line_width(half_side * 0.5);
    cr.fill_preserve()?;
    cr.stroke()?;

    path::polyline(cr, merit_sign(merit).iter().map(|&point| centre + Point::from(point) * half_side));
    Rgb::WHITE.set(cr, 1.0);
    cr.set_line_width(half_side * 0.22);
    cr.stroke()
}

fn merit_colour(merit: Merit) -> Rgb {
    match merit {
        Merit::Wins => Rgb::GOOD,
        Merit::Defends => Rgb(0x0a_7f8c),
        Merit::Delays => Rgb(0x8a_6a1c),
        Merit::Promising => Rgb(0x6b_55b0),
    }
}

/// Returns the points of a sign's line, in a square that runs from -1 to 1.
fn merit_sign(merit: Merit) -> &'static [(f64, f64)] {
    const TICK: &[(f64, f64)] = &[(-0.5, 0.0), (-0.12, 0.4), (0.5, -0.4)];
    const SHIELD: &[(f64, f64)] =
        &[(0.0, -0.5), (0.45, -0.35), (0.35, 0.2), (0.0, 0.55), (-0.35, 0.2), (-0.45, -0.35), (0.0, -0.5)];
    const HOURGLASS: &[(f64, f64)] = &[(-0.35, -0.5), (0.35, -0.5), (-0.35, 0.5), (0.35, 0.5), (-0.35, -0.5)];
    const CHEVRON: &[(f64, f64)] = &[(-0.45, 0.22), (0.0, -0.28), (0.45, 0.22)];
    match merit {
        Merit::Wins => TICK,
        Merit::Defends => SHIELD,
        Merit::Delays => HOURGLASS,
        Merit::Promising => CHEVRON,
    }
}
