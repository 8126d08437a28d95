//! One change to a design.

use ttt3d_skin::shape::Shape;
use ttt3d_skin::{Crop, Frame};

use super::colour::Rgb;
use super::model::{Design, LayerLayout, Material};
use super::own_picture::OwnPicture;
use super::piece::Piece;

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
    /// Dims the picture behind the board by so many per cent.
    Dimming(u8),
    Shape(usize, Shape),
    /// An emoji or a letter, as a picture.
    Character(usize, OwnPicture),
    /// Brings back the picture that a shape has replaced.
    PictureAgain(usize),
    Crop(usize, Crop),
    Frame(usize, Option<Frame>),
    Size(usize, u8),
}

impl Edit {
    /// Edits of one name that follow each other, such as the steps of a drag, are undone together.
    pub fn run_name(&self) -> Option<&'static str> {
        match self {
            Edit::Name(_) => Some("name"),
            Edit::Author(_) => Some("author"),
            Edit::Dimming(_) => Some("dimming"),
            Edit::Frame(player, _) => Some(["first frame", "second frame"][*player]),
            Edit::Size(player, _) => Some(["first size", "second size"][*player]),
            _ => None,
        }
    }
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
            Edit::Crop(player, crop) => self.pieces[player].set_crop(crop),
            Edit::Frame(player, frame) => self.pieces[player].frame = frame,
            Edit::Dimming(dimming) => self.board.dimming = dimming,
            Edit::Character(player, picture) => self.pieces[player].set_character(picture),
            Edit::PictureAgain(player) => self.pieces[player].use_picture_again(),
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
