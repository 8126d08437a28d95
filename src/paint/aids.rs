//! Draws the aids over a skin or the cube. Each differs from the others in shape, not only in colour.

use std::f64::consts::{FRAC_PI_2, TAU};

use cairo::{Context, LineCap, LineJoin};
use glam::DVec2;

use super::marks::{Pen, dot, stroke};
use super::{Result, Rgb, Tints, text};
use crate::rules::{Cell, Line, PerSide, Side};
use crate::scene::{Layout, Point, Scene, Shade, Spot};
use crate::skin::Role;

pub const GOOD: Rgb = Rgb(0x1f_9a4b);
pub const BAD: Rgb = Rgb(0xd0_2f2f);
const EVEN: Rgb = Rgb(0x80_8898);
const LOST: Rgb = Rgb(0x6b_3f4a);
const MARK: Rgb = Rgb(0x19_c06a);

pub fn paint(cr: &Context, layout: &Layout, scene: &Scene, tints: Tints) -> Result {
    let aids = &scene.aids;
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    let threats = PerSide::from_fn(|side| if aids.threats { scene.position.threats(side) } else { Default::default() });
    for spot in &layout.spots {
        let number_in = |moves: &[Cell]| moves.iter().position(|&cell| cell == spot.cell).map(|index| index + 1);
        let number = number_in(&aids.ghosts).or(number_in(&aids.numbered).filter(|_| aids.ghosts.is_empty()));
        let shade = aids.shades.iter().find(|(cell, _)| *cell == spot.cell).filter(|_| number.is_none());
        shade.map_or(Ok(()), |&(_, shade)| paint_shade(cr, spot, shade))?;
        for side in Side::BOTH.into_iter().filter(|&side| threats[side].has(spot.cell)) {
            threat(cr, spot, scene.piece_of(side), tints, threats.iter().all(|cells| cells.has(spot.cell)))?;
        }
        if aids.marked.has(spot.cell) {
            for radius in [spot.radius + 2.0, spot.radius * 0.45].into_iter().take(if number.is_some() { 1 } else { 2 })
            {
                cr.arc(spot.centre.x, spot.centre.y, radius, 0.0, TAU);
                stroke(cr, Pen::of(MARK, 1.0), (spot.radius * 0.14).max(2.5))?;
            }
        }
        if let Some(number) = number {
            text::outlined(cr, &number.to_string(), spot.centre, (spot.radius * 0.85).max(11.0))?;
        }
        if aids.cell_names {
            let is_crowded = number.is_some()
                || shade.is_some()
                || (scene.position.occupied() | threats[Side::First] | threats[Side::Second]).has(spot.cell);
            let place = Point { y: spot.centre.y + if is_crowded { spot.radius * 0.85 } else { 0.0 }, ..spot.centre };
            text::outlined(cr, &scene.position.size().cell_name(spot.cell), place, (spot.radius * 0.5).max(9.0))?;
        }
    }
    Ok(())
}

/// The lines through the pointed cell that can still be completed.
pub fn paint_open_lines(cr: &Context, layout: &Layout, scene: &Scene, tints: Tints) -> Result {
    let Some(cell) = scene.pointed_at else { return Ok(()) };
    cr.set_line_cap(LineCap::Round);
    scene.position.open_lines(cell).try_for_each(|(line, owner)| open_line(cr, layout, scene, line, owner, tints))
}

/// An untouched line is thin. A player's grows with its pieces, and player 2's is dashed.
fn open_line(cr: &Context, layout: &Layout, scene: &Scene, line: Line, owner: Option<Side>, tints: Tints) -> Result {
    let role = owner.map(|side| scene.piece_of(side));
    let pieces = (line.cells & scene.position.occupied()).len() as f64;
    let (ink, width) = match role {
        Some(role) => (Pen::of(tints.of(role), 0.9), 1.2 + 1.1 * pieces),
        None => (Pen::of(EVEN, 0.65), 1.2),
    };
    let spots: Vec<_> = line.cells.iter().filter_map(|cell| layout.spot(cell)).collect();
    let is_bare = |spot: &Spot| scene.pointed_at != Some(spot.cell) && scene.position.owner(spot.cell).is_none();
    // It stops short of its pieces and the preview, so that they stay in sight.
    let gap = |spot: &Spot| if is_bare(spot) { 0.0 } else { spot.radius * 0.75 + width / 2.0 };
    for (from, to) in spots.iter().zip(&spots[1..]) {
        let (start, end) = (DVec2::from(from.centre), DVec2::from(to.centre));
        if start.distance(end) > gap(from) + gap(to) {
            let (start, end) = (start.move_towards(end, gap(from)), end.move_towards(start, gap(to)));
            if !is_bare(from) || !cr.has_current_point()? {
                cr.move_to(start.x, start.y);
            }
            cr.line_to(end.x, end.y);
        }
    }
    cr.set_dash(if role == Some(Role::Player2) { &[7.0, 8.0] } else { &[] }, 0.0);
    if role.is_some() {
        stroke(cr, ink, width)?;
    } else {
        EVEN.set(cr, 0.9);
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
    stroke(cr, Pen::of(tint, 1.0), 2.0)?;
    tint.contrast().set(cr, 1.0);
    text::plain(cr, "!", middle, radius)
}

/// What is proved is a square with a sign, unlike any piece. A guess is a dotted ring, as full as the move looks good.
fn paint_shade(cr: &Context, spot: &Spot, shade: Shade) -> Result {
    let (Point { x, y }, radius) = (spot.centre, (spot.radius * 0.58).max(7.0));
    let (colour, sign): (_, &[&[(f64, f64)]]) = match shade {
        Shade::Wins => (GOOD, &[&[(-0.45, 0.0), (-0.12, 0.35), (0.45, -0.35)]]),
        Shade::Draws => (EVEN, &[&[(-0.4, -0.2), (0.4, -0.2)], &[(-0.4, 0.2), (0.4, 0.2)]]),
        Shade::Loses => (LOST, &[&[(-0.45, 0.0), (0.45, 0.0)]]),
        Shade::Guess(score) => {
            let score = f64::from(score);
            let colour = EVEN.mixed(if score > 0.5 { GOOD } else { BAD }, ((score - 0.5).abs() * 4.0).min(1.0));
            cr.move_to(x, y);
            cr.arc(x, y, radius, -FRAC_PI_2, TAU * score - FRAC_PI_2);
            colour.set(cr, 0.55);
            cr.fill()?;
            cr.arc(x, y, radius, 0.0, TAU);
            cr.set_dash(&[1.0, 3.5], 0.0);
            colour.set(cr, 1.0);
            cr.set_line_width(1.6);
            cr.stroke()?;
            cr.set_dash(&[], 0.0);
            return Ok(());
        }
    };
    let half = radius * 0.78;
    cr.rectangle((x - half).round(), (y - half).round(), (2.0 * half).round(), (2.0 * half).round());
    colour.set(cr, 1.0);
    cr.fill()?;
    for part in sign {
        cr.new_sub_path();
        part.iter().for_each(|(right, down)| cr.line_to(x + right * radius, y + down * radius));
    }
    Rgb::WHITE.set(cr, 1.0);
    cr.set_line_width(radius * 0.22);
    cr.stroke()
}
