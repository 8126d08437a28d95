//! Where a layout puts the layers, cells and labels on the grid picture, in its pixels.

use std::ops::Range;

use glam::{DVec2, dvec2};
use ttt3d_app::design::LayerLayout;
use ttt3d_core::rules::{Size, Slicing};

/// A layer's rim round its cells, in cells.
pub const RIM: f64 = 0.09;

/// A stack of this height is sharp in a window of 800 at scale 2.
const STACK_HEIGHT: f64 = 1600.0;
const MARGIN: f64 = 42.0;
/// The room for the labels at the left, and for those below.
const LABEL_ROOM: DVec2 = dvec2(84.0, 52.0);

/// The slant of stacked layers, which keeps any two pillars out of one column of the picture.
struct Stagger {
    /// How much narrower a layer is at the back than at the front.
    convergence: f64,
    /// A row is shifted against the next by so many cells.
    shift: f64,
}

impl Stagger {
    fn of(size: Size) -> Stagger {
        match size {
            Size::Three => Stagger { convergence: 0.07, shift: 0.355 },
            Size::Four => Stagger { convergence: 0.02, shift: 0.4 },
            Size::Five => Stagger { convergence: 0.02, shift: 0.595 },
        }
    }
}

fn flat_cell_side(size: Size) -> f64 {
    match size {
        Size::Three => 200.0,
        Size::Four => 160.0,
        Size::Five => 112.0,
    }
}

fn paper_square(size: Size) -> f64 {
    let squares_per_cell = if size == Size::Three { 4.0 } else { 2.0 };
    flat_cell_side(size) / squares_per_cell
}

pub struct Plan {
    pub size: Size,
    layout: LayerLayout,
    pub extent: DVec2,
    /// The distance from one column to the next at the front, and from one row to the next.
    pub pitch: DVec2,
    /// The thickness of a slab, as it is seen.
    pub thickness: f64,
    /// How far the eye looks down, in degrees.
    pub elevation: f64,
    /// The distance from a built-in piece's middle to its rim.
    pub piece_radius: f64,
    /// The radius of the circle that takes a cell's clicks.
    pub click_radius: f64,
    /// The middle of each layer's front edge.
    fronts: Vec<DVec2>,
    convergence: f64,
    /// How far right of a row the one behind it lies.
    shear: f64,
}

pub struct AxisLabel {
    pub letter: char,
    pub centre: DVec2,
    pub size: f64,
}

impl AxisLabel {
    fn new(slicing: Slicing, index: usize, centre: DVec2, size: f64) -> AxisLabel {
        AxisLabel { letter: slicing.slice_name(index), centre, size }
    }
}

impl Plan {
    /// `border` is left free all round.
    pub fn new(size: Size, layout: LayerLayout, border: f64) -> Plan {
        let mut plan = match layout {
            LayerLayout::Stacked => Plan::stacked(size),
            LayerLayout::Flat => Plan::flat(size),
        };
        for front in &mut plan.fronts {
            *front += border;
        }
        plan.extent = (plan.extent + 2.0 * border).ceil();
        plan
    }

    fn stacked(size: Size) -> Plan {
        let n = size.edge() as f64;
        let thickness = 30.0 - 3.0 * n;
        let gap = 68.0 - 10.0 * n;
        let layer_pitch = (STACK_HEIGHT - 2.0 * MARGIN - LABEL_ROOM.y + gap) / n;
        let row_pitch = (layer_pitch - thickness - gap) / (n + 2.0 * RIM);
        // The more layers, the flatter each must lie.
        let pitch = dvec2(row_pitch * (0.62 * n - 0.2), row_pitch);
        let first_front = MARGIN + dvec2(LABEL_ROOM.x + (n / 2.0 + RIM) * pitch.x, (n + RIM) * pitch.y);
        let piece_radius = pitch.x * (0.40 - 0.026 * n);
        let Stagger { convergence, shift } = Stagger::of(size);
        let mut plan = Plan {
            size,
            layout: LayerLayout::Stacked,
            extent: dvec2(0.0, STACK_HEIGHT),
            pitch,
            thickness,
            elevation: 66.0 - 6.0 * n,
            piece_radius,
            click_radius: 1.2 * piece_radius,
            fronts: (0..size.edge()).map(|layer| first_front + DVec2::Y * layer_pitch * layer as f64).collect(),
            convergence,
            shear: pitch.x * shift,
        };
        let back_right = plan.project(0, -RIM, n + RIM);
        plan.extent.x = back_right.x + MARGIN + 14.0;
        plan
    }

