//! Where a layout puts the layers, cells and labels on the grid picture, in its pixels.

use glam::{DVec2, dvec2};
use ttt3d_core::rules::{Size, Slicing};

use super::model::LayerLayout;

/// A layer's rim round its cells, in cells.
pub const RIM: f64 = 0.09;

/// Of a stack: sharp in a window of 800 at scale 2.
const STACK_HEIGHT: f64 = 1600.0;
const MARGIN: f64 = 42.0;
/// For the labels at the left, and for those below.
const LABEL_ROOM: DVec2 = dvec2(84.0, 52.0);
/// By size: how much narrower a stacked layer is at the back than at the front, and by how many cells a row is
/// shifted against the next. Together they keep any two pillars out of one column of the picture.
const STAGGER: [(f64, f64); 3] = [(0.07, 0.355), (0.02, 0.4), (0.02, 0.595)];
/// By size: a flat cell's side, and how many layers lie in a row.
const WRAPPING: [(f64, usize); 3] = [(200.0, 2), (160.0, 2), (112.0, 3)];

pub struct Plan {
    pub size: Size,
    pub layout: LayerLayout,
    pub extent: DVec2,
    /// From one column to the next at the front, and from one row to the next.
    pub pitch: DVec2,
    /// Of a slab, as seen.
    pub thickness: f64,
    /// How far the eye looks down, in degrees.
    pub elevation: f64,
    /// From a built-in piece's middle to its rim.
    pub piece_radius: f64,
    /// Of the circle that takes a cell's clicks.
    pub click_radius: f64,
    /// The middle of each layer's front edge.
    fronts: Vec<DVec2>,
    convergence: f64,
    /// How far right of a row the one behind it lies.
    shear: f64,
}

pub struct LayerLabel {
    pub letter: char,
    pub centre: DVec2,
    pub size: f64,
}

impl Plan {
    /// `border` is left free all round.
    pub fn new(size: Size, layout: LayerLayout, border: f64) -> Plan {
        let mut plan = match layout {
            LayerLayout::Stacked => Plan::stacked(size),
            LayerLayout::Flat => Plan::flat(size),
        };
        plan.fronts.iter_mut().for_each(|front| *front += border);
        plan.extent = (plan.extent + 2.0 * border).ceil();
        plan
    }

    fn stacked(size: Size) -> Plan {
        let n = size.edge() as f64;
        let (thickness, gap) = (30.0 - 3.0 * n, 68.0 - 10.0 * n);
        let layer_pitch = (STACK_HEIGHT - 2.0 * MARGIN - LABEL_ROOM.y + gap) / n;
        let row_pitch = (layer_pitch - thickness - gap) / (n + 2.0 * RIM);
        // The more layers, the flatter each must lie.
        let pitch = dvec2(row_pitch * (0.62 * n - 0.2), row_pitch);
        let first = MARGIN + dvec2(LABEL_ROOM.x + (n / 2.0 + RIM) * pitch.x, (n + RIM) * pitch.y);
        let ((convergence, shift), piece_radius) = (STAGGER[size.rank()], pitch.x * (0.40 - 0.026 * n));
        let mut plan = Plan {
            size,
            layout: LayerLayout::Stacked,
            extent: dvec2(0.0, STACK_HEIGHT),
            pitch,
            thickness,
            elevation: 66.0 - 6.0 * n,
            piece_radius,
            click_radius: 1.2 * piece_radius,
            fronts: (0..size.edge()).map(|layer| first + DVec2::Y * layer_pitch * layer as f64).collect(),
            convergence,
            shear: pitch.x * shift,
        };
        plan.extent.x = plan.project(0, -RIM, n + RIM).x + MARGIN + 14.0;
        plan
    }

