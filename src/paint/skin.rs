//! Draws a skin's grid and pieces.

use std::rc::Rc;
use std::sync::Arc;

use cairo::{Context, Format, ImageSurface};
use glam::DVec2;
use ttt3d_app::scene::{Extent, PixelGrid, Point, Rect, Scene, SkinLayout};
use ttt3d_core::rules::Cell;
use ttt3d_skin::{Picture, Role, Skin, pixels};

use super::{Result, Rgb, sprite};

/// Keeps the pictures scaled: scaling takes far longer than painting.
pub struct SkinPainter {
    skin: Rc<Skin>,
    scaled: Option<ScaledPictures>,
}

struct ScaledPictures {
    scale: f64,
    density: f64,
    by_role: Vec<ImageSurface>,
}

impl ScaledPictures {
    fn new(skin: &Skin, scale: f64, density: f64) -> Result<ScaledPictures> {
        let surfaces = Role::ALL.iter().map(|&role| scaled_surface(skin.picture(role), scale, density));
        Ok(ScaledPictures { scale, density, by_role: surfaces.collect::<Result<_>>()? })
    }
}

impl SkinPainter {
    pub fn new(skin: Rc<Skin>) -> SkinPainter {
        SkinPainter { skin, scaled: None }
    }

    /// Keeps the scaled pictures if they are the same ones, as they are while nodes are dragged.
    pub fn set_skin(&mut self, skin: Rc<Skin>) {
        let has_same_pictures = Role::ALL.iter().all(|&role| Arc::ptr_eq(skin.picture(role), self.skin.picture(role)));
        if !has_same_pictures {
            self.scaled = None;
        }
        self.skin = skin;
    }

    pub fn skin(&self) -> &Rc<Skin> {
        &self.skin
    }

    /// The grid's own background colour, if it has one.
    pub fn backdrop(&self) -> Option<Rgb> {
        self.skin.picture(Role::Grid).corner_colour().map(Rgb::from)
    }

    /// Paints the grid, and the pieces at rest.
    pub fn paint(&mut self, cr: &Context, layout: &SkinLayout, scene: &Scene, grid: PixelGrid) -> Result {
        sprite::stamp(cr, self.picture(Role::Grid, layout, grid)?, layout.origin, grid, 1.0)?;
        for spot in &layout.cells.spots {
            let corner = self.corner(layout, spot.cell);
            for (role, opacity) in scene.pictures_at(spot.cell) {
                sprite::stamp(cr, self.picture(role, layout, grid)?, corner, grid, opacity)?;
            }
        }
        Ok(())
    }

    /// Returns a cell's picture, and where its upper left corner goes.
    pub fn sprite(
        &mut self,
        role: Role,
        cell: Cell,
        layout: &SkinLayout,
        grid: PixelGrid,
    ) -> Result<(ImageSurface, Point)> {
        let picture = self.picture(role, layout, grid)?.clone();
        Ok((picture, self.corner(layout, cell)))
    }

    pub fn grid_bounds(&self, layout: &SkinLayout) -> Rect {
        Rect::at(layout.origin, self.extent(Role::Grid, layout))
    }

    /// Returns a rectangle that holds any picture on a cell.
    pub fn cell_bounds(&self, layout: &SkinLayout, cell: Cell) -> Rect {
        let bounds = |role| Rect::at(self.corner(layout, cell), self.extent(role, layout));
        bounds(Role::None).union(bounds(Role::Player1)).union(bounds(Role::Player2))
    }

    fn extent(&self, role: Role, layout: &SkinLayout) -> Extent {
        let picture = self.skin.picture(role);
        Extent { width: f64::from(picture.width()) * layout.scale, height: f64::from(picture.height()) * layout.scale }
    }

    fn corner(&self, layout: &SkinLayout, cell: Cell) -> Point {
        layout.place(self.skin.description.nodes[cell.index()])
    }

    fn picture(&mut self, role: Role, layout: &SkinLayout, grid: PixelGrid) -> Result<&ImageSurface> {
        let fitting =
            self.scaled.take().filter(|scaled| scaled.scale == layout.scale && scaled.density == grid.density);
        let scaled = match fitting {
            Some(scaled) => scaled,
            None => ScaledPictures::new(&self.skin, layout.scale, grid.density)?,
        };
        Ok(&self.scaled.insert(scaled).by_role[role as usize])
    }
}

/// Scales a picture to `scale` units to its pixel, with `density` device pixels to the unit.
pub fn scaled_surface(picture: &Picture, scale: f64, density: f64) -> Result<ImageSurface> {
    /// Cairo's own limit is four times this, but a piece far larger than its grid must not eat the memory.
    const MAX_SIDE: f64 = 8192.0;
    let extent = picture.extent().as_dvec2();
    let factor = (scale * density).max(f64::EPSILON);
    let size = (extent * factor).round().clamp(DVec2::ONE, DVec2::splat(MAX_SIDE)).as_uvec2();
    let part_that_fits = extent.min(DVec2::splat(MAX_SIDE / factor));
    // Cairo's own scaling is several times slower.
    let data = pixels::to_argb(picture.scaled_part(part_that_fits, size.into()));
    let size = size.as_ivec2();
    let surface = ImageSurface::create_for_data(data, Format::ARgb32, size.x, size.y, 4 * size.x)?;
    surface.set_device_scale(density, density);
    Ok(surface)
}