    fn flat(size: Size) -> Plan {
        let n = size.edge() as f64;
        let side = flat_cell_side(size);
        let per_row: usize = if size == Size::Five { 3 } else { 2 };
        // The gap is in cells. It leaves room for a layer's letter, which stands above the layer.
        let gap = dvec2(0.5, if size == Size::Five { 1.5 } else { 1.0 });
        let step = (gap + n) * side;
        let corner = MARGIN + dvec2(LABEL_ROOM.x, 100.0);
        let square = paper_square(size);
        let front = |layer: usize| {
            let row = layer / per_row;
            let column = layer % per_row;
            // A short row is centred, to the nearest square of the paper.
            let missing = ((row + 1) * per_row).saturating_sub(size.edge());
            let indent = (missing as f64 * step.x / 2.0 / square).round() * square;
            corner + step * dvec2(column as f64, row as f64) + dvec2(indent + n * side / 2.0, n * side)
        };
        let layers = step * dvec2(per_row as f64, 2.0) - gap * side;
        Plan {
            size,
            layout: LayerLayout::Flat,
            extent: corner + layers + MARGIN + dvec2(20.0, LABEL_ROOM.y + 36.0),
            pitch: DVec2::splat(side),
            thickness: 7.0,
            elevation: 84.0,
            piece_radius: 0.38 * side,
            click_radius: side / 2.0,
            fronts: (0..size.edge()).map(front).collect(),
            convergence: 0.0,
            shear: 0.0,
        }
    }

    /// On a large board the rows lie so close that a piece must be smaller and flatter not to overhang its own.
    pub fn keep_pieces_within_rows(&mut self) {
        const FLATTEST_ELEVATION: f64 = 30.0;
        /// A piece's body reaches a little above its cell, since it stands on it.
        const MOST_OVERHANG: f64 = 0.97;
        if self.size == Size::Five && self.layout == LayerLayout::Stacked {
            self.elevation = FLATTEST_ELEVATION;
            let height_share = self.elevation.to_radians().sin() + 0.22;
            self.piece_radius = self.piece_radius.min(MOST_OVERHANG * self.pitch.y / 2.0 / height_share);
        }
    }

    /// Returns the side of a square on paper whose lines pass through the corners of all flat layers.
    pub fn paper_square(&self) -> f64 {
        paper_square(self.size)
    }

    /// The number of cells along an edge.
    pub fn edge(&self) -> f64 {
        self.size.edge() as f64
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.size.edge()
    }

    fn last_layer(&self) -> usize {
        self.size.edge() - 1
    }

    /// Returns a place on a layer's top, with rows and columns counted from its back left corner.
    pub fn project(&self, layer: usize, row: f64, column: f64) -> DVec2 {
        let depth = self.edge() - row;
        let nearness = 1.0 / (1.0 + self.convergence * depth / self.edge());
        let receded = depth * nearness * (1.0 + self.convergence);
        let across = (column - self.edge() / 2.0) * self.pitch.x * nearness;
        self.fronts[layer] + dvec2(across + receded * self.shear, -receded * self.pitch.y)
    }

    pub fn centre(&self, [layer, row, column]: [usize; 3]) -> DVec2 {
        self.project(layer, row as f64 + 0.5, column as f64 + 0.5)
    }

    /// Lists the cells' middles, in the order of the cells.
    pub fn centres(&self) -> impl Iterator<Item = DVec2> {
        self.size.cells().map(|cell| self.centre(self.size.coordinates(cell)))
    }

