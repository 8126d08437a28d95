//! Shapes without depth: sketched by hand, or printed.

use std::f64::consts::TAU;

use cairo::{Context, LineCap, LineJoin};
use glam::{DVec2, dvec2};
use ttt3d_app::design::{Piece, Shape};
use ttt3d_app::scene::Extent;
use ttt3d_skin::shape::THICKNESS;

use crate::design::pen::Pen;
use crate::paint::{CairoSource, Result, Rgb, path};

pub struct FlatPiece {
    shape: Shape,
    colour: Rgb,
    middle: DVec2,
    radii: DVec2,
}

impl FlatPiece {
    /// The piece lies on a board, on which the eye looks down by `elevation` degrees.
    pub fn lying(piece: &Piece, radius: f64, elevation: f64, middle: DVec2) -> FlatPiece {
        let flattening = (elevation.to_radians().sin() + 0.06).min(1.0);
        FlatPiece { shape: piece.shape, colour: piece.colour, middle, radii: dvec2(1.0, flattening) * radius }
    }

    /// Draws the piece by hand. The line's width is a share of the radius.
    pub fn sketch(&self, cr: &Context, line_width: f64) -> Result {
        let mut pen = Pen::new();
        // A thin line may reach further out than a thick one's middle.
        let place = |point: DVec2| self.middle + point * 1.12 * self.radii;
        for line in freehand_lines(self.shape) {
            let points: Vec<_> = line.into_iter().map(place).collect();
            if self.shape.is_filled() {
                path::polyline(cr, points.iter().copied());
                self.colour.set(cr, 0.7);
                cr.fill()?;
            }
            self.colour.set(cr, 0.95);
            pen.stroke(cr, &points, line_width * self.radii.x, 0.0)?;
        }
        Ok(())
    }

    /// Draws the piece with an outline of the opposite brightness, so that it shows on any background.
    pub fn print(&self, cr: &Context) -> Result {
        let edge = if self.colour.is_light() { Rgb::BLACK } else { Rgb::WHITE };
        let line_width = if self.shape == Shape::Ring { 0.34 } else { 0.44 };
        self.paint(cr, edge, line_width + 0.24)?;
        self.paint(cr, self.colour, line_width)
    }

    fn paint(&self, cr: &Context, colour: Rgb, line_width: f64) -> Result {
        for line in self.shape.skeleton() {
            path::polyline(cr, line.into_iter().map(|point| self.middle + point * self.radii));
        }
        colour.set(cr, 1.0);
        cr.set_line_width(line_width * self.radii.x);
        if self.shape.is_filled() {
            cr.fill_preserve()?;
        }
        cr.stroke()
    }
}

/// A hand bends a cross's strokes, and overshoots a ring's start.
fn freehand_lines(shape: Shape) -> Vec<Vec<DVec2>> {
    match shape {
        Shape::Cross => {
            vec![bent_line(dvec2(-0.62, -0.6), dvec2(0.64, 0.66)), bent_line(dvec2(-0.6, 0.68), dvec2(0.66, -0.66))]
        }
        Shape::Ring => vec![sample_curve(freehand_ring_point)],
        shape => shape.skeleton(),
    }
}

fn bent_line(from: DVec2, to: DVec2) -> Vec<DVec2> {
    let sideways = (to - from).perp() * 0.14;
    sample_curve(|share| from.lerp(to, share) + sideways * share * (share - 1.0))
}

fn freehand_ring_point(share: f64) -> DVec2 {
    let angle = -1.1 - share * 1.1 * TAU;
    let wobble = 0.03 * (2.0 * TAU * share + 1.0).sin();
    let radius = 0.64 + 0.13 * share * share + wobble;
    DVec2::from_angle(angle) * radius
}

/// Samples a curve, whose parameter runs from 0 to 1.
fn sample_curve(point_at: impl Fn(f64) -> DVec2) -> Vec<DVec2> {
    const STEPS: u8 = 48;
    (0..=STEPS).map(|step| point_at(f64::from(step) / f64::from(STEPS))).collect()
}

/// Draws a shape as the icon of a button.
pub fn paint_icon(cr: &Context, area: Extent, ink: Rgb, shape: Shape) -> Result {
    let area = dvec2(area.width, area.height);
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    let radii = DVec2::splat(area.min_element() * 0.42);
    FlatPiece { shape, colour: ink, middle: area / 2.0, radii }.paint(cr, ink, 1.3 * THICKNESS)
}
