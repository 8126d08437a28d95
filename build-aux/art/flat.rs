//! The skin with flat layers side by side, like a game on paper.

use cairo::{Context, ImageSurface};

use crate::Result;
use crate::canvas::{self, Colour, Point, rounded_polygon, set_colour};
use crate::skin_file::{SkinArt, cells};
use crate::solid::{CROSS_RED, Piece, RING_BLUE, Shape};
use crate::theme::PERSPECTIVE;

struct Sheet {
    edge: usize,
    /// A cell's side, in pixels. It makes the picture about 2,400 wide.
    pitch: f64,
}

pub fn draw(edge: usize) -> Result<SkinArt> {
    let sheet = Sheet { edge, pitch: [200.0, 124.0, 84.0][edge - 3] };
    let (n, pitch) = (edge as f64, sheet.pitch);
    let side = 2 * (0.48 * pitch) as u32;
    let piece = |shape, colour| Piece { shape, colour, elevation: 84.0 }.render(side, side, 0.38 * pitch);
    let (width, height) = (sheet.corner([edge - 1, 0, edge]).0 + 0.4 * pitch, (n + 1.8) * pitch);
    Ok(SkinArt {
        name: "Flat",
        edge,
        pictures: [
            canvas::draw(width, height, |cr| sheet.draw_grid(cr))?,
            piece(Shape::Cross, CROSS_RED)?,
            piece(Shape::Ring, RING_BLUE)?,
            dot(side.into())?,
        ],
        centres: cells(edge).map(|cell| sheet.corner(cell)).map(|(x, y)| (x + pitch / 2.0, y + pitch / 2.0)).collect(),
        radius: pitch / 2.0,
    })
}

fn dot(side: f64) -> Result<ImageSurface> {
    canvas::draw(side, side, |cr| {
        canvas::ellipse(cr, (side / 2.0, side / 2.0), (0.055 * side, 0.055 * side));
        set_colour(cr, Colour(0xb4c2df), 1.0);
        Ok(cr.fill()?)
    })
}

impl Sheet {
    /// A cell's upper left corner.
    fn corner(&self, [layer, row, column]: [usize; 3]) -> Point {
        let left = 0.7 + layer as f64 * (self.edge as f64 + 0.5);
        (((left + column as f64) * self.pitch).round(), ((1.05 + row as f64) * self.pitch).round())
    }

    fn fill_square(&self, cr: &Context, cell: [usize; 3], cells: usize, outset: f64, colour: u32) -> Result {
        let ((x, y), outset) = (self.corner(cell), outset * self.pitch);
        let (near, far) = (-outset, cells as f64 * self.pitch + outset);
        let corners = [(near, near), (far, near), (far, far), (near, far)].map(|(dx, dy)| (x + dx, y + dy));
        rounded_polygon(cr, &corners, 0.2 * self.pitch + outset);
        set_colour(cr, Colour(colour), 1.0);
        Ok(cr.fill()?)
    }

    fn draw_grid(&self, cr: &Context) -> Result {
        let (n, pitch) = (self.edge, self.pitch);
        for layer in 0..n {
            self.fill_square(cr, [layer, 0, 0], n, 0.07, 0x9fb1d8)?;
        }
        for cell @ [_, row, column] in cells(n) {
            self.fill_square(cr, cell, 1, -0.025, PERSPECTIVE.tiles[(row + column) % 2][1])?;
        }

        set_colour(cr, PERSPECTIVE.label, 1.0);
        let small = (0.28 * pitch).max(38.0);
        for index in 0..n {
            let (x, y) = self.corner([index, 0, 0]);
            canvas::label(cr, &canvas::nth(b'A', index), (x + n as f64 * pitch / 2.0, y - 0.55 * pitch), 1.6 * small)?;
            let (x, y) = self.corner([0, index, 0]);
            canvas::label(cr, &canvas::nth(b'1', index), (x - 0.38 * pitch, y + pitch / 2.0), small)?;
            for layer in 0..n {
                let (x, y) = self.corner([layer, n, index]);
                canvas::label(cr, &canvas::nth(b'a', index), (x + pitch / 2.0, y + 0.38 * pitch), small)?;
            }
        }
        Ok(())
    }
}
