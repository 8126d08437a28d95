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
/// Stronger than on a skin, since the empty sphere and the lit pillar show through it.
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
            Some(BoardPainter::Cube(painter, _)) if (painter.tints, painter.palette) == (tints, palette) => {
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

    /// What lies under all passes.
    pub fn backdrop(&self) -> Option<Rgb> {
        match self {
            BoardPainter::Skin(painter, ..) => painter.backdrop(),
            BoardPainter::Cube(painter, _) => Some(painter.palette.backdrop),
        }
    }

    /// Holds all that a pass paints of its part of the scene. Nothing if it paints nothing.
    pub fn bounds(&self, pass: Pass, part: &Scene) -> Option<Rect> {
        let cells = |extent: &dyn Fn(&Spot) -> Rect| self.cells().bounds(pass.cells(part), extent);
        let circles = |radii: f64| cells(&|spot| Rect::around(spot.centre, spot.radius * radii + OVERHANG));
        let disc = |label: &SliceLabel| Rect::around(label.centre, label.size * lattice::LABEL_RADIUS + 1.0);
        match (pass, self) {
            (Pass::Layer | Pass::Pillar | Pass::Label(_), BoardPainter::Skin(..)) => None,
            (Pass::Label(_), BoardPainter::Cube(_, layout)) => lit_label(pass, layout, part).map(disc),
            (Pass::Board, BoardPainter::Cube(_, layout)) => {
                Some(layout.labels.iter().map(disc).fold(circles(1.0)?, Rect::union))
            }
            (Pass::Board, BoardPainter::Skin(painter, layout, _)) => {
                Some(cells(&|spot| painter.cell_bounds(layout, spot.cell))?.union(painter.grid_bounds(layout)))
            }
            (Pass::Preview | Pass::Arrival, BoardPainter::Skin(painter, layout, _)) => cells(&|spot| {
                let (Rect { min, max }, middle) = (painter.cell_bounds(layout, spot.cell), spot.centre);
                let reach = (min - middle).abs().max((max - middle).abs()).max_element();
                Rect::around(spot.centre, reach * piece_scale(part) + 2.0)
            }),
            (Pass::Marks, _) if part.arriving.is_some() => circles(marks::PULSE_REACH + 0.1),
            (Pass::Layer | Pass::Pillar | Pass::OpenLines, _) => circles(0.5),
            _ => circles(1.2 * piece_scale(part)),
        }
    }

    /// `part` is the pass's part of the scene.
    pub fn paint(&mut self, cr: &Context, pass: Pass, part: &Scene, grid: PixelGrid) -> Result {
        let (size, tints) = (part.position.size(), self.tints());
        match (pass, &mut *self) {
            (Pass::Board, BoardPainter::Skin(painter, layout, _)) => painter.paint(cr, layout, part, grid),
            (Pass::Board, BoardPainter::Cube(painter, layout)) => painter.paint(cr, layout, part, grid),
            (Pass::Layer | Pass::Pillar | Pass::Label(_), BoardPainter::Skin(..)) => Ok(()),
            (Pass::Layer | Pass::Pillar, BoardPainter::Cube(painter, layout)) => {
                let light = if pass == Pass::Layer { lattice::light_layer } else { lattice::light_pillar };
                part.pointed_at.map_or(Ok(()), |cell| light(cr, layout, size, cell, painter.palette))
            }
            (Pass::Label(_), BoardPainter::Cube(painter, layout)) => {
                lit_label(pass, layout, part).map_or(Ok(()), |label| lattice::light_label(cr, label, painter.palette))
            }
            (Pass::Preview | Pass::Arrival, _) => self.paint_piece(cr, pass, part, grid),
            (Pass::Marks, BoardPainter::Cube(_, layout)) if !part.hidden.is_empty() => {
                marks::paint_blink(cr, &layout.cells, part)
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

    /// The piece that is arriving, or the faint one that may.
    fn paint_piece(&mut self, cr: &Context, pass: Pass, part: &Scene, grid: PixelGrid) -> Result {
        let Some(&spot) = pass.cells(part).first().and_then(|cell| self.cells().spot(cell)) else { return Ok(()) };
        let role = part.position.owner(spot.cell).map_or(part.next_piece(), |side| part.piece_of(side));
        let (picture, corner) = self.sprite(role, &spot, grid)?;
        match pass {
            Pass::Arrival => sprite::stamp_enlarged(cr, &picture, grid.snap(corner), spot.centre, piece_scale(part)),
            _ if matches!(self, BoardPainter::Cube(..)) => {
                sprite::stamp(cr, &picture, corner, grid, CUBE_PREVIEW_OPACITY)
            }
            _ => sprite::stamp(cr, &picture, corner, grid, PREVIEW_OPACITY),
        }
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
    layout.labels_of(part.position.size(), part.pointed_at?).find(|label| pass == Pass::Label(label.slicing))
}
