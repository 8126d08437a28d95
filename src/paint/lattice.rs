//! Draws what holds the cube's spheres: its planes, frame, lattice and labels, plain or lit.

use cairo::{Context, LineCap, LineJoin};
use ttt3d_app::scene::cube::{CubeLayout, SliceLabel};
use ttt3d_app::scene::{Point, Rect};
use ttt3d_core::rules::{Cell, Size};

use super::{CairoSource, Palette, Result, path, text};

/// The radius of the disc behind a lit label, in font sizes.
const LABEL_RADIUS: f64 = 0.74;

pub fn paint(cr: &Context, layout: &CubeLayout, palette: Palette) -> Result {
    palette.plane.set(cr, 0.1);
    for plane in &layout.planes {
        path::polygon(cr, plane.corners);
        cr.fill()?;
    }
    let thin = line_width(layout);
    for strut in &layout.struts {
        let strength = if strut.is_frame { 0.62 } else { 0.09 + 0.25 * strut.in_plane };
        palette.strut.set(cr, strength * (1.0 + 0.6 * strut.nearness));
        cr.set_line_width(if strut.is_frame { thin * 1.4 } else { thin });
        path::polyline(cr, strut.ends);
        cr.stroke()?;
    }
    palette.label.set(cr, 1.0);
    for label in &layout.labels {
        write(cr, label)?;
    }
    Ok(())
}

pub fn light_layer(cr: &Context, layout: &CubeLayout, size: Size, cell: Cell, palette: Palette) -> Result {
    let [layer, ..] = size.coordinates(cell);
    let last = size.edge() - 1;
    let corners = [(0, 0), (0, last), (last, last), (last, 0)];
    path::polygon(cr, corners.map(|(row, column)| centre(layout, size, [layer, row, column])));
    palette.accent.set(cr, 0.16);
    cr.fill_preserve()?;
    palette.accent.set(cr, 0.75);
    cr.set_line_join(LineJoin::Round);
    cr.set_line_width(line_width(layout) * 1.8);
    cr.stroke()
}

pub fn light_pillar(cr: &Context, layout: &CubeLayout, size: Size, cell: Cell, palette: Palette) -> Result {
    let [_, row, column] = size.coordinates(cell);
    let centre_on = |layer| centre(layout, size, [layer, row, column]);
    path::polyline(cr, [centre_on(0), centre_on(size.edge() - 1)]);
    cr.set_line_cap(LineCap::Round);
    palette.accent.set(cr, 0.16);
    cr.set_line_width(layout.radius * 0.42);
    cr.stroke_preserve()?;
    palette.accent.set(cr, 0.75);
    cr.set_line_width(line_width(layout) * 1.8);
    cr.stroke()?;

    palette.accent.set(cr, 0.5);
    for layer in 0..size.edge() {
        path::circle(cr, centre_on(layer), layout.radius * 0.54);
        cr.fill()?;
    }
    Ok(())
}

pub fn label_bounds(label: &SliceLabel) -> Rect {
    Rect::around(label.centre, label.size * LABEL_RADIUS + 1.0)
}

pub fn light_label(cr: &Context, label: &SliceLabel, palette: Palette) -> Result {
    path::circle(cr, label.centre, label.size * LABEL_RADIUS);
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
    let spot = size.cell_at(coordinates).and_then(|cell| layout.cells.spot(cell));
    spot.map(|spot| spot.centre).unwrap_or_default()
}
