//! The application's icon: three layers with a line through them.

use std::path::Path;

use cairo::Context;

use crate::Result;
use crate::canvas::{self, Colour, Point, rounded_polygon, set_colour, set_vertical_gradient};
use crate::solid::{CROSS_RED, Piece, RING_BLUE, Shape};

/// The icon is drawn in a square of this side.
const UNITS: f64 = 256.0;

pub fn write_all(folder: &Path) -> Result {
    for side in [48.0, 128.0, 256.0] {
        let icon = canvas::draw(side, side, |cr| {
            cr.scale(side / UNITS, side / UNITS);
            draw(cr)
        })?;
        canvas::save(&icon, &folder.join(format!("{side}x{side}/apps/org.ttt3d.TicTacToe3D.png")))?;
    }
    Ok(())
}

fn draw(cr: &Context) -> Result {
    for top in [22.0, 98.0, 174.0] {
        let outline = |drop: f64| {
            let corners = [(62.0, 0.0), (252.0, 0.0), (194.0, 58.0), (4.0, 58.0)];
            rounded_polygon(cr, &corners.map(|(x, y): Point| (x, top + y + drop)), 18.0);
        };
        set_colour(cr, Colour(0x5b70a4), 1.0);
        for drop in 1..=10 {
            outline(drop.into());
            cr.fill()?;
        }
        outline(0.0);
        set_vertical_gradient(cr, top, top + 58.0, [0xc3d1ec, 0xf4f8fe])?;
        cr.fill()?;
    }
    let piece = |shape, colour| Piece { shape, colour, elevation: 48.0 }.render(96, 96, 34.0);
    let (cross, ring) = (piece(Shape::Cross, CROSS_RED)?, piece(Shape::Ring, RING_BLUE)?);
    for centre in [(88.0, 46.0), (128.0, 122.0), (168.0, 198.0)] {
        canvas::stamp(cr, &cross, centre)?;
    }
    [(172.0, 46.0), (86.0, 198.0)].into_iter().try_for_each(|centre| canvas::stamp(cr, &ring, centre))
}
