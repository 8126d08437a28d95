//! Boards that are drawn by hand: with a pen on squared paper, or with chalk on a slate.

use std::f64::consts::TAU;

use cairo::Context;
use glam::{DVec2, dvec2};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::wood;
use crate::design::canvas::{self, inset, rounded_polygon};
use crate::design::handwriting;
use crate::design::pen::{self, Pen};
use crate::design::plan::Plan;
use crate::paint::{Result, Rgb};

/// Round the sheet, for its shadow.
const CLEARANCE: f64 = 22.0;
const FRAME_WIDTH: f64 = 40.0;
const FRAME: Rgb = Rgb(0xc99b5f);

pub fn paint_paper(cr: &Context, plan: &Plan, colour: Rgb) -> Result {
    paint_sheet(cr, plan, colour, 10.0)?;
    let (ink, ruling) = if colour.is_light() { (Rgb(0x2b3247), Rgb(0x6aa3d8)) } else { (Rgb::WHITE, Rgb::WHITE) };
    let (side, [first, _, last, _]) = (plan.paper_square(), inset(plan.extent, CLEARANCE));
    let start = first + (plan.project(0, 0.0, 0.0) - first).rem_euclid(DVec2::splat(side));
    let places =
        |start: f64, end: f64| (0..).map(move |it| start + side * f64::from(it)).take_while(move |&it| it < end);
    places(start.x, last.x).for_each(|x| canvas::polyline(cr, [dvec2(x, first.y + 1.0), dvec2(x, last.y - 1.0)]));
    places(start.y, last.y).for_each(|y| canvas::polyline(cr, [dvec2(first.x + 1.0, y), dvec2(last.x - 1.0, y)]));
    ruling.set(cr, if colour.is_light() { 0.34 } else { 0.16 });
    cr.set_line_width(2.0);
    cr.stroke()?;
    sketch(cr, plan, ink, 4.6)
}

pub fn paint_slate(cr: &Context, plan: &Plan, colour: Rgb) -> Result {
    paint_sheet(cr, plan, FRAME, 34.0)?;
    paint_frame(cr, plan)?;
    cr.save()?;
    rounded_polygon(cr, inset(plan.extent, CLEARANCE + FRAME_WIDTH), 14.0);
    cr.clip_preserve();
    colour.set(cr, 1.0);
    cr.fill_preserve()?;
    // The frame stands above the slate.
    Rgb::BLACK.set(cr, 0.1);
    for width in [5.0, 12.0, 22.0] {
        cr.set_line_width(width);
        cr.stroke_preserve()?;
    }
    cr.new_path();
    let chalk = if colour.is_light() { colour.contrast() } else { Rgb(0xf3f1e8) };
    paint_smudges(cr, plan, chalk)?;
    cr.restore()?;
    pen::in_chalk(cr, |cr| sketch(cr, plan, chalk, 5.6))
}

fn paint_sheet(cr: &Context, plan: &Plan, colour: Rgb, rounding: f64) -> Result {
    let corners = inset(plan.extent, CLEARANCE);
    rounded_polygon(cr, corners.map(|corner| corner + DVec2::Y * 5.0), rounding);
    canvas::shadow(cr, 15.0)?;
    rounded_polygon(cr, corners, rounding);
    colour.set(cr, 1.0);
    cr.fill()
}

/// Four mitred battens, each with the grain along it.
fn paint_frame(cr: &Context, plan: &Plan) -> Result {
    let [outer, inner] = [0.0, FRAME_WIDTH + 8.0].map(|width| inset(plan.extent, CLEARANCE + width));
    for (from, to) in (0..4).map(|side| (side, (side + 1) % 4)) {
        cr.save()?;
        rounded_polygon(cr, outer, 34.0);
        cr.clip();
        canvas::polyline(cr, [outer[from], outer[to], inner[to], inner[from]]);
        cr.clip();
        Rgb::BLACK.set(cr, [0.0, 0.09, 0.15, 0.05][from]);
        cr.paint()?;
        let (along, across) = (outer[to] - outer[from], (outer[to] - outer[from]).normalize().perp() * FRAME_WIDTH);
        wood::paint_grain(cr, from as u64, FRAME.shade(0.25, 0.9), 20, |x, y| outer[from] + along * x + across * y)?;
        cr.restore()?;
    }
    Ok(())
}

/// What a sponge has left of earlier games.
fn paint_smudges(cr: &Context, plan: &Plan, chalk: Rgb) -> Result {
    let mut random = Pcg32::seed_from_u64(11);
    chalk.set(cr, 0.006);
    for _ in 0..22 {
        let centre = dvec2(random.random(), random.random()) * plan.extent;
        let (radius, start) = (random.random_range(160.0..520.0), random.random_range(0.0..TAU));
        for width in [40.0, 110.0, 190.0] {
            cr.arc(centre.x, centre.y, radius, start, start + 1.6);
            cr.set_line_width(width);
            cr.stroke()?;
        }
    }
    Ok(())
}

fn sketch(cr: &Context, plan: &Plan, ink: Rgb, width: f64) -> Result {
    let mut pen = Pen::new();
    ink.set(cr, 0.16);
    plan.posts(0.0).try_for_each(|post| pen.stroke(cr, &post, width * 0.6, 2.0))?;
    for layer in plan.indices() {
        ink.set(cr, 0.55);
        plan.dividers(layer).try_for_each(|line| pen.rule(cr, line, width * 0.72))?;
        ink.set(cr, 0.92);
        let corners = plan.outline(layer, 0.0);
        (0..4).try_for_each(|side| pen.rule(cr, [corners[side], corners[(side + 1) % 4]], width * 1.15))?;
    }
    plan.labels().iter().try_for_each(|label| handwriting::write(cr, &mut pen, label))
}
