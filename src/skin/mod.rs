//! From a `.skin` file and its four pictures to a checked skin, and back.
//!
//! `docs/skins.md` specifies the format.

mod archive;
mod cutout;
mod decode;
mod description;
mod draft;
mod fault;
mod install;
mod library;
mod likeness;
mod load;
mod look;
mod look_draft;
mod naming;
mod package;
mod parser;
mod photo;
mod picture;
pub mod pixels;
mod removal;
mod sections;
mod source;
mod syntax;
mod values;
mod warning;
mod writer;

#[cfg(any(fuzzing, test))]
pub use archive::Archive;
pub use archive::{MAX_ARCHIVE_BYTES, MAX_ENTRIES, MAX_SKINS, PackageError};
pub use decode::PictureError;
pub use description::{Description, Key, Pixel, Role};
pub use draft::{Backup, Draft, DragMode, Recovered, UndoStack};
pub use fault::{Expected, Fault, Problem, SkinError};
pub use install::Installation;
pub use library::{Library, ResolvedSkin, dark_name};
pub use load::{Skin, default_name, describe, picture_paths};
pub use look::{Look, Member, Origin};
pub use look_draft::LookDraft;
#[cfg(test)]
pub use naming::sized_stem;
pub use naming::{stem_for, without_size};
pub use package::Package;
#[cfg(any(fuzzing, test))]
pub use parser::parse;
pub use photo::{Crop, Photo};
pub use picture::{ColourKey, MAX_PIECE_SIDE, Picture};
pub use source::{Source, has_skin_extension};
pub use values::MAX_COORDINATE;

pub const BUNDLED_AUTHOR: &str = "Tic Tac Toe 3D";

#[cfg(test)]
mod install_tests;
#[cfg(test)]
mod package_tests;
#[cfg(test)]
mod picture_tests;
#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;
