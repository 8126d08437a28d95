//! A picture as a piece.

use std::f64::consts::TAU;

use cairo::Context;
use glam::{DVec2, DVec3, DVec4};
use image::RgbaImage;
use ttt3d_skin::Crop;

use crate::design::canvas;
use crate::design::model::Piece;
use crate::design::own_picture::OwnPicture;
use crate::paint::{Result, Rgb};

/// As a share of the radius. Two faces differ less, at a cell's size, than two colours do.
const RIM: f64 = 0.15;
/// A piece whose colour is nearer than this to the board's gets an outline. Black and white are 1.7 apart.
const LEAST_CONTRAST: f64 = 0.3;

pub fn paint(cr: &Context, piece: &Piece, picture: &OwnPicture, board: Rgb, radius: f64, middle: DVec2) -> Result {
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
    let fitted = picture.photo().fitted(piece.crop, side, side);
    if !is_round && mean_colour(&fitted).distance(board.channels().into()) < LEAST_CONTRAST {
        paint_outline(cr, &fitted, board.contrast(), 0.06 * radius, middle)?;
    }
    canvas::stamp(cr, fitted, 1.0, middle)
}

fn mean_colour(pixels: &RgbaImage) -> DVec3 {
    let channels = pixels.pixels().map(|pixel| DVec4::from(pixel.0.map(f64::from)) / 255.0);
    let sum: DVec4 = channels.map(|pixel| pixel.truncate().extend(1.0) * pixel.w).sum();
    sum.truncate() / sum.w.max(1.0)
}

fn paint_outline(cr: &Context, pixels: &RgbaImage, colour: Rgb, width: f64, middle: DVec2) -> Result {
    const COPIES: u8 = 16;
    let [_, red, green, blue] = colour.0.to_be_bytes();
    let mut silhouette = pixels.clone();
    silhouette.pixels_mut().for_each(|pixel| pixel.0 = [red, green, blue, pixel[3]]);
    let offsets = (0..COPIES).map(|copy| DVec2::from_angle(TAU * f64::from(copy) / f64::from(COPIES)) * width);
    canvas::stamp_at(cr, silhouette, 1.0, offsets.map(|offset| middle + offset))
}
