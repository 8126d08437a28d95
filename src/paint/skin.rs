//! Draws a skin's grid and pieces.

use std::rc::Rc;
use std::sync::Arc;

use cairo::{Context, Format, ImageSurface};
use glam::DVec2;
use ttt3d_app::scene::{Extent, PixelGrid, Point, Rect, Scene, SkinLayout};
use ttt3d_core::rules::Cell;
use ttt3d_skin::{Picture, Role, Skin};

use super::{Result, Rgb, sprite};

/// Keeps the pictures scaled: scaling takes far longer than painting.
pub struct SkinPainter {
    skin: Rc<Skin>,
    scaled: Option<Scaled>,
}

struct Scaled {
    scale: f64,
    density: f64,
    by_role: Vec<ImageSurface>,
}

impl SkinPainter {
    pub fn new(skin: Rc<Skin>) -> SkinPainter {
        SkinPainter { skin, scaled: None }
    }

    /// Keeps the scaled pictures if they are the same ones, as they are while nodes are dragged.
    pub fn set_skin(&mut self, skin: Rc<Skin>) {
        self.scaled
            .take_if(|_| !Role::ALL.iter().all(|&role| Arc::ptr_eq(skin.picture(role), self.skin.picture(role))));
        self.skin = skin;
    }

    pub fn skin(&self) -> &Rc<Skin> {
        &self.skin
    }

    /// The grid's own background colour, if it has one.
    pub fn backdrop(&self) -> Option<Rgb> {
        self.skin.picture(Role::Grid).corner_colour().map(Rgb::from)
    }

    /// The grid, and the pieces at rest.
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

    /// A cell's picture, and where its upper left corner goes.
    pub fn sprite(
        &mut self,
        role: Role,
        cell: Cell,
        layout: &SkinLayout,
        grid: PixelGrid,
    ) -> Result<(ImageSurface, Point)> {
        Ok((self.picture(role, layout, grid)?.clone(), self.corner(layout, cell)))
    }

    /// Holds the grid.
    pub fn grid_bounds(&self, layout: &SkinLayout) -> Rect {
        Rect::at(layout.origin, self.extent(Role::Grid, layout))
    }

    /// Holds any picture on a cell.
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
        let (scale, density) = (layout.scale, grid.density);
        let scaled = match self.scaled.take().filter(|scaled| (scaled.scale, scaled.density) == (scale, density)) {
            Some(scaled) => scaled,
            None => {
                let surfaces = Role::ALL.iter().map(|&role| scaled_surface(self.skin.picture(role), scale, density));
                Scaled { scale, density, by_role: surfaces.collect::<Result<_>>()? }
            }
        };
        Ok(&self.scaled.insert(scaled).by_role[role as usize])
    }
}

/// A picture at `scale` units to its pixel, with `density` device pixels to the unit.
pub fn scaled_surface(picture: &Picture, scale: f64, density: f64) -> Result<ImageSurface> {
    /// Cairo's own limit is four times this, but a piece far larger than its grid must not eat the memory.
    const MAX_SIDE: f64 = 8192.0;
    let (extent, factor) = (picture.extent().as_dvec2(), (scale * density).max(f64::EPSILON));
    let size = (extent * factor).round().clamp(DVec2::ONE, DVec2::splat(MAX_SIDE)).as_uvec2();
    // Cairo's own scaling is several times slower.
    let mut data = picture.scaled_part(extent.min(DVec2::splat(MAX_SIDE / factor)), size.into()).into_raw();
    for pixel in data.as_chunks_mut().0 {
        *pixel = u32::from_be_bytes(*pixel).rotate_right(8).to_ne_bytes();
    }
    let (width, height) = size.as_ivec2().into();
    let surface = ImageSurface::create_for_data(data, Format::ARgb32, width, height, 4 * width)?;
    surface.set_device_scale(density, density);
    Ok(surface)
}
