//! A picture as a piece.

use cairo::Context;
use glam::DVec2;

use crate::design::canvas;
use crate::design::model::Piece;
use crate::design::own_picture::OwnPicture;
use crate::paint::{Result, Rgb};
use crate::skin::Crop;

/// As a share of the radius. Two faces differ less, at a cell's size, than two colours do.
const RIM: f64 = 0.15;

pub fn paint(cr: &Context, piece: &Piece, picture: &OwnPicture, radius: f64, middle: DVec2) -> Result {
    let is_round = piece.crop == Crop::Round;
    if is_round {
        canvas::ellipse(cr, middle + DVec2::Y * 0.05 * radius, DVec2::splat(radius));
        canvas::shadow(cr, 0.08 * radius)?;
        canvas::ellipse(cr, middle, DVec2::splat(radius));
        let shades = [piece.colour.mixed(Rgb::WHITE, 0.18), piece.colour.mixed(Rgb::BLACK, 0.15)];
        canvas::set_vertical_gradient(cr, middle.y - radius, middle.y + radius, shades)?;
        cr.fill()?;
    }
    let side = 2 * (radius * if is_round { 1.0 - RIM } else { 1.0 }).round() as u32;
    canvas::stamp(cr, picture.photo().fitted(piece.crop, side, side), 1.0, middle)
}
