//! The skin designer's choices and warnings.

use std::path::Path;

use ttt3d_app::design::{DesignWarning, LayerLayout, Material, Part, Shape};
use ttt3d_skin::{Crop, Role};

use super::skin;
use super::text::Passage;
use crate::i18n::tr;

pub fn layout(layout: LayerLayout) -> String {
    match layout {
        // Translators: The layers lie one above the other.
        LayerLayout::Stacked => tr!("Stacked"),
        LayerLayout::Flat => tr!("Side by side"),
    }
}

pub fn material(material: Material) -> String {
    match material {
        // Translators: The board is made of them.
        Material::Tiles => tr!("Tiles"),
        Material::Wood => tr!("Wood"),
        Material::Paper => tr!("Paper"),
        Material::Slate => tr!("Slate"),
        // Translators: The board has one colour and no texture.
        Material::Plain => tr!("Plain"),
        // Translators: The board is glass before a photo, which is chosen next.
        Material::Glass => tr!("Backdrop…"),
    }
}

pub fn shape(shape: Shape) -> String {
    match shape {
        Shape::Cross => tr!("Cross"),
        Shape::Ring => tr!("Ring"),
        // Translators: The piece has the shape of a pebble.
        Shape::Stone => tr!("Stone"),
        Shape::Star => tr!("Star"),
        Shape::Heart => tr!("Heart"),
        Shape::Square => tr!("Square"),
        Shape::Triangle => tr!("Triangle"),
    }
}

/// Returns a crop's name, and what it does.
pub fn crop(crop: Crop) -> Passage {
    match crop {
        // Translators: The picture is cut to a circle.
        Crop::Round => Passage { heading: tr!("Round"), body: tr!("The circle in the frame, in a coloured rim") },
        // Translators: The subject is cut out of the picture.
        Crop::CutOut => Passage { heading: tr!("Cut out"), body: tr!("Without its plain background") },
        // Translators: The picture is not cut.
        Crop::Whole => Passage { heading: tr!("Whole"), body: tr!("The picture as it is") },
    }
}

/// Says what a part's picture is for.
pub fn picture_title(part: Part) -> String {
    match part {
        Part::Board => tr!("Picture behind the board"),
        Part::Piece(0) => skin::role(Role::Player1),
        Part::Piece(_) => skin::role(Role::Player2),
    }
}

pub fn warning(warning: DesignWarning) -> String {
    match warning {
        DesignWarning::AlikePlayers => {
            tr!("The two players are hard to tell apart. Give one of them another colour, shape or picture.")
        }
        DesignWarning::Invisible(piece) => skin::invisible_piece(piece),
    }
}

/// A picture that was pasted or dropped may have no file.
pub fn picture_not_used(file: Option<&Path>) -> String {
    match file.and_then(Path::file_name) {
        Some(name) => tr!("Could not use “{file}”", file = name.display()),
        None => tr!("Could not use the picture"),
    }
}

pub fn no_memory() -> String {
    tr!("There is not enough memory to draw the picture.")
}
