//! Boards that are drawn by hand: with a pen on squared paper, or with chalk on a slate.

use std::f64::consts::TAU;

use cairo::Context;
use glam::{DVec2, dvec2};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{surround, wood};
use crate::design::canvas::{self, inset, rounded_polygon};
use crate::design::handwriting;
use crate::design::pen::{self, Pen};
use crate::design::plan::Plan;
use crate::paint::{CairoSource, Result, Rgb, path};

/// The room round the sheet, for its shadow.
const CLEARANCE: f64 = 22.0;
const FRAME_WIDTH: f64 = 40.0;
const FRAME_ROUNDING: f64 = 34.0;
const FRAME_COLOUR: Rgb = Rgb(0xc99b5f);
/// How much each batten of the frame is darkened, clockwise from the top one.
const BATTEN_SHADOWS: [f64; 4] = [0.0, 0.09, 0.15, 0.05];

pub fn paint_paper(cr: &Context, plan: &Plan, colour: Rgb) -> Result {
    paint_sheet(cr, plan, colour, 10.0)?;
    paint_squares(cr, plan, colour)?;
    let ink = if colour.is_light() { Rgb(0x2b3247) } else { Rgb::WHITE };
    sketch(cr, plan, ink, 4.6)
}

/// Rules the paper into squares, whose lines pass through the first layer's corner.
fn paint_squares(cr: &Context, plan: &Plan, paper: Rgb) -> Result {
    let side = plan.paper_square();
    let [top_left, _, bottom_right, _] = inset(plan.extent, CLEARANCE);
    let start = top_left + (plan.project(0, 0.0, 0.0) - top_left).rem_euclid(DVec2::splat(side));
    for x in steps(start.x, bottom_right.x, side) {
        path::polyline(cr, [dvec2(x, top_left.y + 1.0), dvec2(x, bottom_right.y - 1.0)]);
    }
    for y in steps(start.y, bottom_right.y, side) {
        path::polyline(cr, [dvec2(top_left.x + 1.0, y), dvec2(bottom_right.x - 1.0, y)]);
    }
    if paper.is_light() {
        Rgb(0x6aa3d8).set(cr, 0.34);
    } else {
        Rgb::WHITE.set(cr, 0.16);
    }
    cr.set_line_width(2.0);
    cr.stroke()
}

fn steps(start: f64, end: f64, step: f64) -> impl Iterator<Item = f64> {
    (0..).map(move |count| start + step * f64::from(count)).take_while(move |&place| place < end)
}

/// The surround is the slate itself, so the board has no frame to keep it small.
pub fn paint_blackboard(cr: &Context, plan: &Plan, colour: Rgb) -> Result {
    let chalk = chalk_on(colour);
    cr.push_group();
    paint_smudges(cr, plan, chalk)?;
    cr.pop_group_to_source()?;
    cr.mask(surround::fading_outwards(plan))?;
    // Each layer is wiped clean, and every other cell is rubbed with chalk, so that the eye can follow a row.
    for layer in plan.indices() {
        path::polygon(cr, plan.outline(layer, 0.0));
        colour.mixed(chalk.contrast(), 0.3).set(cr, 1.0);
        cr.fill()?;
    }
    for cell in plan.size.cells() {
        let at @ [_, row, column] = plan.size.coordinates(cell);
        if (row + column) % 2 == 0 {
            path::polygon(cr, plan.square(at, 1, 0.0));
        }
    }
    chalk.set(cr, 0.1);
    cr.fill()?;
    pen::in_chalk(cr, |cr| sketch(cr, plan, chalk, 4.6))
}

fn chalk_on(slate: Rgb) -> Rgb {
    if slate.is_light() { slate.contrast() } else { Rgb(0xf3f1e8) }
}

pub fn paint_framed_slate(cr: &Context, plan: &Plan, colour: Rgb) -> Result {
    paint_sheet(cr, plan, FRAME_COLOUR, FRAME_ROUNDING)?;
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
    let chalk = chalk_on(colour);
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

/// Draws four mitred battens, each with the grain along it.
fn paint_frame(cr: &Context, plan: &Plan) -> Result {
    let outer = inset(plan.extent, CLEARANCE);
    let inner = inset(plan.extent, CLEARANCE + FRAME_WIDTH + 8.0);
    for (from, shadow) in BATTEN_SHADOWS.into_iter().enumerate() {
        let to = (from + 1) % 4;
        cr.save()?;
        rounded_polygon(cr, outer, FRAME_ROUNDING);
        cr.clip();
        path::polyline(cr, [outer[from], outer[to], inner[to], inner[from]]);
        cr.clip();
        Rgb::BLACK.set(cr, shadow);
        cr.paint()?;

        let length = outer[to] - outer[from];
        let breadth = length.normalize().perp() * FRAME_WIDTH;
        let place = |along: f64, across: f64| outer[from] + length * along + breadth * across;
        wood::paint_grain(cr, from as u64, FRAME_COLOUR.shade(0.25, 0.9), 20, place)?;
        cr.restore()?;
    }
    Ok(())
}

/// Draws what a sponge has left of earlier games.
fn paint_smudges(cr: &Context, plan: &Plan, chalk: Rgb) -> Result {
    let mut random = Pcg32::seed_from_u64(11);
    chalk.set(cr, 0.006);
    for _ in 0..22 {
        let centre = dvec2(random.random(), random.random()) * plan.extent;
        let radius = random.random_range(160.0..520.0);
        let start = random.random_range(0.0..TAU);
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
    for post in plan.posts(0.0) {
        pen.stroke(cr, &post, width * 0.6, 2.0)?;
    }
    for layer in plan.indices() {
        ink.set(cr, 0.55);
        for line in plan.dividers(layer) {
            pen.rule(cr, line, width * 0.72)?;
        }
        ink.set(cr, 0.92);
        let corners = plan.outline(layer, 0.0);
        for side in 0..4 {
            pen.rule(cr, [corners[side], corners[(side + 1) % 4]], width * 1.15)?;
        }
    }
    for label in plan.labels() {
        handwriting::write(cr, &mut pen, &label)?;
    }
    Ok(())
}
