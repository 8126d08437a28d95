//! A player's piece: a built-in shape in the board's manner, or the user's picture.

mod drawn;
mod token;

pub use drawn::paint_icon;
use glam::DVec2;
use image::RgbaImage;
use ttt3d_app::design::{BoardDesign, Material, Piece};
use ttt3d_skin::shape::glossy;

use super::plan::Plan;
use super::{canvas, pen};
use crate::paint::{Result, Rgb};

/// A picture's radius, as a share of the room that a cell has.
const TOKEN_SHARE: f64 = 0.96;
const TOKEN_WITH_SHADOW: f64 = 1.14;

/// Returns the distance from a piece's middle to its rim, in pixels.
fn radius(piece: &Piece, plan: &Plan) -> f64 {
    let per_cent = piece.size.clamp(*Piece::SIZES.start(), *Piece::SIZES.end());
    let full_radius = if piece.picture.is_some() { TOKEN_SHARE * plan.room() } else { plan.piece_radius };
    f64::from(per_cent) / 100.0 * full_radius
}

/// Returns the distance from a piece's middle to the end of its shadow, in whole pixels.
pub fn reach(piece: &Piece, plan: &Plan) -> f64 {
    let with_shadow = if piece.picture.is_some() { TOKEN_WITH_SHADOW } else { 1.24 };
    (radius(piece, plan) * with_shadow).ceil()
}

/// Draws a piece in the middle of a square picture, which has `reach` pixels on every side of that middle.
pub fn draw(piece: &Piece, board: &BoardDesign, plan: &Plan, reach: f64) -> Result<RgbaImage> {
    let radius = radius(piece, plan);
    let middle = DVec2::splat(reach);
    let extent = 2.0 * middle;
    if piece.picture.is_some() {
        return canvas::draw(extent, |cr| token::paint(cr, piece, board.colour, radius, middle));
    }
    let flat = drawn::FlatPiece::lying(piece, radius, plan.elevation, middle);
    match board.material {
        Material::Paper => canvas::draw(extent, |cr| flat.sketch(cr, 0.25)),
        // Chalk is pressed on twice, or a small piece would be faint.
        Material::Slate if board.has_surround => canvas::draw(extent, |cr| {
            pen::in_chalk(cr, |cr| flat.sketch(cr, 0.34))?;
            flat.sketch(cr, 0.2)
        }),
        Material::Slate => canvas::draw(extent, |cr| pen::in_chalk(cr, |cr| flat.sketch(cr, 0.32))),
        Material::Plain => canvas::draw(extent, |cr| flat.print(cr)),
        Material::Tiles | Material::Wood | Material::Glass => {
            Ok(glossy::Solid::new(piece.shape, piece.colour.channels(), plan.elevation).render(extent.x as u32, radius))
        }
    }
}

/// Draws a piece that is a picture by itself, as large as fits a square, for a board of this colour.
pub fn draw_token(piece: &Piece, board: Rgb, side: u32) -> Result<RgbaImage> {
    let extent = DVec2::splat(side.into());
    canvas::draw(extent, |cr| token::paint(cr, piece, board, extent.x / 2.0 / TOKEN_WITH_SHADOW, extent / 2.0))
}
