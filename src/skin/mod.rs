//! From a `.skin` file and its four pictures to a checked skin, and back.
//!
//! `docs/skins.md` specifies the format.

mod cutout;
mod decode;
mod description;
mod draft;
mod fault;
pub mod install;
mod library;
mod likeness;
mod load;
mod parser;
mod photo;
mod picture;
mod pixels;
mod sections;
mod source;
mod syntax;
mod values;
mod warning;
mod writer;

pub use decode::PictureError;
pub use description::{Description, Key, Pixel, Role};
pub use draft::{Backup, Draft, DragMode, Recovered, UndoStack};
pub use fault::{Expected, Fault, Problem, SkinError};
pub use library::{Library, ResolvedSkin, dark_name};
pub use load::{Skin, default_name, describe, picture_paths};
#[cfg(any(fuzzing, test))]
pub use parser::parse;
pub use photo::{Crop, Photo};
pub use picture::{ColourKey, MAX_PIECE_SIDE, Picture};
pub use source::{Source, has_skin_extension};
pub use values::MAX_COORDINATE;

pub const BUNDLED_AUTHOR: &str = "Tic Tac Toe 3D";

#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
