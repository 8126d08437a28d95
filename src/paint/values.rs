//! The signs for what a move leads to. They differ in shape, not only in colour.

use cairo::{Context, LineCap, LineJoin};
use ttt3d_app::scene::{Extent, Point, Spot};
use ttt3d_core::rules::MoveValue;

use super::outlined::OutlinedInk;
use super::{CairoSource, Result, Rgb, path, text};

const WIN_COLOUR: Rgb = Rgb(0x12_a85a);
const DRAW_COLOUR: Rgb = Rgb(0x5a_6b8c);
const LOSS_COLOUR: Rgb = Rgb(0x8c_3a3a);

/// The strokes of each sign, within a circle of radius 1.
const TICK: &[&[(f64, f64)]] = &[&[(-0.48, 0.02), (-0.12, 0.38), (0.48, -0.34)]];
const EQUALS: &[&[(f64, f64)]] = &[&[(-0.42, -0.24), (0.42, -0.24)], &[(-0.42, 0.24), (0.42, 0.24)]];
const MINUS: &[&[(f64, f64)]] = &[&[(-0.45, 0.0), (0.45, 0.0)]];

/// A better move has a larger sign, so that it stands out among many.
pub(super) fn paint(cr: &Context, spot: &Spot, value: MoveValue) -> Result {
    let radius = match value {
        MoveValue::Win | MoveValue::Estimate(_) => (spot.radius * 0.6).max(9.0),
        MoveValue::Draw => (spot.radius * 0.5).max(8.0),
        MoveValue::Loss => (spot.radius * 0.4).max(6.0),
    };
    paint_sign(cr, spot.centre, radius, value)
}

pub fn legend_sign(cr: &Context, area: Extent, value: MoveValue) -> Result {
    let centre = Point::new(area.width / 2.0, area.height / 2.0);
    paint_sign(cr, centre, centre.min_element() - 1.5, value)
}

pub(super) fn paint_sign(cr: &Context, centre: Point, radius: f64, value: MoveValue) -> Result {
    let (colour, strokes) = match value {
        MoveValue::Win => (WIN_COLOUR, TICK),
        MoveValue::Draw => (DRAW_COLOUR, EQUALS),
        MoveValue::Loss => (LOSS_COLOUR, MINUS),
        MoveValue::Estimate(percent) => return text::outlined(cr, &format!("~{percent}"), centre, radius.max(10.0)),
    };
    OutlinedInk::of(colour, 1.0).dot(cr, centre, radius)?;
    Rgb::WHITE.set(cr, 1.0);
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    cr.set_line_width(radius * 0.26);
    for stroke in strokes {
        path::polyline(cr, stroke.iter().map(|&point| centre + Point::from(point) * radius));
        cr.stroke()?;
    }
    Ok(())
}
