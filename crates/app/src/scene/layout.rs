//! The cells' places on screen.

use ttt3d_core::rules::{Cell, CellSet};

use super::{Point, Rect};

/// The circle that stands for a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub cell: Cell,
    pub centre: Point,
    pub radius: f64,
}

impl Spot {
    fn holds(&self, point: Point, tolerance: f64) -> bool {
        self.centre.distance(point) <= self.radius + tolerance
    }
}

/// Which cell a point means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picking {
    /// Of the circles that hold the point, the one with the nearest middle wins.
    Nearest,
    /// Of the circles that hold the point, the one in front wins. If none does, it may miss a circle by `tolerance`.
    Frontmost { tolerance: f64 },
}

/// Painting, picking, the keyboard cursor and the accessible cells all read this one list.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// The spots are ordered from the back to the front.
    pub spots: Vec<Spot>,
    pub picking: Picking,
}

impl Layout {
    /// The cell whose middle is nearest, however far that is.
    pub fn nearest(&self, point: Point) -> Option<&Spot> {
        nearest(self.spots.iter(), point)
    }

    pub fn spot(&self, cell: Cell) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.cell == cell)
    }

    /// The rectangle round the given cells, each of which covers what `extent` says.
    pub fn bounds(&self, cells: CellSet, extent: impl Fn(&Spot) -> Rect) -> Option<Rect> {
        self.spots.iter().filter(|spot| cells.contains(spot.cell)).map(extent).reduce(Rect::union)
    }

    /// A circle's edge counts as inside.
    pub fn pick(&self, point: Point) -> Option<Cell> {
        const ROUNDING: f64 = 1e-9;
        let within = |tolerance| self.spots.iter().filter(move |spot| spot.holds(point, tolerance));
        let hit = match self.picking {
            Picking::Nearest => nearest(within(ROUNDING), point),
            Picking::Frontmost { tolerance } => {
                within(ROUNDING).next_back().or_else(|| nearest(within(tolerance), point))
            }
        };
        hit.map(|spot| spot.cell)
    }
}

fn nearest<'a>(spots: impl Iterator<Item = &'a Spot>, point: Point) -> Option<&'a Spot> {
    spots.min_by(|a, b| a.centre.distance(point).total_cmp(&b.centre.distance(point)))
}
