//! A skin or the cube, laid out and ready to be painted pass by pass.

use std::rc::Rc;

use cairo::{Context, ImageSurface};
use ttt3d_app::scene::cube::{CubeLayout, SliceLabel};
use ttt3d_app::scene::{
    Arriving, Extent, Layout, PREVIEW_OPACITY, Pass, PixelGrid, Point, Rect, Scene, SkinLayout, Spot,
};
use ttt3d_skin::{Role, Skin};

use super::cube::CubePainter;
use super::{Palette, Result, Rgb, SkinPainter, Tints, aids, lattice, lines, marks, sprite};

/// Marks and texts have a least size, so they reach this far beyond the smallest cell.
const OVERHANG: f64 = 22.0;
/// The preview is stronger than on a skin, since the empty sphere and the lit pillar show through it.
const CUBE_PREVIEW_OPACITY: f64 = 0.62;

pub enum BoardPainter {
    Skin(SkinPainter, SkinLayout, Tints),
    Cube(CubePainter, CubeLayout),
}

impl BoardPainter {
    /// Takes over the pictures that `earlier` has prepared, if they are this skin's.
    pub fn of_skin(skin: Rc<Skin>, area: Extent, earlier: Option<BoardPainter>) -> BoardPainter {
        let layout = SkinLayout::new(&skin, area);
        match earlier {
            Some(BoardPainter::Skin(painter, _, tints)) if Rc::ptr_eq(painter.skin(), &skin) => {
                BoardPainter::Skin(painter, layout, tints)
            }
            _ => BoardPainter::Skin(SkinPainter::new(skin.clone()), layout, Tints::of_skin(&skin)),
        }
    }

    /// Takes over the spheres that `earlier` has prepared, if they have these colours.
    pub fn of_cube(layout: CubeLayout, tints: Tints, palette: Palette, earlier: Option<BoardPainter>) -> BoardPainter {
        match earlier {
            Some(BoardPainter::Cube(painter, _)) if painter.tints == tints && painter.palette == palette => {
                BoardPainter::Cube(painter, layout)
            }
            _ => BoardPainter::Cube(CubePainter::new(tints, palette), layout),
        }
    }

    pub fn cells(&self) -> &Layout {
        match self {
            BoardPainter::Skin(_, layout, _) => &layout.cells,
            BoardPainter::Cube(_, layout) => &layout.cells,
        }
    }

    pub fn has_plane_at(&self, point: Point) -> bool {
        matches!(self, BoardPainter::Cube(_, layout) if layout.has_plane_at(point))
    }

    /// The colour that lies under all passes.
    pub fn backdrop(&self) -> Option<Rgb> {
        match self {
            BoardPainter::Skin(painter, ..) => painter.backdrop(),
            BoardPainter::Cube(painter, _) => Some(painter.palette.backdrop),
        }
    }

    /// Returns a rectangle round all that a pass paints of its part of the scene, or `None` if it paints nothing.
    pub fn bounds(&self, pass: Pass, part: &Scene) -> Option<Rect> {
        match (pass, self) {
            (Pass::Layer | Pass::Pillar | Pass::Label(_), BoardPainter::Skin(..)) => None,
            (Pass::Label(_), BoardPainter::Cube(_, layout)) => lit_label(pass, layout, part).map(lattice::label_bounds),
            (Pass::Board, BoardPainter::Cube(_, layout)) => {
                let spheres = self.circle_bounds(pass, part, 1.0)?;
                Some(layout.labels.iter().map(lattice::label_bounds).fold(spheres, Rect::union))
            }
            (Pass::Board, BoardPainter::Skin(painter, layout, _)) => {
                let pieces = layout.cells.bounds(pass.cells(part), |spot| painter.cell_bounds(layout, spot.cell))?;
                Some(pieces.union(painter.grid_bounds(layout)))
            }
            (Pass::Preview | Pass::Arrival, BoardPainter::Skin(painter, layout, _)) => {
                layout.cells.bounds(pass.cells(part), |spot| {
                    let Rect { min, max } = painter.cell_bounds(layout, spot.cell);
                    let reach = (min - spot.centre).abs().max((max - spot.centre).abs()).max_element();
                    Rect::around(spot.centre, reach * piece_scale(part) + 2.0)
                })
            }
            (Pass::Marks, _) if part.arriving.is_some() => self.circle_bounds(pass, part, marks::PULSE_REACH + 0.1),
            (Pass::Layer | Pass::Pillar | Pass::OpenLines, _) => self.circle_bounds(pass, part, 0.5),
            _ => self.circle_bounds(pass, part, 1.2 * piece_scale(part)),
        }
    }

