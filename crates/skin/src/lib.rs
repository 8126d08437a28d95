//! From a `.skin` file and its four pictures to a checked skin, and back.
//!
//! This crate serves the `ttt3d` package alone. It is not published, and promises nothing to other programs.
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
mod recolour;
mod removal;
mod replacement;
mod sections;
pub mod shape;
mod source;
mod syntax;
mod undo_stack;
mod values;
mod version;
mod warning;
mod writer;

pub use archive::{Archive, MAX_ARCHIVE_BYTES, MAX_ENTRIES, MAX_SKINS, PackageError};
pub use decode::PictureError;
pub use description::{Description, Pixel, Role, SkinKey};
pub use draft::{Backup, Draft, DragMode, Recovered, RowSpacing};
pub use fault::{Expected, Fault, Problem, SkinError};
pub use install::Installation;
pub use library::{Library, ResolvedSkin};
pub use load::{Skin, default_name, describe, picture_paths};
pub use look::{Look, Member, Origin};
pub use look_draft::{LookDraft, TrimDesign};
pub use naming::{sized_stem, stem_for, without_size};
pub use package::Package;
pub use parser::parse;
pub use photo::{Crop, DesktopLoader, DesktopPicture, Frame, MAX_PHOTO_BYTES, Photo};
pub use picture::{ColourKey, MAX_PIECE_SIDE, Picture};
pub use source::{Source, has_skin_extension};
pub use undo_stack::UndoStack;
pub use values::MAX_COORDINATE;
pub use version::Version;

/// The author of the skins that come with the game.
pub const BUNDLED_AUTHOR: &str = "Tic Tac Toe 3D";

#[cfg(test)]
mod install_tests;
#[cfg(test)]
mod package_tests;
#[cfg(test)]
mod picture_tests;
#[cfg(any(test, feature = "samples"))]
pub mod samples;
#[cfg(test)]
mod tests;
