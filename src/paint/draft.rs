//! The skin editor's picture of a skin, at any magnification.

use cairo::Context;
use glam::DVec2;
use ttt3d_app::scene::{PixelGrid, Point, Scene, SkinLayout};
use ttt3d_core::rules::{PerSide, Position};
use ttt3d_skin::Role;

use super::{Result, SkinPainter, sprite};

/// In device pixels. A grid is not scaled beyond this, which would eat the memory; its pixels are magnified instead.
const MAX_SCALED_SIDE: f64 = 2048.0;

/// Without a scene, the cells take turns to show the three pictures, so that each can be seen to fit.
pub fn paint(
    cr: &Context,
    painter: &mut SkinPainter,
    scene: Option<&Scene>,
    origin: DVec2,
    scale: f64,
    grid: PixelGrid,
) -> Result {
    let skin = painter.skin().clone();
    let side = DVec2::from(skin.picture(Role::Grid).extent()).max_element();
    let smooth_scale = scale.min((MAX_SCALED_SIDE / side).floor().max(1.0) / grid.density);
    let layout = SkinLayout::at(&skin, Point::default(), smooth_scale);
    cr.save()?;
    cr.translate(origin.x, origin.y);
    cr.scale(scale / smooth_scale, scale / smooth_scale);
    let grid_origin = if smooth_scale == scale { grid.origin + origin } else { DVec2::ZERO };
    let grid = PixelGrid { origin: grid_origin, ..grid };

    let empty = Scene::of(Position::empty(skin.size()), PerSide::new(Role::Player1, Role::Player2));
    painter.paint(cr, &layout, scene.unwrap_or(&empty), grid)?;
    for spot in layout.cells.spots.iter().filter(|_| scene.is_none()) {
        let role = Role::PIECES[skin.size().coordinates(spot.cell).iter().sum::<usize>() % Role::PIECES.len()];
        if role != Role::None {
            let (piece, corner) = painter.sprite(role, spot.cell, &layout, grid)?;
            sprite::stamp(cr, &piece, corner, grid, 1.0)?;
        }
    }
    cr.restore()
}
