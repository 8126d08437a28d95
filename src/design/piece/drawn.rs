//! Shapes without depth: sketched by hand, or printed.

use std::f64::consts::TAU;

use cairo::{Context, LineCap, LineJoin};
use glam::{DVec2, dvec2};
use ttt3d_app::scene::Extent;

use crate::design::canvas;
use crate::design::model::Piece;
use crate::design::pen::Pen;
use crate::design::shape::{Shape, THICKNESS};
use crate::paint::{Result, Rgb};

pub struct Figure {
    shape: Shape,
    colour: Rgb,
    middle: DVec2,
    radii: DVec2,
}

impl Figure {
    pub fn lying(piece: &Piece, radius: f64, elevation: f64, middle: DVec2) -> Figure {
        let flattening = (elevation.to_radians().sin() + 0.06).min(1.0);
        Figure { shape: piece.shape, colour: piece.colour, middle, radii: dvec2(1.0, flattening) * radius }
    }

    /// `width` is the line's, as a share of the radius.
    pub fn sketch(&self, cr: &Context, width: f64) -> Result {
        let (mut pen, width) = (Pen::new(), width * self.radii.x);
        // A thin line may reach further out than a thick one's middle.
        let place = |point: DVec2| self.middle + point * 1.12 * self.radii;
        for line in freehand(self.shape) {
            let points: Vec<_> = line.into_iter().map(place).collect();
            if self.shape.is_filled() {
                canvas::polyline(cr, points.iter().copied());
                self.colour.set(cr, 0.7);
                cr.fill()?;
            }
            self.colour.set(cr, 0.95);
            pen.stroke(cr, &points, width, 0.0)?;
        }
        Ok(())
    }

    /// With an outline of the opposite brightness, so that it shows on any background.
    pub fn print(&self, cr: &Context) -> Result {
        let edge = if self.colour.is_light() { Rgb::BLACK } else { Rgb::WHITE };
        let width = if self.shape == Shape::Ring { 0.34 } else { 0.44 };
        self.paint(cr, edge, width + 0.24)?;
        self.paint(cr, self.colour, width)
    }

    fn paint(&self, cr: &Context, colour: Rgb, width: f64) -> Result {
        for line in self.shape.skeleton() {
            canvas::polyline(cr, line.into_iter().map(|point| self.middle + point * self.radii));
        }
        colour.set(cr, 1.0);
        cr.set_line_width(width * self.radii.x);
        if self.shape.is_filled() {
            cr.fill_preserve()?;
        }
        cr.stroke()
    }
}

/// A hand bends a cross's strokes, and overshoots a ring's start.
fn freehand(shape: Shape) -> Vec<Vec<DVec2>> {
    let line = |point: &dyn Fn(f64) -> DVec2| (0..=48).map(|step| point(f64::from(step) / 48.0)).collect();
    let bent = |from: DVec2, to: DVec2| line(&|at| from.lerp(to, at) + (to - from).perp() * 0.14 * at * (at - 1.0));
    match shape {
        Shape::Cross => vec![bent(dvec2(-0.62, -0.6), dvec2(0.64, 0.66)), bent(dvec2(-0.6, 0.68), dvec2(0.66, -0.66))],
        Shape::Ring => vec![line(&|at| {
            DVec2::from_angle(-1.1 - at * 1.1 * TAU) * (0.64 + 0.13 * at * at + 0.03 * (2.0 * TAU * at + 1.0).sin())
        })],
        shape => shape.skeleton(),
    }
}

/// For a button.
pub fn paint_icon(cr: &Context, area: Extent, ink: Rgb, shape: Shape) -> Result {
    let area = dvec2(area.width, area.height);
    cr.set_line_cap(LineCap::Round);
    cr.set_line_join(LineJoin::Round);
    let radii = DVec2::splat(area.min_element() * 0.42);
    Figure { shape, colour: ink, middle: area / 2.0, radii }.paint(cr, ink, 1.3 * THICKNESS)
}
