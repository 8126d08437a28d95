//! The application's icon: three layers with a line through them.

use glam::{DVec2, dvec2};
use image::RgbaImage;

use crate::design::canvas::{self, rounded_polygon};
use crate::design::plan::Plan;
use crate::design::{bundled, piece};
use crate::paint::{Result, Rgb};
use crate::rules::Size;

/// The icon is drawn in a square of this side.
const UNITS: f64 = 256.0;
const PIECE_RADIUS: f64 = 34.0;

pub fn draw(side: f64) -> Result<RgbaImage> {
    let design = &bundled::default();
    let plan = Plan::new(Size::Three, design.layout, 0.0);
    canvas::draw(DVec2::splat(side), |cr| {
        cr.scale(side / UNITS, side / UNITS);
        for top in [22.0, 98.0, 174.0] {
            let corners = [(62.0, 0.0), (252.0, 0.0), (194.0, 58.0), (4.0, 58.0)];
            let outline = |drop: f64| rounded_polygon(cr, corners.map(|(x, y)| dvec2(x, top + y + drop)), 18.0);
            (1..=10).for_each(|drop| outline(drop.into()));
            Rgb(0x5b70a4).set(cr, 1.0);
            cr.fill()?;
            outline(0.0);
            canvas::set_vertical_gradient(cr, top, top + 58.0, [Rgb(0xc3d1ec), Rgb(0xf4f8fe)])?;
            cr.fill()?;
        }
        let places = [&[(88.0, 46.0), (128.0, 122.0), (168.0, 198.0)][..], &[(172.0, 46.0), (86.0, 198.0)]];
        for (piece, places) in design.pieces.iter().zip(places) {
            let picture = piece::draw(piece, &design.board, &plan, piece::reach(piece, &plan))?;
            for &place in places {
                canvas::stamp(cr, picture.clone(), PIECE_RADIUS / plan.piece_radius, place.into())?;
            }
        }
        Ok(())
    })
}
