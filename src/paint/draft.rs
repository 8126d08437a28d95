//! The skin editor's picture of a skin, at any magnification.

use cairo::Context;
use glam::DVec2;
use ttt3d_app::scene::{PixelGrid, Point, Scene, SkinLayout};
use ttt3d_core::rules::{PerSide, Position};
use ttt3d_skin::Role;

use super::{Result, SkinPainter, sprite};

/// A grid is not scaled beyond so many device pixels, which would eat the memory. Its pixels are magnified instead.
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
    let max_smooth_scale = (MAX_SCALED_SIDE / side).floor().max(1.0) / grid.density;
    let smooth_scale = scale.min(max_smooth_scale);
    let magnification = scale / smooth_scale;
    let layout = SkinLayout::at(&skin, Point::default(), smooth_scale);
    cr.save()?;
    cr.translate(origin.x, origin.y);
    cr.scale(magnification, magnification);
    let grid_origin = if smooth_scale == scale { grid.origin + origin } else { DVec2::ZERO };
    let grid = PixelGrid { origin: grid_origin, ..grid };

    match scene {
        Some(scene) => painter.paint(cr, &layout, scene, grid)?,
        None => paint_sample(cr, painter, &layout, grid)?,
    }
    cr.restore()
}

fn paint_sample(cr: &Context, painter: &mut SkinPainter, layout: &SkinLayout, grid: PixelGrid) -> Result {
    let size = painter.skin().size();
    let empty = Scene::of(Position::empty(size), PerSide::new(Role::Player1, Role::Player2));
    painter.paint(cr, layout, &empty, grid)?;
    for spot in &layout.cells.spots {
        let steps_from_corner: usize = size.coordinates(spot.cell).iter().sum();
        let role = Role::PIECES[steps_from_corner % Role::PIECES.len()];
        if role != Role::None {
            let (piece, corner) = painter.sprite(role, spot.cell, layout, grid)?;
            sprite::stamp(cr, &piece, corner, grid, 1.0)?;
        }
    }
    Ok(())
}
