//! The manual's pictures. They hold no words, so every language shares them.

use std::path::Path;

use cairo::{Context, ImageSurface};

use crate::Result;
use crate::canvas::{self, Colour, Point, set_colour, stamp};
use crate::perspective::{HEIGHT, Stack};
use crate::skin_file::cells;
use crate::solid::Shape;
use crate::theme::PERSPECTIVE;

/// The cell, as layer, row and column, that is so many steps along a line.
type Line = fn(usize) -> [usize; 3];

const LINES: [(&str, Line); 5] = [
    ("line-row", |step| [1, 2, step]),
    ("line-layer-diagonal", |step| [1, step, step]),
    ("line-pillar", |step| [step, 2, 1]),
    ("line-stairs", |step| [step, 3, step]),
    ("line-cube-diagonal", |step| [step, step, step]),
];

pub fn write_pictures(folder: &Path) -> Result {
    let stack = Stack::new(4, &PERSPECTIVE);
    for (name, line) in LINES {
        let picture = on_grid(&stack, 0.3, |cr| draw_line(cr, &stack, line))?;
        canvas::save(&picture, &folder.join(format!("{name}.png")))?;
    }
    canvas::save(&on_grid(&stack, 0.5, |cr| draw_corners(cr, &stack))?, &folder.join("layer-corners.png"))?;
    let stack = Stack::new(3, &PERSPECTIVE);
    canvas::save(&on_grid(&stack, 0.5, |cr| draw_node_order(cr, &stack))?, &folder.join("node-order.png"))?;
    canvas::save(&canvas::draw(640.0, 440.0, |cr| draw_node(cr, &stack))?, &folder.join("node.png"))
}

fn on_grid(stack: &Stack, scale: f64, paint: impl FnOnce(&Context) -> Result) -> Result<ImageSurface> {
    canvas::draw(stack.width() * scale, HEIGHT * scale, |cr| {
        cr.scale(scale, scale);
        stack.draw_grid(cr)?;
        paint(cr)
    })
}

fn stroke_between(cr: &Context, from: Point, to: Point, width: f64) -> Result {
    cr.set_line_cap(cairo::LineCap::Round);
    cr.set_line_width(width);
    cr.move_to(from.0, from.1);
    cr.line_to(to.0, to.1);
    Ok(cr.stroke()?)
}

fn draw_line(cr: &Context, stack: &Stack, line: Line) -> Result {
    set_colour(cr, Colour(0xffb300), 1.0);
    stroke_between(cr, stack.centre(line(0)), stack.centre(line(stack.edge - 1)), 16.0)?;
    let cross = stack.piece(Shape::Cross)?;
    (0..stack.edge).try_for_each(|step| stamp(cr, &cross, stack.centre(line(step))))
}

/// The editor's four handles on the first layer.
fn draw_corners(cr: &Context, stack: &Stack) -> Result {
    set_colour(cr, Colour(0x1a8c66), 1.0);
    for cell in cells(stack.edge).take(stack.edge.pow(2)) {
        canvas::ellipse(cr, stack.centre(cell), (10.0, 10.0));
    }
    cr.fill()?;
    let last = stack.edge - 1;
    let corners = [[0, 0, 0], [0, 0, last], [0, last, last], [0, last, 0]].map(|cell| stack.centre(cell));
    set_colour(cr, Colour(0xe59400), 1.0);
    for (index, &(x, y)) in corners.iter().enumerate() {
        cr.rectangle(x - 22.0, y - 22.0, 44.0, 44.0);
        stroke_between(cr, (x, y), corners[(index + 1) % corners.len()], 9.0)?;
    }
    Ok(())
}

fn draw_node_order(cr: &Context, stack: &Stack) -> Result {
    set_colour(cr, Colour(0x22335c), 1.0);
    let mut numbered = cells(stack.edge).zip(1..);
    numbered.try_for_each(|(cell, number)| canvas::label(cr, &number.to_string(), stack.centre(cell), 66.0))
}

/// One piece picture with the three keys that place it, which are the same in every language.
fn draw_node(cr: &Context, stack: &Stack) -> Result {
    let (ring, centre, radius) = (stack.piece(Shape::Ring)?, (350.0, 240.0), 160.0);
    let corner = (centre.0 - 190.0, centre.1 - 180.0);
    set_colour(cr, Colour(0xe6edf9), 1.0);
    cr.rectangle(corner.0, corner.1, 380.0, 360.0);
    cr.fill()?;
    cr.push_group();
    cr.translate(centre.0, centre.1);
    cr.scale(1.7, 1.7);
    stamp(cr, &ring, (0.0, 0.0))?;
    cr.pop_group_to_source()?;
    cr.paint_with_alpha(0.3)?;

    set_colour(cr, Colour(0x1c7c3e), 1.0);
    stroke_between(cr, centre, (centre.0 + radius, centre.1), 4.0)?;
    canvas::ellipse(cr, centre, (radius, radius));
    cr.stroke()?;
    canvas::label(cr, "radius", (centre.0 + radius / 2.0, centre.1 - 22.0), 28.0)?;

    set_colour(cr, Colour(0xe0442e), 1.0);
    stroke_between(cr, corner, centre, 4.0)?;
    for point in [corner, centre] {
        canvas::ellipse(cr, point, (9.0, 9.0));
    }
    cr.fill()?;
    canvas::label(cr, "nodes", (corner.0 - 56.0, corner.1 - 26.0), 28.0)?;
    canvas::label(cr, "center", (centre.0 - 50.0, centre.1 + 30.0), 28.0)
}