    /// Returns the radius of the largest circles that stand upright on all cells and do not touch.
    pub fn room(&self) -> f64 {
        let centres: Vec<DVec2> = self.centres().collect();
        let mut least_distance = f64::MAX;
        for (index, centre) in centres.iter().enumerate() {
            for &other in &centres[..index] {
                least_distance = least_distance.min(centre.distance(other));
            }
        }
        least_distance / 2.0
    }

    /// Returns the corners of a square of cells, grown on every side by `outset`. The back left one comes first.
    pub fn square(&self, [layer, row, column]: [usize; 3], side: usize, outset: f64) -> [DVec2; 4] {
        let back = row as f64 - outset;
        let front = (row + side) as f64 + outset;
        let left = column as f64 - outset;
        let right = (column + side) as f64 + outset;
        let corners = [(back, left), (back, right), (front, right), (front, left)];
        corners.map(|(row, column)| self.project(layer, row, column))
    }

    pub fn outline(&self, layer: usize, outset: f64) -> [DVec2; 4] {
        self.square([layer, 0, 0], self.size.edge(), outset)
    }

    /// Lists the lines between a layer's cells.
    pub fn dividers(&self, layer: usize) -> Vec<[DVec2; 2]> {
        let mut lines = Vec::new();
        for index in 1..self.size.edge() {
            let at = index as f64;
            lines.push([self.project(layer, at, 0.0), self.project(layer, at, self.edge())]);
            lines.push([self.project(layer, 0.0, at), self.project(layer, self.edge(), at)]);
        }
        lines
    }

    /// Lists the lines from the corners of the top layer to those of the bottom one. Flat layers have none.
    pub fn posts(&self, outset: f64) -> Vec<[DVec2; 2]> {
        if self.layout == LayerLayout::Flat {
            return Vec::new();
        }
        let tops = self.outline(0, outset);
        let bottoms = self.outline(self.last_layer(), outset);
        tops.into_iter().zip(bottoms).map(|(top, bottom)| [top, bottom]).collect()
    }

    /// Every layer has its letter. Columns and rows are named on one layer.
    pub fn labels(&self) -> Vec<AxisLabel> {
        let labels_of = |index| [self.layer_label(index), self.column_label(index), self.row_label(index)];
        self.indices().flat_map(labels_of).collect()
    }

    fn layer_label(&self, layer: usize) -> AxisLabel {
        let halfway = self.edge() / 2.0;
        match self.layout {
            LayerLayout::Stacked => {
                let left = self.project(0, self.edge(), -RIM).x;
                let y = self.project(layer, halfway, 0.0).y;
                AxisLabel::new(Slicing::Layers, layer, dvec2(left - 48.0, y), 68.0)
            }
            LayerLayout::Flat => {
                let top = self.project(layer, -RIM, halfway);
                AxisLabel::new(Slicing::Layers, layer, top - DVec2::Y * 46.0, 72.0)
            }
        }
    }

    fn column_label(&self, column: usize) -> AxisLabel {
        let front = self.project(self.last_layer(), self.edge() + RIM, column as f64 + 0.5);
        let below = front + DVec2::Y * (self.thickness + 40.0);
        match self.layout {
            LayerLayout::Stacked => AxisLabel::new(Slicing::Columns, column, below - DVec2::X * 12.0, 48.0),
            LayerLayout::Flat => AxisLabel::new(Slicing::Columns, column, below + DVec2::Y * 4.0, 56.0),
        }
    }

    fn row_label(&self, row: usize) -> AxisLabel {
        let middle = row as f64 + 0.5;
        match self.layout {
            LayerLayout::Stacked => {
                let right = self.project(self.last_layer(), middle, self.edge() + RIM);
                let offset = dvec2(40.0 + 0.2 * self.shear, self.thickness + 8.0);
                AxisLabel::new(Slicing::Rows, row, right + offset, 44.0)
            }
            LayerLayout::Flat => {
                let left = self.project(0, middle, -RIM);
                AxisLabel::new(Slicing::Rows, row, left - DVec2::X * 44.0, 56.0)
            }
        }
    }
}
