//! Icons that are not taken from the icon theme.

use std::f64::consts::TAU;

use cairo::{Context, LineJoin};
use ttt3d_app::scene::{Extent, Point};
use ttt3d_core::rules::Slicing;

use super::{CairoSource, Result, Rgb, path};

/// Draws three layers, one above another.
pub fn spread_layers(cr: &Context, area: Extent, ink: Rgb) -> Result {
    cr.translate((area.width / 2.0).round(), (area.height / 2.0).round());
    for top in [-7.5, -1.5, 4.5] {
        let bottom = top + 3.0;
        path::polygon(cr, [(-3.5, top), (7.5, top), (3.5, bottom), (-7.5, bottom)].map(Point::from));
    }
    ink.set(cr, 1.0);
    cr.set_line_join(LineJoin::Round);
    cr.set_line_width(1.0);
    cr.fill_preserve()?;
    cr.stroke()
}

/// Draws a cube, cut through its middle by one plane.
pub fn planes(cr: &Context, area: Extent, ink: Rgb, slicing: Slicing) -> Result {
    cr.translate((area.width / 2.0).round(), (area.height / 2.0).round());
    // The axes are columns, layers and rows, each from -1 to 1.
    let project = |[x, y, z]: [f64; 3]| Point::new(6.0 * x - 2.5 * z, 6.0 * y + 2.5 * z);
    let outline = |corners: [[f64; 3]; 4]| path::polygon(cr, corners.map(project));
    let square = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    outline(square.map(|(x, y)| [x, y, 1.0]));
    outline(square.map(|(x, z)| [x, -1.0, z]));
    outline(square.map(|(y, z)| [1.0, y, z]));
    ink.set(cr, 0.6);
    cr.set_line_join(LineJoin::Round);
    cr.set_line_width(1.0);
    cr.stroke()?;
    outline(square.map(|(a, b)| match slicing {
        Slicing::Layers => [a, 0.0, b],
        Slicing::Columns => [0.0, a, b],
        Slicing::Rows => [a, b, 0.0],
    }));
    ink.set(cr, 0.85);
    cr.fill()
}

/// The gear is in the first window, where a theme's icon would load an SVG library: 8 MB of memory.
pub fn gear(cr: &Context, area: Extent, ink: Rgb) -> Result {
    const TEETH: u8 = 8;
    let radius = area.width.min(area.height) * 0.36;
    cr.translate(area.width / 2.0, area.height / 2.0);
    cr.scale(radius, radius);
    path::circle(cr, Point::ZERO, 0.56);
    for _ in 0..TEETH {
        cr.move_to(0.6, 0.0);
        cr.line_to(1.0, 0.0);
        cr.rotate(TAU / f64::from(TEETH));
    }
    ink.set(cr, 0.65);
    cr.set_line_width(0.36);
    cr.stroke()
}

/// Draws a disc with an edge, so that it shows on a background of its own colour.
pub fn swatch(cr: &Context, area: Extent, ink: Rgb, colour: Rgb) -> Result {
    let middle = Point::new(area.width, area.height) / 2.0;
    path::circle(cr, middle, middle.min_element() - 0.5);
    colour.set(cr, 1.0);
    cr.fill_preserve()?;
    ink.set(cr, 0.3);
    cr.set_line_width(1.0);
    cr.stroke()
}
