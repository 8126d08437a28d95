//! What the skin editor draws over a skin: each cell's circle and middle, the handles, and some numbers.

use std::f64::consts::TAU;

use cairo::{Context, LineJoin};
use ttt3d_app::scene::{Layout, Point, Rect, Spot};
use ttt3d_core::rules::{Cell, Size};

use super::marks::{GOLD, NAVY, stroke};
use super::{Result, text};

const HANDLE_SIDE: f64 = 11.0;
const NUMBER_SIZE: f64 = 12.0;

pub struct Guides {
    pub size: Size,
    pub selected: Cell,
    /// The handles of the selected cell's layer, if layers are being placed.
    pub corners: Option<[Cell; 4]>,
}

impl Guides {
    pub fn paint(&self, cr: &Context, layout: &Layout) -> Result {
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

        let handles: Vec<Point> =
            self.corners.iter().flatten().filter_map(|&cell| Some(layout.spot(cell)?.centre)).collect();
        handles.iter().for_each(|corner| cr.line_to(corner.x, corner.y));
        cr.close_path();
        stroke(cr, GOLD, 1.5)?;
        for corner in &handles {
            cr.rectangle(corner.x - HANDLE_SIDE / 2.0, corner.y - HANDLE_SIDE / 2.0, HANDLE_SIDE, HANDLE_SIDE);
        }
        if let Some(spot) = layout.spot(self.selected) {
            circle(cr, spot.centre, spot.radius.max(HANDLE_SIDE));
        }
        stroke(cr, GOLD, 2.5)?;
        let number =
            |spot: &Spot| text::outlined(cr, &(spot.cell.index() + 1).to_string(), label_place(spot), NUMBER_SIZE);
        self.numbered(layout).into_iter().try_for_each(number)
    }

    /// The selected cell and its layer's handles, or else its whole layer; but never numbers that would run together.
    fn numbered<'a>(&self, layout: &'a Layout) -> Vec<&'a Spot> {
        let layer = |cell| self.size.coordinates(cell)[0];
        let is_wanted = |cell| match self.corners {
            Some(corners) => cell == self.selected || corners.contains(&cell),
            None => layer(cell) == layer(self.selected),
        };
        let wanted: Vec<&Spot> = layout.spots.iter().filter(|spot| is_wanted(spot.cell)).collect();
        let collides = |a: &Spot, b: &Spot| a.cell != b.cell && label_bounds(a).intersection(label_bounds(b)).is_some();
        let is_crowded = wanted.iter().any(|a| wanted.iter().any(|b| collides(a, b)));
        wanted.into_iter().filter(|spot| !is_crowded || spot.cell == self.selected).collect()
    }
}

fn circle(cr: &Context, centre: Point, radius: f64) {
    cr.new_sub_path();
    cr.arc(centre.x, centre.y, radius, 0.0, TAU);
}

/// Clear of a handle.
fn label_place(spot: &Spot) -> Point {
    Point { y: spot.centre.y - HANDLE_SIDE - 2.0, ..spot.centre }
}

/// With the space that keeps two numbers from reading as one.
fn label_bounds(spot: &Spot) -> Rect {
    let digits = f64::from((spot.cell.index() + 1).ilog10() + 1);
    let (Point { x, y }, reach) = (label_place(spot), NUMBER_SIZE * (0.35 * digits + 0.4));
    Rect {
        min: Point { x: x - reach, y: y - NUMBER_SIZE * 0.6 },
        max: Point { x: x + reach, y: y + NUMBER_SIZE * 0.6 },
    }
}

#[cfg(test)]
mod tests {
    use ttt3d_app::scene::SkinLayout;
    use ttt3d_skin::Draft;

    use super::*;

    #[test]
    fn numbers_are_shown_for_the_layer_at_hand_and_only_where_they_have_room() {
        let (draft, selected) = (Draft::blank(Size::Five, "x"), Cell::from_index(102));
        let numbers = |scale, corners| {
            let layout = SkinLayout::at(&draft.to_skin(), Point::default(), scale).cells;
            let shown = Guides { size: Size::Five, selected, corners }.numbered(&layout);
            Vec::from_iter(shown.into_iter().map(|spot| spot.cell.index() + 1))
        };
        assert_eq!(numbers(1.0, None), Vec::from_iter(101..=125));
        assert_eq!(numbers(0.2, None), [103]);
        assert_eq!(numbers(1.0, Some(draft.corners_around(selected))), [101, 103, 105, 121, 125]);
    }
}
