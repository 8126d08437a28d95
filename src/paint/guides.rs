//! What the skin editor draws over a skin: each cell's circle, middle and number, and the handles.

use std::f64::consts::TAU;

use cairo::{Context, LineJoin};

use super::marks::{GOLD, NAVY, stroke};
use super::{Result, text};
use crate::rules::Cell;
use crate::scene::{Layout, Point};

const HANDLE_SIDE: f64 = 11.0;
const NUMBER_SIZE: f64 = 10.5;

/// `corners` are the handles of the selected cell's layer, if layers are being placed.
pub fn paint(cr: &Context, layout: &Layout, selected: Cell, corners: Option<[Cell; 4]>) -> Result {
    cr.set_line_join(LineJoin::Round);
    for spot in &layout.spots {
        circle(cr, spot.centre, spot.radius);
    }
    cr.set_source_rgba(0.1, 0.55, 0.4, 0.75);
    cr.set_line_width(1.0);
    cr.stroke()?;
    for spot in &layout.spots {
        circle(cr, spot.centre, 1.0);
    }
    stroke(cr, NAVY, 2.0)?;

    let handles: Vec<Point> = corners.iter().flatten().filter_map(|&cell| Some(layout.spot(cell)?.centre)).collect();
    handles.iter().for_each(|corner| cr.line_to(corner.x, corner.y));
    cr.close_path();
    stroke(cr, GOLD, 1.5)?;
    for corner in &handles {
        cr.rectangle(corner.x - HANDLE_SIDE / 2.0, corner.y - HANDLE_SIDE / 2.0, HANDLE_SIDE, HANDLE_SIDE);
    }
    if let Some(spot) = layout.spot(selected) {
        circle(cr, spot.centre, spot.radius.max(HANDLE_SIDE));
    }
    stroke(cr, GOLD, 2.5)?;
    numbers(cr, layout)
}

fn circle(cr: &Context, centre: Point, radius: f64) {
    cr.new_sub_path();
    cr.arc(centre.x, centre.y, radius, 0.0, TAU);
}

fn numbers(cr: &Context, layout: &Layout) -> Result {
    layout.spots.iter().try_for_each(|spot| {
        let above = Point { y: spot.centre.y - 8.0, ..spot.centre };
        text::outlined(cr, &(spot.cell.index() + 1).to_string(), above, NUMBER_SIZE)
    })
}
