//! A skin with some pieces on it, as a picture in memory.

use std::rc::Rc;

use cairo::{Context, Format, ImageSurface};
use image::RgbaImage;
use ttt3d_app::scene::{Extent, PixelGrid, Scene, SkinLayout};
use ttt3d_core::rules::{PerSide, Position};
use ttt3d_skin::{Pixel, Role, Skin, pixels};

use super::{Result, SkinPainter};

/// The grid and the pieces alone, as large as fits `extent`. Player 1 moved first.
pub fn render(skin: Rc<Skin>, position: &Position, extent: Pixel) -> Result<RgbaImage> {
    let layout = SkinLayout::new(&skin, Extent { width: extent.x.into(), height: extent.y.into() });
    let mut surface = ImageSurface::create(Format::ARgb32, extent.x, extent.y)?;
    let scene = Scene::of(*position, PerSide::new(Role::Player1, Role::Player2));
    SkinPainter::new(skin).paint(&Context::new(&surface)?, &layout, &scene, PixelGrid::PLAIN)?;
    straight_pixels(&mut surface)
}

pub fn straight_pixels(surface: &mut ImageSurface) -> Result<RgbaImage> {
    let (width, height) = (surface.width() as u32, surface.height() as u32);
    let rgba = |&pixel: &[u8; 4]| u32::from_ne_bytes(pixel).rotate_left(8).to_be_bytes();
    let data = surface.data().map_err(|_| cairo::Error::SurfaceFinished)?;
    let bytes = data.as_chunks().0.iter().map(rgba).collect::<Vec<_>>().into_flattened();
    RgbaImage::from_raw(width, height, bytes).map(pixels::straight).ok_or(cairo::Error::InvalidSize)
}
