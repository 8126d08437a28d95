//! What has gone wrong, in no particular language.

use std::mem::discriminant;
use std::path::PathBuf;

use ttt3d_core::rules::TextError;
use ttt3d_files::FileError;
use ttt3d_skin::{PictureError, SkinError, Source};

use super::panic::Panic;
use crate::design::DrawError;
use crate::store::{LoadError, StoreError};

/// Something that the user should know, though the game goes on.
#[derive(Debug)]
pub enum Notice {
    Store(StoreError),
    /// Another skin is shown instead of this one.
    SkinPassedOver(SkinError),
    SkinGone(PathBuf),
    /// The skin's files have changed, and the last good version is still shown.
    SkinNotReloaded(SkinError),
    /// The program ended in the middle of a game at the table.
    TableGameKept,
}

impl Notice {
    /// Says whether both notices say the same kind of thing about the same file.
    pub fn repeats(&self, other: &Notice) -> bool {
        discriminant(self) == discriminant(other) && self.file() == other.file()
    }

    fn file(&self) -> String {
        match self {
            Notice::Store(StoreError::Quarantined { kept_as: path, .. })
            | Notice::Store(StoreError::LeftAlone { path, .. } | StoreError::NotWritten { path, .. })
            | Notice::SkinGone(path) => path.display().to_string(),
            Notice::SkinPassedOver(error) | Notice::SkinNotReloaded(error) => error.source.to_string(),
            Notice::TableGameKept => String::new(),
        }
    }
}

/// Something that the user asked for and did not get.
#[derive(Debug)]
pub enum Failure {
    OpenGame(PathBuf, LoadError),
    SaveGame(PathBuf, FileError),
    Paste(TextError),
    Skin(SkinError),
    OpenDesign(Source, LoadError),
    /// A picture cannot serve in a design. One that was pasted or dropped may have no file.
    Picture(Option<PathBuf>, PictureError),
    /// A design could not be drawn to be saved.
    DrawLook(DrawError),
    /// A design could not be drawn for the node editor.
    DrawOwnBoard(DrawError),
    SaveLook(FileError),
    RemoveLook(FileError),
    /// A partial failure has installed some of the skins.
    Install {
        is_partial: bool,
        errors: Vec<SkinError>,
    },
    /// A partial failure has exported some of the skins.
    Export {
        is_partial: bool,
        errors: Vec<SkinError>,
    },
    ClearHistory(FileError),
    /// A bug has ended some background work.
    Panic(Panic),
}
