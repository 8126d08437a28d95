//! Draws a look, in all three sizes, from a few choices. The bundled skins are made this way too.

// The model, which needs no cairo.
pub mod bundled;
mod edit;
pub mod file;
mod model;
mod own_picture;
mod shape;

// The drawing of a model.
mod board;
mod canvas;
mod drawing;
mod handwriting;
mod look;
mod pen;
mod piece;
mod plan;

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
