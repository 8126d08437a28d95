//! Where the pointer is, and whether it points at anything.

use ttt3d_core::rules::Cell;

use crate::scene::Point;

/// A hand that has just clicked shakes by less than this.
const TREMOR: f64 = 4.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub place: Option<Point>,
    /// The pointer points at nothing until it leaves the place of a click, or it would show a friend the threat to block.
    clicked_at: Option<Point>,
    /// The cell that waits for a second click.
    pub chosen: Option<Cell>,
}

impl Pointer {
    pub fn move_to(&mut self, place: Option<Point>) {
        self.place = place;
        if let Some(place) = place
            && self.clicked_at.is_some_and(|click| click.distance(place) > TREMOR)
        {
            self.clicked_at = None;
        }
    }

    pub fn pointing_at(self) -> Option<Point> {
        if self.clicked_at.is_some() { None } else { self.place }
    }

    /// Tells whether the click takes effect. `to_confirm` is its cell, if a move there takes two clicks.
    pub fn click(&mut self, place: Point, to_confirm: Option<Cell>) -> bool {
        self.clicked_at = Some(place);
        let is_second_click = self.chosen == to_confirm;
        self.chosen = if is_second_click { None } else { to_confirm };
        self.chosen.is_none()
    }
}