    /// Returns a rectangle round the circles of a pass's cells, each enlarged by `scale` and by the overhang.
    fn circle_bounds(&self, pass: Pass, part: &Scene, scale: f64) -> Option<Rect> {
        self.cells().bounds(pass.cells(part), |spot| Rect::around(spot.centre, spot.radius * scale + OVERHANG))
    }

    /// Paints one pass from its own part of the scene.
    pub fn paint(&mut self, cr: &Context, pass: Pass, part: &Scene, grid: PixelGrid) -> Result {
        let tints = self.tints();
        match (pass, &mut *self) {
            (Pass::Board, BoardPainter::Skin(painter, layout, _)) => painter.paint(cr, layout, part, grid),
            (Pass::Board, BoardPainter::Cube(painter, layout)) => painter.paint(cr, layout, part, grid),
            (Pass::Layer | Pass::Pillar | Pass::Label(_), BoardPainter::Skin(..)) => Ok(()),
            (Pass::Layer | Pass::Pillar, BoardPainter::Cube(painter, layout)) => {
                let Some(cell) = part.pointed_at else { return Ok(()) };
                let light = if pass == Pass::Layer { lattice::light_layer } else { lattice::light_pillar };
                light(cr, layout, part.position.size(), cell, painter.palette)
            }
            (Pass::Label(_), BoardPainter::Cube(painter, layout)) => {
                let Some(label) = lit_label(pass, layout, part) else { return Ok(()) };
                lattice::light_label(cr, label, painter.palette)
            }
            (Pass::Preview | Pass::Arrival, _) => self.paint_piece(cr, pass, part, grid),
            (Pass::Marks, BoardPainter::Cube(_, layout)) if !part.hidden.is_empty() => {
                marks::paint_blink(cr, &layout.cells, part)?;
                marks::paint(cr, &layout.cells, part)
            }
            (Pass::Marks, _) => marks::paint(cr, self.cells(), part),
            (Pass::OpenLines, _) => lines::paint_open(cr, self.cells(), part, tints),
            (Pass::Aids, _) => aids::paint(cr, self.cells(), part, tints),
            (Pass::Cursor, _) => marks::paint_cursor(cr, self.cells(), part),
        }
    }

    fn tints(&self) -> Tints {
        match self {
            BoardPainter::Skin(.., tints) => *tints,
            BoardPainter::Cube(painter, _) => painter.tints,
        }
    }

    /// Paints the piece that is arriving, or the faint preview of the next one.
    fn paint_piece(&mut self, cr: &Context, pass: Pass, part: &Scene, grid: PixelGrid) -> Result {
        let Some(cell) = pass.cells(part).first() else { return Ok(()) };
        let Some(&spot) = self.cells().spot(cell) else { return Ok(()) };
        let role = match part.position.owner(cell) {
            Some(side) => part.piece_of(side),
            None => part.next_piece(),
        };
        let (picture, corner) = self.sprite(role, &spot, grid)?;
        if pass == Pass::Arrival {
            return sprite::stamp_enlarged(cr, &picture, grid.snap(corner), spot.centre, piece_scale(part));
        }
        let opacity = match self {
            BoardPainter::Skin(..) => PREVIEW_OPACITY,
            BoardPainter::Cube(..) => CUBE_PREVIEW_OPACITY,
        };
        sprite::stamp(cr, &picture, corner, grid, opacity)
    }

    fn sprite(&mut self, role: Role, spot: &Spot, grid: PixelGrid) -> Result<(ImageSurface, Point)> {
        match self {
            BoardPainter::Skin(painter, layout, _) => painter.sprite(role, spot.cell, layout, grid),
            BoardPainter::Cube(painter, layout) => painter.sprite(role, spot, layout, grid),
        }
    }
}

fn piece_scale(part: &Scene) -> f64 {
    part.arriving.map_or(1.0, Arriving::piece_scale)
}

fn lit_label<'a>(pass: Pass, layout: &'a CubeLayout, part: &Scene) -> Option<&'a SliceLabel> {
    let cell = part.pointed_at?;
    layout.labels_of(part.position.size(), cell).find(|label| pass == Pass::Label(label.slicing))
}
