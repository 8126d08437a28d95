//! A skin with some pieces on it, as a picture in memory.

use std::rc::Rc;

use cairo::{Context, Format, ImageSurface};
use image::RgbaImage;
use ttt3d_app::scene::{Extent, PixelGrid, Scene, SkinLayout};
use ttt3d_core::rules::{PerSide, Position};
use ttt3d_skin::{Pixel, Role, Skin, pixels};

use super::{Result, SkinPainter};

/// Draws the grid and the pieces alone, as large as fits `extent`. Player 1 moved first.
pub fn render(skin: Rc<Skin>, position: &Position, extent: Pixel) -> Result<RgbaImage> {
    let layout = SkinLayout::new(&skin, Extent { width: extent.x.into(), height: extent.y.into() });
    let mut surface = ImageSurface::create(Format::ARgb32, extent.x, extent.y)?;
    let scene = Scene::of(*position, PerSide::new(Role::Player1, Role::Player2));
    SkinPainter::new(skin).paint(&Context::new(&surface)?, &layout, &scene, PixelGrid::PLAIN)?;
    straight_pixels(&mut surface)
}

/// Copies a surface's pixels, which are premultiplied ARGB, into a picture with straight alpha.
pub fn straight_pixels(surface: &mut ImageSurface) -> Result<RgbaImage> {
    let width = surface.width() as u32;
    let height = surface.height() as u32;
    let data = surface.data().map_err(|_| cairo::Error::SurfaceFinished)?;
    let premultiplied = pixels::from_argb(&data, width, height).ok_or(cairo::Error::InvalidSize)?;
    Ok(pixels::straight(premultiplied))
}
