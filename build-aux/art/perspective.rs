//! Skins of slabs stacked one above another, seen from the front right.

use cairo::{Context, ImageSurface};

use crate::Result;
use crate::canvas::{self, Colour, Point, rounded_polygon, set_colour, set_vertical_gradient};
use crate::skin_file::{SkinArt, cells};
use crate::solid::{Piece, Shape};
use crate::theme::{Pieces, Theme};

/// In pixels: sharp in a window of 800 at scale 2.
pub const HEIGHT: f64 = 1600.0;
const MARGIN: f64 = 34.0;
const LABEL_MARGIN: f64 = 84.0;
/// By size: how much narrower a slab is at the back than at the front, and by how many cells a row is
/// shifted against the next. Together they keep any two pillars out of one column of the picture.
const STAGGER: [(f64, f64); 3] = [(0.07, 0.355), (0.02, 0.4), (0.02, 0.595)];
/// The slab's rim around its tiles, in cells.
const RIM: f64 = 0.09;

pub struct Stack {
    pub edge: usize,
    theme: &'static Theme,
    /// From one column to the next, at the front.
    cell_width: f64,
    convergence: f64,
    /// From one row to the next: to the right and upwards.
    shear: f64,
    row_pitch: f64,
    layer_pitch: f64,
    thickness: f64,
}

impl Stack {
    pub fn new(edge: usize, theme: &'static Theme) -> Stack {
        let n = edge as f64;
        let (thickness, gap) = (30.0 - 3.0 * n, 68.0 - 10.0 * n);
        let layer_pitch = (HEIGHT - 2.0 * MARGIN - 44.0 + gap) / n;
        let row_pitch = (layer_pitch - thickness - gap) / (n + 2.0 * RIM);
        // The more layers, the flatter each must lie.
        let cell_width = row_pitch * (0.62 * n - 0.2);
        let (convergence, shift) = STAGGER[edge - 3];
        Stack { edge, theme, cell_width, convergence, shear: cell_width * shift, row_pitch, layer_pitch, thickness }
    }

    pub fn width(&self) -> f64 {
        (self.project(0, -RIM, self.edge as f64 + RIM).0 + MARGIN).ceil()
    }

    /// A place on a layer's top, with rows and columns counted from its back left corner.
    fn project(&self, layer: usize, row: f64, column: f64) -> Point {
        let n = self.edge as f64;
        let depth = n - row;
        let nearness = 1.0 / (1.0 + self.convergence * depth / n);
        let receded = depth * nearness * (1.0 + self.convergence);
        let middle = LABEL_MARGIN + MARGIN + (n / 2.0 + RIM) * self.cell_width;
        let front = MARGIN + layer as f64 * self.layer_pitch + (n + RIM) * self.row_pitch;
        (
            middle + (column - n / 2.0) * self.cell_width * nearness + receded * self.shear,
            front - receded * self.row_pitch,
        )
    }

    pub fn centre(&self, [layer, row, column]: [usize; 3]) -> Point {
        self.project(layer, row as f64 + 0.5, column as f64 + 0.5)
    }

    /// The corners of a square of cells, grown on every side by `outset`.
    fn square(&self, [layer, row, column]: [usize; 3], side: usize, outset: f64) -> [Point; 4] {
        let span = |first: usize| (first as f64 - outset, (first + side) as f64 + outset);
        let ((back, front), (left, right)) = (span(row), span(column));
        [(back, left), (back, right), (front, right), (front, left)]
            .map(|(row, column)| self.project(layer, row, column))
    }

    pub fn draw_grid(&self, cr: &Context) -> Result {
        if let Some(background) = self.theme.background {
            set_colour(cr, background, 1.0);
            cr.paint()?;
        }
        self.draw_posts(cr)?;
        for layer in (0..self.edge).rev() {
            self.draw_slab(cr, layer)?;
        }
        self.draw_labels(cr)
    }

    fn draw_posts(&self, cr: &Context) -> Result {
        let [top, bottom] = [0, self.edge - 1].map(|layer| self.square([layer, 0, 0], self.edge, -0.06));
        for (from, to) in top.into_iter().zip(bottom) {
            cr.move_to(from.0, from.1);
            cr.line_to(to.0, to.1);
        }
        set_colour(cr, Colour(0x8c9bbd), 0.4);
        cr.set_line_width(5.0);
        Ok(cr.stroke()?)
    }

