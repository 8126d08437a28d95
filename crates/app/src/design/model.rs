//! The choices that make a look.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::EnumIter;
use ttt3d_skin::shape::Shape;
use ttt3d_skin::{Problem, Role, Skin};

use super::colour::Rgb;
use super::own_picture::OwnPicture;
use super::piece::Piece;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub name: String,
    pub author: String,
    pub layout: LayerLayout,
    pub board: BoardDesign,
    /// Player 1's piece comes first.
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
    /// The picture that lies behind glass.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<OwnPicture>,
    /// A picture that another material has replaced is kept while the designer is open.
    #[serde(skip)]
    pub unused_picture: Option<OwnPicture>,
    /// How much darker the picture is made, in per cent.
    #[serde(default)]
    pub dimming: u8,
    /// A board of the first release has no surround, and is drawn as it was until it gets another material.
    #[serde(default, rename = "surround")]
    pub has_surround: bool,
}

/// What the board is made of. It also decides what the built-in shapes are made of.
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
    /// Lists the colours that suit the material. The first is the material's own.
    pub fn colours(self) -> [Rgb; 8] {
        let colours = match self {
            Material::Tiles => [0xe6edf9, 0xd9f0dc, 0xfaf0c8, 0xfbdcc8, 0xf9dbe8, 0xe4dbf7, 0x1f3d33, 0x232a3f],
            Material::Wood => [0xdfb269, 0xedd3a1, 0xcf9552, 0xb9763f, 0xa55a3a, 0x7c5234, 0xb9b0a0, 0x86a08c],
            Material::Paper => [0xfdfcf6, 0xf7eed5, 0xfbf3b4, 0xe4f3df, 0xe0eefb, 0xfbe4ea, 0xd9bd94, 0x1d4a8c],
            Material::Slate => [0x2c3338, 0x24473a, 0x203a55, 0x3d2f4d, 0x54302e, 0x45403a, 0x565d63, 0x141516],
            Material::Plain => [0xc4c4c4, 0xffffff, 0xffe14d, 0x9be39b, 0x9fd4ff, 0xffb3d1, 0x10306b, 0x303030],
            Material::Glass => [0xffffff, 0xd2e6ff, 0xd5f5dc, 0xfff2bf, 0xffd9e6, 0x3a2a55, 0x14284a, 0x15171c],
        };
        colours.map(Rgb)
    }

    fn pieces(self) -> [Piece; 2] {
        let cross = |colour| Piece::new(Shape::Cross, Rgb(colour));
        let ring = |colour| Piece::new(Shape::Ring, Rgb(colour));
        let stone = |colour| Piece::new(Shape::Stone, Rgb(colour));
        match self {
            Material::Tiles | Material::Glass => [cross(0xf0452f), ring(0x1f6fe8)],
            Material::Wood => [stone(0x24262b), stone(0xfaf8f2)],
            Material::Paper => [cross(0xd42a32), ring(0x1c46b8)],
            Material::Slate => [cross(0xffe27a), ring(0x8fdcff)],
            Material::Plain => [cross(0x000000), stone(0xffffff)],
        }
    }
}

impl BoardDesign {
    pub const DIMMINGS: RangeInclusive<u8> = 0..=80;
    /// Most photos are too lively to play in front of.
    const USUAL_DIMMING: u8 = 30;

    fn of(material: Material) -> BoardDesign {
        BoardDesign {
            material,
            colour: material.colours()[0],
            picture: None,
            unused_picture: None,
            dimming: BoardDesign::USUAL_DIMMING,
            has_surround: true,
        }
    }
}

impl Design {
    /// Makes a design in the material's own colour, with the material's own pieces.
    pub fn new(name: &str, layout: LayerLayout, material: Material) -> Design {
        Design {
            name: name.to_owned(),
            author: String::new(),
            layout,
            board: BoardDesign::of(material),
            pieces: material.pieces(),
        }
    }

    /// Makes a copy for the user to change, which passes neither for the original nor for its author's work.
    pub fn copy_named(self, name: String) -> Design {
        Design { name, author: String::new(), ..self }
    }

    /// Shapes and colours that the user has left alone follow the material, since chalk wants other colours than ink.
    pub fn set_material(&mut self, material: Material) {
        if self.board.material == material {
            return;
        }
        let old_defaults = self.board.material.pieces();
        let new_defaults = material.pieces();
        let picture = self.board.picture.take().or(self.board.unused_picture.take());
        self.board = BoardDesign::of(material);
        if material == Material::Glass {
            self.board.picture = picture;
        } else {
            self.board.unused_picture = picture;
        }
        for (player, piece) in self.pieces.iter_mut().enumerate() {
            if piece.shape == old_defaults[player].shape {
                piece.shape = new_defaults[player].shape;
            }
            if piece.colour == old_defaults[player].colour {
                piece.colour = new_defaults[player].colour;
            }
        }
    }

    pub fn set_background(&mut self, picture: OwnPicture) {
        self.set_material(Material::Glass);
        self.board.picture = Some(picture);
    }

    /// Says what is wrong with the pieces on `skin`, which is drawn from this design.
    pub fn warning(&self, skin: &Skin) -> Option<DesignWarning> {
        let problems = || skin.warnings.iter().map(|warning| &warning.problem);
        for problem in problems() {
            if let Problem::InvisiblePiece(role) = problem {
                return Some(DesignWarning::Invisible(*role));
            }
        }
        let are_alike = problems().any(|problem| matches!(problem, Problem::AlikePieces));
        let [first, second] = &self.pieces;
        (are_alike || first.has_picture_of(second)).then_some(DesignWarning::AlikePlayers)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DesignWarning {
    AlikePlayers,
    Invisible(Role),
}
