//! The folders that the program reads and writes.

use std::path::PathBuf;

use super::job::LoadedSkin;
use super::notice::Notice;
use crate::skin::{Library, ResolvedSkin, Source};

#[derive(Clone, Debug)]
pub struct Dirs {
    pub settings: PathBuf,
    pub autosave: PathBuf,
    /// For the history, and the puzzles solved.
    pub data: PathBuf,
    /// For the sounds and the manual.
    pub cache: PathBuf,
    /// The user's own first.
    pub skins: Vec<PathBuf>,
    /// The one among them that the bundled skins were installed into.
    pub installed_skins: Option<PathBuf>,
}

impl Dirs {
    pub fn library(&self) -> Library {
        Library::new(self.skins.clone())
    }

    /// Lists the skin folders, so it is no work for the window's thread.
    pub(super) fn describe_skin(&self, ResolvedSkin { skin, passed_over }: ResolvedSkin) -> LoadedSkin {
        let lost = self.lost_installed_file(&skin.source).map(Notice::SkinGone);
        let notices = lost.into_iter().chain(passed_over.into_iter().map(Notice::SkinPassedOver)).collect();
        LoadedSkin { reference: self.library().reference_to(&skin.source), skin, notices }
    }

    /// The installed file that an embedded skin stands in for, if that file has been deleted.
    fn lost_installed_file(&self, source: &Source) -> Option<PathBuf> {
        let folder = self.installed_skins.as_ref().filter(|folder| source.path().is_none() && folder.is_dir())?;
        Some(folder.join(source.to_string())).filter(|file| !file.exists())
    }
}
