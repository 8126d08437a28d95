//! What the board is drawn as: a skin or the cube, laid out and ready to paint.

use std::rc::Rc;

use crate::app::{self, BoardView};
use crate::paint::{self, CubePainter, Rgb, SkinPainter, Tints};
use crate::rules::{Side, Size, Slicing};
use crate::scene::cube::{Arrangement, Camera, CubeLayout};
use crate::scene::{Extent, Layout, Point, Scene, SkinLayout};
use crate::series::table::Colour;
use crate::skin::{Role, Skin};
use crate::ui::widgets::picture_view::Thumbnail;

const CLASSIC_TINTS: Tints = Tints([Rgb(0xe0_3c31), Rgb(0x2f_7fe8)]);

pub fn tint(colour: Colour) -> Rgb {
    Rgb(match colour {
        Colour::Red => 0xdc_2f2f,
        Colour::Orange => 0xf8_8c1c,
        Colour::Yellow => 0xf6_d32d,
        Colour::Green => 0x1f_9a4b,
        Colour::Blue => 0x24_74e0,
        Colour::Violet => 0x94_45d0,
    })
}

#[derive(Clone)]
pub enum Look {
    Skin(Rc<Skin>),
    Cube(Tints, Slicing),
}

impl Look {
    pub fn of(board: &BoardView) -> Look {
        let picked = board.lineup.colours.map(|colours| Tints(Side::BOTH.map(|side| tint(colours[side]))));
        match &board.look {
            app::Look::Skin(skin) => Look::Skin(skin.clone()),
            app::Look::Cube(planes) => Look::Cube(picked.unwrap_or(CLASSIC_TINTS), *planes),
        }
    }

    pub fn tints(&self) -> Tints {
        match self {
            Look::Skin(skin) => Tints::of_skin(skin),
            Look::Cube(tints, _) => *tints,
        }
    }

    pub fn piece(&self, role: Role) -> Thumbnail {
        match self {
            Look::Skin(skin) => Thumbnail::Picture(skin.picture(role).clone()),
            Look::Cube(tints, _) => Thumbnail::Sphere(tints.sphere(role)),
        }
    }
}

impl PartialEq for Look {
    fn eq(&self, other: &Look) -> bool {
        match (self, other) {
            (Look::Skin(own), Look::Skin(others)) => Rc::ptr_eq(own, others),
            (Look::Cube(tints, slicing), Look::Cube(other_tints, other_slicing)) => {
                (tints, slicing) == (other_tints, other_slicing)
            }
            _ => false,
        }
    }
}

pub enum Surface {
    Skin(SkinPainter, SkinLayout),
    Cube(CubePainter, CubeLayout),
}

impl Surface {
    pub fn new(look: &Look, size: Size, in_transition: Option<Arrangement>, camera: Camera, area: Extent) -> Surface {
        match look {
            Look::Skin(skin) => Surface::Skin(SkinPainter::new(skin.clone()), SkinLayout::new(skin, area)),
            Look::Cube(_, slicing) => {
                let arrangement = in_transition.unwrap_or_else(|| Arrangement::of(size, *slicing));
                Surface::Cube(CubePainter::default(), CubeLayout::new(size, arrangement, camera, area))
            }
        }
    }

    /// Takes over the pictures that an earlier surface of the same look has prepared.
    pub fn reusing(self, earlier: Option<Surface>) -> Surface {
        match (self, earlier) {
            (Surface::Skin(_, layout), Some(Surface::Skin(painter, _))) => Surface::Skin(painter, layout),
            (Surface::Cube(_, layout), Some(Surface::Cube(painter, _))) => Surface::Cube(painter, layout),
            (new, _) => new,
        }
    }

    pub fn cells(&self) -> &Layout {
        match self {
            Surface::Skin(_, layout) => &layout.cells,
            Surface::Cube(_, layout) => &layout.cells,
        }
    }

    pub fn has_plane_at(&self, point: Point) -> bool {
        matches!(self, Surface::Cube(_, layout) if layout.planes.iter().any(|plane| plane.holds(point)))
    }

    pub fn paint(&mut self, cr: &cairo::Context, scene: &Scene, tints: Tints, density: f64) -> paint::Result {
        match self {
            Surface::Skin(painter, layout) => {
                painter.paint_surround(cr)?;
                painter.paint(cr, layout, scene, density)?;
            }
            Surface::Cube(painter, layout) => painter.paint(cr, layout, scene, tints, density)?,
        }
        paint::marks::paint(cr, self.cells(), scene)?;
        paint::aids::paint(cr, self.cells(), scene, tints)
    }
}
