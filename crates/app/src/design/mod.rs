//! A design: the few choices that a look is drawn from, and the file that keeps them. The drawing is the window's.

pub mod bundled;
mod colour;
mod edit;
pub mod file;
mod look;
mod model;
mod own_picture;
mod piece;

pub use colour::Rgb;
pub use edit::{Edit, Part};
pub use look::{DrawDesign, DrawError};
pub use model::{BoardDesign, Design, DesignWarning, LayerLayout, Material};
pub use own_picture::{OwnPicture, PictureSource};
pub use piece::Piece;
pub use ttt3d_skin::shape::Shape;
