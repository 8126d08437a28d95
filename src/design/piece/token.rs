//! A picture as a piece.

use std::f64::consts::TAU;

use cairo::Context;
use glam::DVec2;
use image::RgbaImage;
use ttt3d_app::design::Piece;
use ttt3d_skin::Crop;
use ttt3d_skin::pixels::{mean_colour, silhouette};

use crate::design::canvas;
use crate::paint::{Result, Rgb};

/// The rim's width is a share of the radius. Two faces differ less, at a cell's size, than two colours do.
const RIM: f64 = 0.15;
/// A piece whose colour is nearer than this to the board's gets an outline. Black and white are 1.7 apart.
const LEAST_CONTRAST: f64 = 0.3;

pub fn paint(cr: &Context, piece: &Piece, board: Rgb, radius: f64, middle: DVec2) -> Result {
    let is_round = piece.crop == Crop::Round;
    if is_round {
        paint_disc(cr, piece.colour, radius, middle)?;
    }
    let picture_radius = if is_round { radius * (1.0 - RIM) } else { radius };
    let side = 2 * picture_radius.round() as u32;
    let Some(fitted) = piece.fitted_picture(side) else { return Ok(()) };
    if !is_round && mean_colour(&fitted).distance(board.channels().into()) < LEAST_CONTRAST {
        paint_outline(cr, &fitted, board.contrast(), 0.06 * radius, middle)?;
    }
    canvas::stamp(cr, fitted, 1.0, middle)
}

/// Draws the disc under a round picture, which shows as its rim.
fn paint_disc(cr: &Context, colour: Rgb, radius: f64, middle: DVec2) -> Result {
    canvas::ellipse(cr, middle + DVec2::Y * 0.05 * radius, DVec2::splat(radius));
    canvas::shadow(cr, 0.08 * radius)?;
    canvas::ellipse(cr, middle, DVec2::splat(radius));
    let shades = [colour.mixed(Rgb::WHITE, 0.18), colour.mixed(Rgb::BLACK, 0.15)];
    canvas::set_vertical_gradient(cr, middle.y - radius, middle.y + radius, shades)?;
    cr.fill()
}

/// Draws an outline as copies of the picture's silhouette, moved outwards in all directions.
fn paint_outline(cr: &Context, pixels: &RgbaImage, colour: Rgb, width: f64, middle: DVec2) -> Result {
    const COPIES: u8 = 16;
    let silhouette = silhouette(pixels.clone(), colour.bytes());
    let angles = (0..COPIES).map(|copy| TAU * f64::from(copy) / f64::from(COPIES));
    canvas::stamp_each(cr, silhouette, 1.0, angles.map(|angle| middle + DVec2::from_angle(angle) * width))
}
