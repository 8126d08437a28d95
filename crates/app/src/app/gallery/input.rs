//! What the gallery's dialog sends, and the dialogs that it leads to.

use std::path::PathBuf;

use strum::EnumIter;
use ttt3d_core::rules::Size;
use ttt3d_skin::{Look, Source};

#[derive(Clone, Debug)]
pub enum GalleryInput {
    /// Selects the look with this index in [`Gallery::listings`](super::Gallery::listings).
    Select(usize),
    /// Shows the selected look in this size.
    Preview(Size),
    /// The preview has read a skin's pictures, which tells whether the skin works.
    Previewed {
        source: Source,
        is_broken: bool,
    },
    /// `default_name` is what a new look is called in the user's language.
    Run {
        command: GalleryCommand,
        default_name: String,
    },
    /// Lists the looks of a skin file, a folder or an archive among the others.
    Open(PathBuf),
    Export(Look, PathBuf),
    /// The node editor has saved this skin.
    Edited(Source),
    /// Closes the gallery, and plays on the skin in the preview.
    Choose,
    Close,
}

/// One of the gallery's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum GalleryCommand {
    New,
    OpenFile,
    Install,
    Edit,
    Export,
    Remove,
    EditNodes,
    MakeDefault,
    RestoreDefault,
    OpenFolder,
    ShowOwnFolder,
}
