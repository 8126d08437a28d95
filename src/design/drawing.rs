//! A design drawn in one size: all that a skin needs.

use std::sync::Arc;

use glam::DVec2;
use image::RgbaImage;
use ttt3d_app::design::{BoardDesign, Design, DrawError, LayerLayout, Material};
use ttt3d_core::rules::Size;
use ttt3d_skin::pixels::{compact_png, encode_photo};
use ttt3d_skin::{Description, Draft, Picture, Role, Skin};

use super::{board, canvas, piece};
use crate::paint::Result;

pub fn draw_draft(design: &Design, size: Size) -> std::result::Result<Draft, DrawError> {
    let drawing = Drawing::new(design, size, None).map_err(|_| DrawError)?;
    Draft::from_pictures(drawing.description.clone(), drawing.files()).map_err(|_| DrawError)
}

#[derive(Clone)]
pub struct Drawing {
    pub description: Description,
    /// The pictures are in the order of their roles, and have straight alpha.
    pictures: [Arc<RgbaImage>; 4],
    layout: LayerLayout,
    board: BoardDesign,
}

impl Drawing {
    /// Takes over the grid picture of `earlier` if that would be the same, since it is the slowest to draw.
    pub fn new(design: &Design, size: Size, earlier: Option<&Drawing>) -> Result<Drawing> {
        let board = &design.board;
        let plan = board::plan(size, design.layout, board);
        let grid = match earlier {
            Some(earlier) if earlier.has_grid_of(design, size) => earlier.pictures[Role::Grid as usize].clone(),
            _ => Arc::new(canvas::draw(plan.extent, |cr| board::paint(cr, &plan, board))?),
        };

        let reach = design.pieces.iter().map(|piece| piece::reach(piece, &plan)).fold(0.0, f64::max);
        let middle = DVec2::splat(reach);
        let player1 = piece::draw(&design.pieces[0], board, &plan, reach)?;
        let player2 = piece::draw(&design.pieces[1], board, &plan, reach)?;
        let empty = canvas::draw(2.0 * middle, |cr| board::paint_dot(cr, &plan, board, middle))?;
        let pictures = [grid, Arc::new(player1), Arc::new(player2), Arc::new(empty)];

        let pixel = |point: DVec2| point.round().as_ivec2();
        let description = Description {
            name: design.name.clone(),
            author: design.author.clone(),
            size,
            radius: plan.click_radius.round() as i32,
            center: pixel(middle),
            nodes: plan.centres().map(|centre| pixel(centre - middle)).collect(),
        };
        Ok(Drawing { description, pictures, layout: design.layout, board: board.clone() })
    }

    fn has_grid_of(&self, design: &Design, size: Size) -> bool {
        self.description.size == size && self.layout == design.layout && self.board == design.board
    }

    pub fn skin(&self) -> Skin {
        let pictures = self.pictures.each_ref().map(|pixels| Picture::from_straight(RgbaImage::clone(pixels)));
        Skin::new(self.description.clone(), pictures)
    }

    /// Encodes the pictures as files, in the order of their roles.
    pub fn files(&self) -> [Vec<u8>; 4] {
        let [grid, player1, player2, empty] = &self.pictures;
        let is_photo = self.board.material == Material::Glass;
        let grid = if is_photo { encode_photo(grid) } else { compact_png(grid) };
        [grid, compact_png(player1), compact_png(player2), compact_png(empty)]
    }
}
