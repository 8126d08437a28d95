//! Where the pointer is, and whether it points at anything.

use ttt3d_core::rules::Cell;

use crate::scene::Point;

/// A hand that has just clicked shakes by less than this.
const TREMOR: f64 = 4.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub place: Option<Point>,
    /// Until it leaves the place of a click it points at nothing, or it would show a friend the threat to block.
    clicked_at: Option<Point>,
    /// The cell that waits for a second click.
    pub chosen: Option<Cell>,
}

impl Pointer {
    pub fn move_to(&mut self, place: Option<Point>) {
        self.place = place;
        self.clicked_at.take_if(|click| place.is_some_and(|place| click.distance(place) > TREMOR));
    }

    pub fn pointing_at(self) -> Option<Point> {
        self.place.filter(|_| self.clicked_at.is_none())
    }

    /// Tells whether the click takes effect. `to_confirm` is its cell, if a move there takes two clicks.
    pub fn click(&mut self, place: Point, to_confirm: Option<Cell>) -> bool {
        self.clicked_at = Some(place);
        self.chosen = to_confirm.filter(|_| self.chosen != to_confirm);
        self.chosen.is_none()
    }
}
