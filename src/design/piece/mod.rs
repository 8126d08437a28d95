//! A player's piece: a built-in shape in the board's manner, or the user's picture.

mod drawn;
mod glossy;
mod token;

pub use drawn::paint_icon;
use glam::DVec2;
use image::RgbaImage;

use super::model::{BoardDesign, Material, Piece};
use super::plan::Plan;
use super::{canvas, pen};
use crate::paint::Result;

/// A picture's radius, as a share of the room that a cell has.
const TOKEN_SHARE: f64 = 0.96;

/// From its middle to its rim, in pixels.
fn radius(piece: &Piece, plan: &Plan) -> f64 {
    piece.scale() * if piece.picture.is_some() { TOKEN_SHARE * plan.room() } else { plan.piece_radius }
}

/// From its middle to the end of its shadow, in whole pixels.
pub fn reach(piece: &Piece, plan: &Plan) -> f64 {
    (radius(piece, plan) * if piece.picture.is_some() { 1.14 } else { 1.24 }).ceil()
}

/// In the middle of a square picture that has `reach` pixels on every side of it.
pub fn draw(piece: &Piece, board: &BoardDesign, plan: &Plan, reach: f64) -> Result<RgbaImage> {
    let (radius, extent) = (radius(piece, plan), DVec2::splat(2.0 * reach));
    let figure = drawn::Figure::lying(piece, radius, plan.elevation, extent / 2.0);
    match (&piece.picture, board.material) {
        (Some(picture), _) => {
            canvas::draw(extent, |cr| token::paint(cr, piece, picture, board.colour, radius, extent / 2.0))
        }
        (None, Material::Paper) => canvas::draw(extent, |cr| figure.sketch(cr, 0.25)),
        (None, Material::Slate) => canvas::draw(extent, |cr| pen::in_chalk(cr, |cr| figure.sketch(cr, 0.32))),
        (None, Material::Plain) => canvas::draw(extent, |cr| figure.print(cr)),
        (None, Material::Tiles | Material::Wood | Material::Glass) => {
            Ok(glossy::Solid::new(piece, plan.elevation).render(extent.x as u32, radius))
        }
    }
}
