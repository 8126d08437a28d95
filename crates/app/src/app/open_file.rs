//! The job that reads a file which the user has chosen or dropped.

use std::path::PathBuf;

use ttt3d_core::rules::Size;
use ttt3d_engine::Stop;
use ttt3d_skin::{Package, SkinError};

use super::job::Job;
use super::job_context::JobContext;
use super::skin_choice::LoadedSkin;
use crate::store::{LoadError, SavedGame};

#[derive(Debug, PartialEq)]
pub struct OpenFile {
    /// A saved game, or a skin file, folder or archive.
    pub path: PathBuf,
    /// Of several skins, the one in this size is tried.
    pub size: Size,
}

pub enum OpenedFile {
    Game(PathBuf, Result<Box<SavedGame>, LoadError>),
    Skin(Result<Box<LoadedSkin>, SkinError>),
}

impl Job for OpenFile {
    type Output = OpenedFile;

    fn run(&self, context: &JobContext, _: &Stop, report: &dyn Fn(OpenedFile)) {
        // A game may be saved under any name, so that is tried first.
        let game = SavedGame::read(&self.path);
        if game.is_ok() || !Package::is_at(&self.path) {
            report(OpenedFile::Game(self.path.clone(), game.map(Box::new)));
            return;
        }
        let tried = context.dirs.library().try_out(&self.path, self.size);
        let skin = tried.map(|(skin, package)| LoadedSkin::new(skin.into(), package, &context.dirs));
        report(OpenedFile::Skin(skin.map(Box::new)));
    }
}
