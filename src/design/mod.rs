//! Draws a look, in all three sizes, from a few choices. The bundled skins are made this way too.

mod board;
pub mod bundled;
mod canvas;
mod drawing;
mod edit;
pub mod file;
mod handwriting;
mod look;
mod model;
mod own_picture;
mod pen;
mod piece;
mod plan;
mod shape;

pub use drawing::Drawing;
pub use edit::{Edit, Part};
pub use model::{Design, LayerLayout, Material, Piece};
pub use own_picture::OwnPicture;
pub use piece::paint_icon;
pub use shape::Shape;

#[cfg(test)]
mod art;
#[cfg(test)]
mod tests;
