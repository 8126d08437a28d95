//! The choices that make a look.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::EnumIter;
use ttt3d_skin::Crop;

use super::own_picture::OwnPicture;
use super::shape::Shape;
use crate::paint::Rgb;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub name: String,
    pub author: String,
    pub layout: LayerLayout,
    pub board: BoardDesign,
    /// Player 1's and player 2's.
    pub pieces: [Piece; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum LayerLayout {
    Stacked,
    Flat,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardDesign {
    pub material: Material,
    pub colour: Rgb,
    /// What lies behind glass.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<OwnPicture>,
}

/// It also decides what the built-in shapes are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Material {
    Tiles,
    Wood,
    Paper,
    Slate,
    /// Flat colours and strong outlines.
    Plain,
    Glass,
}

impl Material {
    /// Colours that suit it. The first is its own.
    pub fn colours(self) -> [Rgb; 8] {
        match self {
            Material::Tiles => [0xe6edf9, 0xd9f0dc, 0xfaf0c8, 0xfbdcc8, 0xf9dbe8, 0xe4dbf7, 0x1f3d33, 0x232a3f],
            Material::Wood => [0xdfb269, 0xedd3a1, 0xcf9552, 0xb9763f, 0xa55a3a, 0x7c5234, 0xb9b0a0, 0x86a08c],
            Material::Paper => [0xfdfcf6, 0xf7eed5, 0xfbf3b4, 0xe4f3df, 0xe0eefb, 0xfbe4ea, 0xd9bd94, 0x1d4a8c],
            Material::Slate => [0x2c3338, 0x24473a, 0x203a55, 0x3d2f4d, 0x54302e, 0x45403a, 0x565d63, 0x141516],
            Material::Plain => [0xc4c4c4, 0xffffff, 0xffe14d, 0x9be39b, 0x9fd4ff, 0xffb3d1, 0x10306b, 0x303030],
            Material::Glass => [0xffffff, 0xd2e6ff, 0xd5f5dc, 0xfff2bf, 0xffd9e6, 0x3a2a55, 0x14284a, 0x15171c],
        }
        .map(Rgb)
    }

    fn pieces(self) -> [(Shape, Rgb); 2] {
        use Shape::*;
        match self {
            Material::Tiles | Material::Glass => [(Cross, 0xf0452f), (Ring, 0x1f6fe8)],
            Material::Wood => [(Stone, 0x24262b), (Stone, 0xfaf8f2)],
            Material::Paper => [(Cross, 0xd42a32), (Ring, 0x1c46b8)],
            Material::Slate => [(Cross, 0xffe27a), (Ring, 0x8fdcff)],
            Material::Plain => [(Cross, 0x000000), (Stone, 0xffffff)],
        }
        .map(|(shape, colour)| (shape, Rgb(colour)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub shape: Shape,
    /// Of the shape, or of the rim round a round picture.
    pub colour: Rgb,
    /// It takes the shape's place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<OwnPicture>,
    pub crop: Crop,
    /// In per cent of what fits a cell.
    pub size: u8,
}

impl Piece {
    pub const SIZES: RangeInclusive<u8> = 50..=125;
    pub const COLOURS: [Rgb; 8] = [
        Rgb(0xf0452f),
        Rgb(0xff9a1f),
        Rgb(0xffd52e),
        Rgb(0x22a954),
        Rgb(0x1f6fe8),
        Rgb(0x9a4de0),
        Rgb(0x24262b),
        Rgb(0xfaf8f2),
    ];

    pub fn set_shape(&mut self, shape: Shape) {
        (self.shape, self.picture) = (shape, None);
    }

    pub fn set_picture(&mut self, picture: OwnPicture) {
        self.crop = picture.photo().suggested_crop();
        self.picture = Some(picture);
    }

    pub fn shows_colour(&self) -> bool {
        self.picture.is_none() || self.crop == Crop::Round
    }

    pub(super) fn scale(&self) -> f64 {
        f64::from(self.size.clamp(*Piece::SIZES.start(), *Piece::SIZES.end())) / 100.0
    }
}

impl Design {
    /// In the material's own colour, with its own pieces.
    pub fn new(name: &str, layout: LayerLayout, material: Material) -> Design {
        let piece = |(shape, colour)| Piece { shape, colour, picture: None, crop: Crop::Round, size: 100 };
        Design {
            name: name.to_owned(),
            author: String::new(),
            layout,
            board: BoardDesign { material, colour: material.colours()[0], picture: None },
            pieces: material.pieces().map(piece),
        }
    }

    /// A copy for the user to change, which passes neither for the original nor for its author's work.
    pub fn copy_named(self, name: String) -> Design {
        Design { name, author: String::new(), ..self }
    }

    /// Shapes and colours that the user has left alone follow, since chalk wants other colours than ink.
    pub fn set_material(&mut self, material: Material) {
        let old = self.board.material;
        if old == material {
            return;
        }
        self.board = BoardDesign { material, colour: material.colours()[0], picture: None };
        for ((piece, old), (shape, colour)) in self.pieces.iter_mut().zip(old.pieces()).zip(material.pieces()) {
            piece.shape = if piece.shape == old.0 { shape } else { piece.shape };
            piece.colour = if piece.colour == old.1 { colour } else { piece.colour };
        }
    }

    pub fn set_background(&mut self, picture: OwnPicture) {
        self.set_material(Material::Glass);
        self.board.picture = Some(picture);
    }
}
