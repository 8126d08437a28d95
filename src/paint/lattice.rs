//! Draws what holds the cube's spheres: its planes, frame, lattice and labels, plain or lit.

use std::f64::consts::TAU;

use cairo::{Context, LineCap, LineJoin};
use ttt3d_app::scene::Point;
use ttt3d_app::scene::cube::{CubeLayout, SliceLabel};
use ttt3d_core::rules::{Cell, Size};

use super::{Palette, Result, text};

/// In font sizes, of the disc behind a lit label.
pub const LABEL_RADIUS: f64 = 0.74;

pub fn paint(cr: &Context, layout: &CubeLayout, palette: Palette) -> Result {
    palette.plane.set(cr, 0.1);
    for plane in &layout.planes {
        polygon(cr, plane.corners);
        cr.fill()?;
    }
    let width = line_width(layout);
    for strut in &layout.struts {
        let (strength, width) =
            if strut.is_frame { (0.62, width * 1.4) } else { (0.09 + 0.25 * strut.in_plane, width) };
        palette.strut.set(cr, strength * (1.0 + 0.6 * strut.nearness));
        cr.set_line_width(width);
        strut.ends.iter().for_each(|end| cr.line_to(end.x, end.y));
        cr.stroke()?;
    }
    palette.label.set(cr, 1.0);
    layout.labels.iter().try_for_each(|label| write(cr, label))
}

pub fn light_layer(cr: &Context, layout: &CubeLayout, size: Size, cell: Cell, palette: Palette) -> Result {
    let ([layer, ..], last) = (size.coordinates(cell), size.edge() - 1);
    let corners = [(0, 0), (0, last), (last, last), (last, 0)];
    polygon(cr, corners.map(|(row, column)| centre(layout, size, [layer, row, column])));
    palette.accent.set(cr, 0.16);
    cr.fill_preserve()?;
    palette.accent.set(cr, 0.75);
    cr.set_line_join(LineJoin::Round);
    cr.set_line_width(line_width(layout) * 1.8);
    cr.stroke()
}

pub fn light_pillar(cr: &Context, layout: &CubeLayout, size: Size, cell: Cell, palette: Palette) -> Result {
    let [_, row, column] = size.coordinates(cell);
    for end in [0, size.edge() - 1].map(|layer| centre(layout, size, [layer, row, column])) {
        cr.line_to(end.x, end.y);
    }
    cr.set_line_cap(LineCap::Round);
    for (alpha, width) in [(0.16, layout.radius * 0.42), (0.75, line_width(layout) * 1.8)] {
        palette.accent.set(cr, alpha);
        cr.set_line_width(width);
        cr.stroke_preserve()?;
    }
    cr.new_path();
    palette.accent.set(cr, 0.5);
    for middle in (0..size.edge()).map(|layer| centre(layout, size, [layer, row, column])) {
        cr.arc(middle.x, middle.y, layout.radius * 0.54, 0.0, TAU);
        cr.fill()?;
    }
    Ok(())
}

pub fn light_label(cr: &Context, label: &SliceLabel, palette: Palette) -> Result {
    cr.arc(label.centre.x, label.centre.y, label.size * LABEL_RADIUS, 0.0, TAU);
    palette.accent.set(cr, 1.0);
    cr.fill()?;
    palette.accent.contrast().set(cr, 1.0);
    write(cr, label)
}

fn write(cr: &Context, label: &SliceLabel) -> Result {
    text::plain(cr, &label.slicing.slice_name(label.slice).to_string(), label.centre, label.size)
}

fn line_width(layout: &CubeLayout) -> f64 {
    (layout.radius / 30.0).max(1.0)
}

fn centre(layout: &CubeLayout, size: Size, coordinates: [usize; 3]) -> Point {
    size.cell_at(coordinates).and_then(|cell| layout.cells.spot(cell)).map(|spot| spot.centre).unwrap_or_default()
}

fn polygon(cr: &Context, corners: [Point; 4]) {
    corners.iter().for_each(|corner| cr.line_to(corner.x, corner.y));
    cr.close_path();
}