    fn draw_slab(&self, cr: &Context, layer: usize) -> Result {
        let top = self.square([layer, 0, 0], self.edge, RIM);
        let (back, front) = (top[0].1, top[2].1);
        let outline = |drop: f64| rounded_polygon(cr, &top.map(|(x, y)| (x, y + drop)), 0.55 * self.row_pitch);

        cr.set_line_join(cairo::LineJoin::Round);
        for blur in 1..=12 {
            cr.push_group();
            outline(self.thickness + 6.0);
            set_colour(cr, Colour(0x101a38), 1.0);
            cr.set_line_width(2.0 * f64::from(blur));
            cr.fill_preserve()?;
            cr.stroke()?;
            cr.pop_group_to_source()?;
            cr.paint_with_alpha(0.018)?;
        }
        set_vertical_gradient(cr, back, front + self.thickness, self.theme.side)?;
        for drop in (1..=2 * self.thickness as u32).rev() {
            outline(f64::from(drop) / 2.0);
            cr.fill()?;
        }
        outline(0.0);
        set_vertical_gradient(cr, back, front, self.theme.top)?;
        cr.fill()?;

        for [_, row, column] in cells(self.edge).take(self.edge.pow(2)) {
            set_vertical_gradient(cr, back, front, self.theme.tiles[(row + column) % 2])?;
            rounded_polygon(cr, &self.square([layer, row, column], 1, -self.theme.grout), 0.3 * self.row_pitch);
            cr.fill()?;
        }
        Ok(())
    }

    fn draw_labels(&self, cr: &Context) -> Result {
        let (n, bottom) = (self.edge as f64, self.edge - 1);
        set_colour(cr, self.theme.label, 1.0);
        for index in 0..self.edge {
            let character = |first: u8| canvas::nth(first, index);
            let along = index as f64 + 0.5;
            canvas::label(cr, &character(b'A'), (MARGIN + 30.0, self.project(index, n / 2.0, 0.0).1), 58.0)?;
            let (x, y) = self.project(bottom, n + RIM, along);
            canvas::label(cr, &character(b'a'), (x - 12.0, y + self.thickness + 38.0), 34.0)?;
            let (x, y) = self.project(bottom, along, n + RIM);
            canvas::label(cr, &character(b'1'), (x + 50.0, y + self.thickness + 8.0), 30.0)?;
        }
        Ok(())
    }

    /// From a piece's middle to its rim.
    fn piece_unit(&self) -> f64 {
        self.cell_width * (0.40 - 0.026 * self.edge as f64)
    }

    /// Even, so that the middle falls on a whole pixel.
    fn piece_picture_size(&self) -> (u32, u32) {
        let even = |units: f64| 2 * (units * self.piece_unit()).ceil() as u32;
        (even(1.24), even(1.16))
    }

    pub fn piece(&self, shape: Shape) -> Result<ImageSurface> {
        let (width, height) = self.piece_picture_size();
        let elevation = 66.0 - 6.0 * self.edge as f64;
        match (&self.theme.pieces, shape) {
            (&Pieces::Glossy(colour, _), Shape::Cross) | (&Pieces::Glossy(_, colour), Shape::Ring) => {
                Piece { shape, colour, elevation }.render(width, height, self.piece_unit())
            }
            (Pieces::Stark, _) => canvas::draw(width.into(), height.into(), |cr| {
                cr.translate(f64::from(width / 2), f64::from(height / 2));
                cr.scale(self.piece_unit(), self.piece_unit());
                high_contrast_piece(cr, shape, elevation.to_radians().sin())
            }),
        }
    }

    /// A shallow dimple marks an empty cell.
    pub fn dimple(&self) -> Result<ImageSurface> {
        let (width, height) = self.piece_picture_size();
        let (width, height) = (f64::from(width), f64::from(height));
        let across = 0.075 * self.cell_width;
        let deep = across * (1.35 * self.row_pitch / self.cell_width);
        canvas::draw(width, height, |cr| {
            canvas::ellipse(cr, (width / 2.0, height / 2.0), (across, deep));
            set_vertical_gradient(cr, height / 2.0 - deep, height / 2.0 + deep, self.theme.dimple)?;
            Ok(cr.fill()?)
        })
    }

    pub fn draw(&self) -> Result<SkinArt> {
        let grid = canvas::draw(self.width(), HEIGHT, |cr| self.draw_grid(cr))?;
        Ok(SkinArt {
            name: self.theme.name,
            edge: self.edge,
            pictures: [grid, self.piece(Shape::Cross)?, self.piece(Shape::Ring)?, self.dimple()?],
            centres: cells(self.edge).map(|cell| self.centre(cell)).collect(),
            radius: 1.2 * self.piece_unit(),
        })
    }
}

/// Each has an outline in the other's colour, so that it shows on any background.
fn high_contrast_piece(cr: &Context, shape: Shape, flattening: f64) -> Result {
    let (black, white) = (Colour(0x000000), Colour(0xffffff));
    cr.set_line_cap(cairo::LineCap::Round);
    let strokes = match shape {
        Shape::Cross => {
            for slope in [flattening, -flattening] {
                cr.move_to(-0.66, -0.66 * slope);
                cr.line_to(0.66, 0.66 * slope);
            }
            [(white, 0.66), (black, 0.48)]
        }
        Shape::Ring => {
            canvas::ellipse(cr, (0.0, 0.0), (0.88, 0.88 * flattening + 0.06));
            set_colour(cr, white, 1.0);
            cr.fill_preserve()?;
            [(white, 0.3), (black, 0.17)]
        }
    };
    for (colour, width) in strokes {
        set_colour(cr, colour, 1.0);
        cr.set_line_width(width);
        cr.stroke_preserve()?;
    }
    Ok(())
}
