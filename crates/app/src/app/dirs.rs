//! The folders that the program reads and writes.

use std::path::PathBuf;

use ttt3d_core::rules::Size;
use ttt3d_skin::{Library, Package, ResolvedSkin, Skin, Source, dark_name, default_name};

use super::notice::Notice;
use crate::store::Settings;

#[derive(Clone, Debug)]
pub struct Dirs {
    pub settings: PathBuf,
    pub autosave: PathBuf,
    /// For the history, and the puzzles solved.
    pub data: PathBuf,
    /// For the sounds.
    pub cache: PathBuf,
    /// For the manual, since a sandboxed browser reads no hidden folder.
    pub downloads: PathBuf,
    /// The user's own first.
    pub skins: Vec<PathBuf>,
    /// The one among them that the bundled skins were installed into.
    pub installed_skins: Option<PathBuf>,
}

/// Which skin a size is to be shown on: the first of these that exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkinQuery {
    pub size: Size,
    /// One that a saved game brought along.
    pub own: Option<String>,
    /// A skin of any size, whose look is wanted in this one.
    pub look: Option<String>,
    /// The user's own choice of a default.
    pub default: Option<String>,
    /// Which of the game's defaults.
    pub is_dark: bool,
}

#[derive(Debug)]
pub struct LoadedSkin {
    pub skin: Skin,
    /// What saved games and the settings know it by.
    pub reference: String,
    /// Why it is not the one that was asked for.
    pub notices: Vec<Notice>,
    /// What there is to install, if the user has asked for a skin that is not installed.
    pub package: Option<Package>,
}

impl Dirs {
    pub fn library(&self) -> Library {
        Library::new(self.skins.clone())
    }

    /// The size that a window starts with, unless it resumes a series.
    pub fn remembered_size(&self, settings: &Settings) -> Size {
        settings.skin.as_ref().and_then(|skin| self.library().size_of(skin)).unwrap_or_default()
    }

    pub(super) fn find_skin(&self, SkinQuery { size, own, look, default: chosen, is_dark }: &SkinQuery) -> LoadedSkin {
        let (library, default) = (self.library(), default_name(*size));
        let reference = own.clone().or_else(|| library.look_in_size(look.as_ref()?, *size));
        let is_default_the_users = || library.locate(&default).is_some_and(|source| library.owns(&source));
        let stand_in = || {
            let chosen = chosen.clone().filter(|name| library.locate(name).is_some());
            chosen.or_else(|| (*is_dark && !is_default_the_users()).then(|| dark_name(*size)))
        };
        if let Some(stand_in) = reference.is_none().then(stand_in).flatten() {
            // What is stored is the default, which goes on following the style and the user's choice.
            return LoadedSkin { reference: default, ..self.describe_skin(library.load_for_size(&stand_in, *size)) };
        }
        self.describe_skin(library.load_for_size(&reference.unwrap_or(default), *size))
    }

    /// Lists the skin folders, so it is no work for the window's thread.
    pub(super) fn describe_skin(&self, ResolvedSkin { skin, passed_over }: ResolvedSkin) -> LoadedSkin {
        let lost = self.lost_installed_file(&skin.source).map(Notice::SkinGone);
        let notices = lost.into_iter().chain(passed_over.into_iter().map(Notice::SkinPassedOver)).collect();
        LoadedSkin { reference: self.library().reference_to(&skin.source), skin, notices, package: None }
    }

    /// The installed file that an embedded skin stands in for, if that file has been deleted.
    fn lost_installed_file(&self, source: &Source) -> Option<PathBuf> {
        let folder = self.installed_skins.as_ref().filter(|folder| source.container().is_none() && folder.is_dir())?;
        Some(folder.join(source.to_string())).filter(|file| !file.exists())
    }
}
