//! One change to a design.

use ttt3d_skin::Crop;
use ttt3d_skin::shape::Shape;

use super::colour::Rgb;
use super::model::{Design, LayerLayout, Material, Piece};
use super::own_picture::OwnPicture;

/// A part of a design that has a colour, and may have a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Board,
    /// Player 1's piece has the index 0.
    Piece(usize),
}

#[derive(Clone, Debug)]
pub enum Edit {
    Name(String),
    Author(String),
    Layout(LayerLayout),
    Material(Material),
    Colour(Part, Rgb),
    /// Picks a colour by its index in [`Design::colours_for`].
    OfferedColour(Part, usize),
    Picture(Part, OwnPicture),
    Shape(usize, Shape),
    Crop(usize, Crop),
    Size(usize, u8),
}

impl Design {
    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Name(name) => self.name = name,
            Edit::Author(author) => self.author = author,
            Edit::Layout(layout) => self.layout = layout,
            Edit::Material(material) => self.set_material(material),
            Edit::Colour(Part::Board, colour) => self.board.colour = colour,
            Edit::Colour(Part::Piece(player), colour) => self.pieces[player].colour = colour,
            Edit::OfferedColour(part, index) => self.apply(Edit::Colour(part, self.colours_for(part)[index])),
            Edit::Picture(Part::Board, picture) => self.set_background(picture),
            Edit::Picture(Part::Piece(player), picture) => self.pieces[player].set_picture(picture),
            Edit::Shape(player, shape) => self.pieces[player].set_shape(shape),
            Edit::Crop(player, crop) => self.pieces[player].crop = crop,
            Edit::Size(player, size) => self.pieces[player].size = size,
        }
    }

    pub fn colours_for(&self, part: Part) -> [Rgb; 8] {
        match part {
            Part::Board => self.board.material.colours(),
            Part::Piece(_) => Piece::COLOURS,
        }
    }
}
