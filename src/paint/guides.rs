//! What the skin editor draws over a skin: each cell's circle and middle, the handles, and some numbers.

use cairo::{Context, LineJoin};
use ttt3d_app::scene::{Layout, Point, Rect, Spot};
use ttt3d_core::rules::{Cell, Size};

use super::outlined::OutlinedInk;
use super::{Result, path, text};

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
            path::circle(cr, spot.centre, spot.radius);
        }
        cr.set_source_rgba(0.1, 0.55, 0.4, 0.75);
        cr.set_line_width(1.0);
        cr.stroke()?;
        for spot in &layout.spots {
            path::circle(cr, spot.centre, 1.0);
        }
        OutlinedInk::NAVY.stroke(cr, 2.0)?;

        let corner_spots = self.corners.iter().flatten().filter_map(|&cell| layout.spot(cell));
        let handles: Vec<Point> = corner_spots.map(|spot| spot.centre).collect();
        path::polygon(cr, handles.iter().copied());
        OutlinedInk::GOLD.stroke(cr, 1.5)?;
        for handle in handles {
            cr.rectangle(handle.x - HANDLE_SIDE / 2.0, handle.y - HANDLE_SIDE / 2.0, HANDLE_SIDE, HANDLE_SIDE);
        }
        if let Some(spot) = layout.spot(self.selected) {
            path::circle(cr, spot.centre, spot.radius.max(HANDLE_SIDE));
        }
        OutlinedInk::GOLD.stroke(cr, 2.5)?;

        for spot in self.numbered(layout) {
            text::outlined(cr, &number(spot).to_string(), label_place(spot), NUMBER_SIZE)?;
        }
        Ok(())
    }

    /// Picks the cells that get a number. If their numbers would run together, only the selected cell gets one.
    fn numbered<'a>(&self, layout: &'a Layout) -> Vec<&'a Spot> {
        let mut spots: Vec<&Spot> = layout.spots.iter().filter(|spot| self.wants_number(spot.cell)).collect();
        let is_crowded = spots.iter().any(|one| spots.iter().any(|other| labels_collide(one, other)));
        if is_crowded {
            spots.retain(|spot| spot.cell == self.selected);
        }
        spots
    }

    /// The selected cell and the handles want a number or, if there are no handles, the selected cell's whole layer.
    fn wants_number(&self, cell: Cell) -> bool {
        let layer = |cell| self.size.coordinates(cell)[0];
        match self.corners {
            Some(corners) => cell == self.selected || corners.contains(&cell),
            None => layer(cell) == layer(self.selected),
        }
    }
}

fn number(spot: &Spot) -> usize {
    spot.cell.index() + 1
}

/// A number stands clear of its cell's handle.
fn label_place(spot: &Spot) -> Point {
    Point::new(spot.centre.x, spot.centre.y - HANDLE_SIDE - 2.0)
}

/// A label's bounds include the space that keeps two numbers from reading as one.
fn label_bounds(spot: &Spot) -> Rect {
    let digits = f64::from(number(spot).ilog10() + 1);
    let reach = NUMBER_SIZE * Point::new(0.35 * digits + 0.4, 0.6);
    let middle = label_place(spot);
    Rect { min: middle - reach, max: middle + reach }
}

fn labels_collide(one: &Spot, other: &Spot) -> bool {
    one.cell != other.cell && label_bounds(one).intersection(label_bounds(other)).is_some()
}

#[cfg(test)]
mod tests {
    use ttt3d_app::scene::SkinLayout;
    use ttt3d_skin::Draft;

    use super::*;

    #[test]
    fn numbers_are_shown_for_the_layer_at_hand_and_only_where_they_have_room() {
        let draft = Draft::blank(Size::Five, "x");
        let selected = Cell::from_index(102);
        let numbers = |scale, corners| {
            let layout = SkinLayout::at(&draft.to_skin(), Point::default(), scale).cells;
            let shown = Guides { size: Size::Five, selected, corners }.numbered(&layout);
            shown.into_iter().map(|spot| spot.cell.index() + 1).collect::<Vec<_>>()
        };
        assert_eq!(numbers(1.0, None), (101..=125).collect::<Vec<_>>());
        assert_eq!(numbers(0.2, None), [103]);
        assert_eq!(numbers(1.0, Some(draft.corners_around(selected))), [101, 103, 105, 121, 125]);
    }
}