    fn flat(size: Size) -> Plan {
        let (n, (side, per_row)) = (size.edge() as f64, WRAPPING[size.rank()]);
        // In cells. A layer's letter stands above it.
        let gap = dvec2(0.5, if size == Size::Five { 1.5 } else { 1.0 });
        let (step, corner) = ((gap + n) * side, MARGIN + dvec2(LABEL_ROOM.x, 100.0));
        let square = Plan::square_side(size, side);
        let front = |layer: usize| {
            let (row, column) = (layer / per_row, layer % per_row);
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

    fn square_side(size: Size, cell_side: f64) -> f64 {
        cell_side / if size == Size::Three { 4.0 } else { 2.0 }
    }

    /// Of squared paper whose lines pass through the corners of all flat layers.
    pub fn paper_square(&self) -> f64 {
        Plan::square_side(self.size, WRAPPING[self.size.rank()].0)
    }

    /// The number of cells along an edge.
    pub fn n(&self) -> f64 {
        self.size.edge() as f64
    }

    pub fn indices(&self) -> std::ops::Range<usize> {
        0..self.size.edge()
    }

    /// A place on a layer's top, with rows and columns counted from its back left corner.
    pub fn project(&self, layer: usize, row: f64, column: f64) -> DVec2 {
        let depth = self.n() - row;
        let nearness = 1.0 / (1.0 + self.convergence * depth / self.n());
        let receded = depth * nearness * (1.0 + self.convergence);
        let across = (column - self.n() / 2.0) * self.pitch.x * nearness;
        self.fronts[layer] + dvec2(across + receded * self.shear, -receded * self.pitch.y)
    }

    /// The cells' middles, in their order.
    pub fn centres(&self) -> impl Iterator<Item = DVec2> {
        let cells = self.size.cells().map(|cell| self.size.coordinates(cell));
        cells.map(|[layer, row, column]| self.project(layer, row as f64 + 0.5, column as f64 + 0.5))
    }

    /// Of the largest circles that stand upright on all cells and do not touch.
    pub fn room(&self) -> f64 {
        let centres: Vec<_> = self.centres().collect();
        let pairs = centres.iter().enumerate().flat_map(|(index, one)| centres[..index].iter().map(move |it| one - it));
        pairs.map(DVec2::length).fold(f64::MAX, f64::min) / 2.0
    }

    /// The corners of a square of cells, from the back left one, grown on every side by `outset`.
    pub fn square(&self, [layer, row, column]: [usize; 3], side: usize, outset: f64) -> [DVec2; 4] {
        let span = |first: usize| (first as f64 - outset, (first + side) as f64 + outset);
        let ((back, front), (left, right)) = (span(row), span(column));
        [(back, left), (back, right), (front, right), (front, left)].map(|(y, x)| self.project(layer, y, x))
    }

    pub fn outline(&self, layer: usize, outset: f64) -> [DVec2; 4] {
        self.square([layer, 0, 0], self.size.edge(), outset)
    }

    /// The lines between a layer's cells.
    pub fn dividers(&self, layer: usize) -> impl Iterator<Item = [DVec2; 2]> {
        let ends = [0.0, self.n()];
        (1..self.size.edge()).map(|index| index as f64).flat_map(move |at| {
            [ends.map(|end| self.project(layer, at, end)), ends.map(|end| self.project(layer, end, at))]
        })
    }

    /// From the corners of the top layer to those of the bottom one. Flat layers have none.
    pub fn posts(&self, outset: f64) -> impl Iterator<Item = [DVec2; 2]> {
        let [top, bottom] = [0, self.size.edge() - 1].map(|layer| self.outline(layer, outset));
        top.into_iter().zip(bottom).map(Into::into).filter(|_| self.layout == LayerLayout::Stacked)
    }

    /// Every layer has its letter. Columns and rows are named on one layer.
    pub fn labels(&self) -> Vec<LayerLabel> {
        let (n, last) = (self.n(), self.size.edge() - 1);
        let of_index = |index: usize| {
            let along = index as f64 + 0.5;
            let column = self.project(last, n + RIM, along) + DVec2::Y * (self.thickness + 40.0);
            let places = match self.layout {
                LayerLayout::Stacked => [
                    (dvec2(self.project(0, n, -RIM).x - 48.0, self.project(index, n / 2.0, 0.0).y), 68.0),
                    (column - DVec2::X * 12.0, 48.0),
                    (self.project(last, along, n + RIM) + dvec2(40.0 + 0.2 * self.shear, self.thickness + 8.0), 44.0),
                ],
                LayerLayout::Flat => [
                    (self.project(index, -RIM, n / 2.0) - DVec2::Y * 46.0, 72.0),
                    (column + DVec2::Y * 4.0, 56.0),
                    (self.project(0, along, -RIM) - DVec2::X * 44.0, 56.0),
                ],
            };
            let named = [Slicing::Layers, Slicing::Columns, Slicing::Rows].into_iter().zip(places);
            named.map(move |(slicing, (centre, size))| LayerLabel { letter: slicing.slice_name(index), centre, size })
        };
        self.indices().flat_map(of_index).collect()
    }
}
