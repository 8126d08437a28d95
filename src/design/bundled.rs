//! The designs of the looks that come with the game.

use ttt3d_skin::{BUNDLED_AUTHOR, Look, without_size};

use super::model::{Design, LayerLayout, Material};
use super::shape::Shape;
use crate::paint::Rgb;

pub fn default() -> Design {
    look("Perspective", LayerLayout::Stacked, Material::Tiles)
}

fn look(name: &str, layout: LayerLayout, material: Material) -> Design {
    Design { author: BUNDLED_AUTHOR.into(), ..Design::new(name, layout, material) }
}

/// In the gallery's order.
pub fn all() -> Vec<Design> {
    use LayerLayout::*;
    use Material::*;
    use Shape::*;
    let recoloured = |mut design: Design, board, pieces: [(Shape, u32); 2]| {
        design.board.colour = Rgb(board);
        for (piece, (shape, colour)) in design.pieces.iter_mut().zip(pieces) {
            (piece.shape, piece.colour) = (shape, Rgb(colour));
        }
        design
    };
    vec![
        default(),
        recoloured(look("Dark", Stacked, Tiles), 0x232a3f, [(Cross, 0xff8a5c), (Ring, 0x3fe0e8)]),
        look("Wood", Stacked, Wood),
        look("Paper", Flat, Paper),
        look("Slate", Stacked, Slate),
        look("Flat", Flat, Tiles),
        look("High contrast", Stacked, Plain),
        recoloured(look("High contrast dark", Stacked, Plain), 0x303030, [(Cross, 0xffe600), (Ring, 0xffffff)]),
    ]
}

/// What its files are called after the size: `high_contrast` for `4x4_high_contrast.skin`.
pub fn key(design: &Design) -> String {
    design.name.to_lowercase().replace(' ', "_")
}

/// By its key, or by the stem of one of its skins.
pub fn find(name: &str) -> Option<Design> {
    let name = name.to_lowercase().replace([' ', '-'], "_");
    all().into_iter().find(|design| key(design) == without_size(&name))
}

/// Nothing for a look that did not come with the game.
pub fn of(look: &Look) -> Option<Design> {
    look.sources().filter(|_| look.is_bundled()).find_map(|source| find(&source.stem()))
}
