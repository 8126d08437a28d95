//! The designs of the looks that come with the game.

use ttt3d_skin::shape::Shape;
use ttt3d_skin::{BUNDLED_AUTHOR, Look, without_size};

use super::colour::Rgb;
use super::model::{Design, LayerLayout, Material};
use super::piece::Piece;

pub fn default() -> Design {
    design("Perspective", LayerLayout::Stacked, Material::Tiles)
}

/// Lists the designs in the gallery's order.
pub fn all() -> Vec<Design> {
    vec![
        default(),
        dark(),
        design("Wood", LayerLayout::Stacked, Material::Wood),
        design("Paper", LayerLayout::Flat, Material::Paper),
        design("Slate", LayerLayout::Stacked, Material::Slate),
        design("Flat", LayerLayout::Flat, Material::Tiles),
        design("High contrast", LayerLayout::Stacked, Material::Plain),
        high_contrast_dark(),
    ]
}

fn design(name: &str, layout: LayerLayout, material: Material) -> Design {
    Design { author: BUNDLED_AUTHOR.into(), ..Design::new(name, layout, material) }
}

fn dark() -> Design {
    let mut design = design("Dark", LayerLayout::Stacked, Material::Tiles);
    design.board.colour = Rgb(0x232a3f);
    design.pieces = [Piece::new(Shape::Cross, Rgb(0xff8a5c)), Piece::new(Shape::Ring, Rgb(0x3fe0e8))];
    design
}

fn high_contrast_dark() -> Design {
    let mut design = design("High contrast dark", LayerLayout::Stacked, Material::Plain);
    design.board.colour = Rgb(0x303030);
    design.pieces = [Piece::new(Shape::Cross, Rgb(0xffe600)), Piece::new(Shape::Ring, Rgb::WHITE)];
    design
}

/// Returns what a design's files are called after the size: `high_contrast` for `4x4_high_contrast.skin`.
pub fn key(design: &Design) -> String {
    design.name.to_lowercase().replace(' ', "_")
}

/// Finds a design by its key, or by the stem of one of its skins.
pub fn find(name: &str) -> Option<Design> {
    let name = name.to_lowercase().replace([' ', '-'], "_");
    all().into_iter().find(|design| key(design) == without_size(&name))
}

/// Returns a look's design, or `None` if the look did not come with the game.
pub fn of(look: &Look) -> Option<Design> {
    if !look.is_bundled() {
        return None;
    }
    look.sources().find_map(|source| find(&source.stem()))
}
