//! Draws what the coach points out.

use std::f64::consts::TAU;

use cairo::{Context, LineCap, LineJoin};
use ttt3d_app::scene::{Layout, Point, Scene, Spot};
use ttt3d_core::rules::{Merit, Plane};

use super::marks::{OutlinedStroke, dot, stroke};
use super::{Result, Rgb, Tints, lines, text};

const MARK: Rgb = Rgb(0x19_c06a);
const LIGHT: Rgb = Rgb(0xff_c21a);
const QUESTION: Rgb = Rgb(0xd9_6a00);

pub fn paint(cr: &Context, layout: &Layout, scene: &Scene, tints: Tints) -> Result {
    let diagram = &scene.aids.diagram;
    diagram.plane.map_or(Ok(()), |plane| light(cr, layout, scene, plane))?;
    diagram.lines.iter().try_for_each(|&(line, owner)| lines::paint(cr, layout, scene, line, owner, tints))?;
    for spot @ &Spot { cell, centre, radius } in &layout.spots {
        if diagram.marked.contains(cell) {
            cr.arc(centre.x, centre.y, radius * 0.85, 0.0, TAU);
            stroke(cr, OutlinedStroke::of(MARK, 1.0), (radius * 0.16).max(3.0))?;
        }
        if let Some(moves) = diagram.good_moves.filter(|moves| moves.cells.contains(cell)) {
            merit(cr, centre, (radius * 0.62).max(8.0), moves.merit)?;
        }
        if diagram.mistake == Some(cell) {
            question_mark(cr, spot)?;
        }
    }
    Ok(())
}

/// The sheet between the corners shows its slant, and the dots show its cells on a skin that lays them out otherwise.
fn light(cr: &Context, layout: &Layout, scene: &Scene, plane: Plane) -> Result {
    for spot in plane.corners.iter().filter_map(|&corner| layout.spot(corner)) {
        cr.line_to(spot.centre.x, spot.centre.y);
    }
    cr.close_path();
    LIGHT.set(cr, 0.17);
    cr.fill_preserve()?;
    LIGHT.set(cr, 0.8);
    cr.set_line_width(1.5);
    cr.stroke()?;
    for spot in layout.spots.iter().filter(|spot| plane.cells.contains(spot.cell)) {
        if scene.position.owner(spot.cell).is_none() {
            cr.arc(spot.centre.x, spot.centre.y, spot.radius * 0.36, 0.0, TAU);
            LIGHT.set(cr, 0.6);
            cr.fill()?;
        }
    }
    Ok(())
}

fn question_mark(cr: &Context, spot: &Spot) -> Result {
    let (offset, radius) = (spot.radius * 0.62, (spot.radius * 0.5).max(8.0));
    let centre = Point { x: spot.centre.x + offset, y: spot.centre.y - offset };
    dot(cr, centre, OutlinedStroke::of(QUESTION, 1.0), radius)?;
    Rgb::WHITE.set(cr, 1.0);
    text::plain(cr, "?", centre, radius * 1.5)
}

/// A square with a sign, unlike any piece. The legend shows the same.
pub fn merit(cr: &Context, Point { x, y }: Point, half: f64, merit: Merit) -> Result {
    let (colour, sign): (_, &[(f64, f64)]) = match merit {
        Merit::Wins => (Rgb::GOOD, &[(-0.5, 0.0), (-0.12, 0.4), (0.5, -0.4)]),
        Merit::Defends => (
            Rgb(0x0a_7f8c),
            &[(0.0, -0.5), (0.45, -0.35), (0.35, 0.2), (0.0, 0.55), (-0.35, 0.2), (-0.45, -0.35), (0.0, -0.5)],
        ),
        Merit::Delays => (Rgb(0x8a_6a1c), &[(-0.35, -0.5), (0.35, -0.5), (-0.35, 0.5), (0.35, 0.5), (-0.35, -0.5)]),
        Merit::Promising => (Rgb(0x6b_55b0), &[(-0.45, 0.22), (0.0, -0.28), (0.45, 0.22)]),
    };
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    cr.rectangle(x - half * 0.75, y - half * 0.75, half * 1.5, half * 1.5);
    colour.set(cr, 1.0);
    cr.set_line_width(half * 0.5);
    cr.fill_preserve()?;
    cr.stroke()?;
    sign.iter().for_each(|(right, down)| cr.line_to(x + right * half, y + down * half));
    Rgb::WHITE.set(cr, 1.0);
    cr.set_line_width(half * 0.22);
    cr.stroke()
}
