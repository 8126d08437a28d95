//! A design drawn in one size: all that a skin needs.

use std::sync::Arc;

use glam::DVec2;
use image::RgbaImage;
use ttt3d_core::rules::Size;
use ttt3d_skin::pixels::compact_png;
use ttt3d_skin::{Description, Picture, Skin};

use super::model::{BoardDesign, Design, LayerLayout, Material};
use super::plan::Plan;
use super::{board, canvas, piece};
use crate::paint::Result;

#[derive(Clone)]
pub struct Drawing {
    pub description: Description,
    /// With straight alpha, by role.
    pictures: [Arc<RgbaImage>; 4],
    /// What the grid picture shows.
    grid: (LayerLayout, BoardDesign),
}

impl Drawing {
    /// Takes over the grid picture of `earlier` if that would be the same, since it is the slowest to draw.
    pub fn new(design: &Design, size: Size, earlier: Option<&Drawing>) -> Result<Drawing> {
        let (board, grid) = (&design.board, (design.layout, design.board.clone()));
        let plan = Plan::new(size, design.layout, board::border(board.material));
        let grid_picture = match earlier.filter(|earlier| earlier.description.size == size && earlier.grid == grid) {
            Some(earlier) => earlier.pictures[0].clone(),
            None => canvas::draw(plan.extent, |cr| board::paint(cr, &plan, board))?.into(),
        };
        let reach = design.pieces.iter().map(|piece| piece::reach(piece, &plan)).fold(0.0, f64::max);
        let [one, two] = design.pieces.each_ref().map(|piece| piece::draw(piece, board, &plan, reach));
        let middle = DVec2::splat(reach);
        let empty = canvas::draw(2.0 * middle, |cr| board::paint_dot(cr, &plan, board, middle))?;

        let pixel = |point: DVec2| point.round().as_ivec2();
        let description = Description {
            name: design.name.clone(),
            author: design.author.clone(),
            size,
            radius: plan.click_radius.round() as i32,
            center: pixel(middle),
            nodes: plan.centres().map(|centre| pixel(centre - middle)).collect(),
        };
        Ok(Drawing { description, pictures: [grid_picture, one?.into(), two?.into(), empty.into()], grid })
    }

    pub fn skin(&self) -> Skin {
        let pictures = self.pictures.each_ref().map(|pixels| Picture::from_straight(RgbaImage::clone(pixels)));
        Skin::new(self.description.clone(), pictures)
    }

    /// The pictures as files, by role.
    pub fn files(&self) -> [Vec<u8>; 4] {
        let [grid, one, two, empty] = &self.pictures;
        let is_photo = self.grid.1.material == Material::Glass;
        let grid = if is_photo { canvas::encode_photo(grid) } else { compact_png(grid) };
        [grid, compact_png(one), compact_png(two), compact_png(empty)]
    }
}
