//! Saving, removing and exporting looks. The jobs belong to no dialog, so they are done even if theirs is closed.

use std::path::PathBuf;

use ttt3d_engine::Stop;
use ttt3d_files::FileError;
use ttt3d_skin::{Look, Package, Source};

use super::job::Job;
use super::job_context::JobContext;
use super::notice::Failure;
use super::scheduler::JobQueue;
use crate::design::{Design, file};

#[derive(Default)]
pub struct LookWrites {
    pub saves: JobQueue<SaveDesign>,
    pub removals: JobQueue<RemoveLook>,
    pub exports: JobQueue<ExportLook>,
}

impl LookWrites {
    pub fn is_empty(&self) -> bool {
        self.saves.is_empty() && self.removals.is_empty() && self.exports.is_empty()
    }
}

#[derive(Debug, PartialEq)]
pub struct SaveDesign {
    pub design: Design,
    /// The user's look that the new one takes the place of.
    pub replaced: Option<Look>,
}

pub struct SavedLook {
    pub look: Look,
    pub replaced: Option<Look>,
}

impl SaveDesign {
    fn save(&self, context: &JobContext) -> Result<SavedLook, Failure> {
        let draft = self.design.draw_look(context.draw_design).map_err(Failure::DrawLook)?;
        let library = context.dirs.library();
        let written = match &self.replaced {
            Some(old) => library.replace_look(old, &draft),
            None => library.add_look(&draft),
        };
        Ok(SavedLook { look: written.map_err(Failure::SaveLook)?, replaced: self.replaced.clone() })
    }
}

impl Job for SaveDesign {
    type Output = Result<SavedLook, Failure>;

    fn run(&self, context: &JobContext, _: &Stop, report: &dyn Fn(Self::Output)) {
        report(self.save(context));
    }
}

#[derive(Debug, PartialEq)]
pub struct RemoveLook {
    pub look: Look,
    /// The skin that is to come back if the removed one is in use.
    pub fallback: Option<Source>,
}

pub struct Removal {
    /// The skins that are gone, which after an error may be only some.
    pub gone: Vec<Source>,
    /// The job's fallback, unless that is gone too.
    pub fallback: Option<Source>,
    pub error: Option<FileError>,
}

impl Job for RemoveLook {
    type Output = Removal;

    fn run(&self, context: &JobContext, _: &Stop, report: &dyn Fn(Removal)) {
        let error = context.dirs.library().remove_look(&self.look).err();
        let is_gone = |source: &Source| source.path().is_some_and(|path| !path.exists());
        let gone = self.look.sources().filter(|source| is_gone(source)).cloned().collect();
        let fallback = self.fallback.clone().filter(|source| !is_gone(source));
        report(Removal { gone, fallback, error });
    }
}

#[derive(Debug, PartialEq)]
pub struct ExportLook {
    pub look: Look,
    /// The path is as the user has typed it, and may lack the extension.
    pub path: PathBuf,
}

impl Job for ExportLook {
    /// The path of the archive that has been written.
    type Output = Result<PathBuf, Failure>;

    fn run(&self, _: &JobContext, _: &Stop, report: &dyn Fn(Self::Output)) {
        let path = Package::archive_path(self.path.clone());
        let exported = Package::from(self.look.clone()).export(&path, file::for_export);
        if exported.errors.is_empty() {
            report(Ok(path));
        } else {
            report(Err(Failure::Export { is_partial: exported.is_written, errors: exported.errors }));
        }
    }
}
