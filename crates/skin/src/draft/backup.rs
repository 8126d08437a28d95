//! Keeps unsaved work on disk, so that it outlasts a log-out or a kill.
//!
//! Each editor has a folder with an ordinary skin in it, and holds a lock there for as long as it runs.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use ttt3d_files::{self as files, Durability, FileError};

use super::artwork::Provenance;
use super::{Artwork, Draft};
use crate::{Role, Source};

const SKIN_FILE: &str = "unsaved.skin";
const LOCK_FILE: &str = "lock";
/// A link to the skin file that is being edited.
const ORIGIN_LINK: &str = "origin";

pub struct Backup {
    parent: PathBuf,
    origin: Option<PathBuf>,
    /// With its lock. There is none until there is something to keep.
    folder: Option<(PathBuf, File)>,
    /// By role, the pictures that are on disk already, and their files' names.
    written: [Option<(Artwork, String)>; 4],
}

/// The work of an editor that was never closed.
pub struct Recovered {
    pub draft: Draft,
    pub origin: Option<Source>,
    pub backup: Backup,
}

impl Backup {
    /// Its folder will be below `parent`.
    pub fn new(parent: &Path, origin: Option<&Source>) -> Backup {
        let origin = origin.and_then(Source::path).and_then(|path| std::path::absolute(path).ok());
        Backup { parent: parent.to_owned(), origin, folder: None, written: Default::default() }
    }

    /// The newest work below `parent` that no running editor holds.
    pub fn recover(parent: &Path) -> Option<Recovered> {
        let mut folders: Vec<PathBuf> = fs::read_dir(parent).ok()?.flatten().map(|child| child.path()).collect();
        folders.sort_by_cached_key(|folder| fs::metadata(folder).and_then(|it| it.modified()).ok());
        folders.into_iter().rev().find_map(|folder| {
            let lock = File::open(folder.join(LOCK_FILE)).ok().filter(|lock| lock.try_lock().is_ok())?;
            let mut draft = Draft::open_for_repair(&Source::File(folder.join(SKIN_FILE))).ok()?;
            let origin = fs::read_link(folder.join(ORIGIN_LINK)).ok().filter(|path| path.exists()).map(Source::File);
            draft.relink(origin.as_ref().and_then(|origin| Draft::open_for_repair(origin).ok()));
            let backup = Backup { folder: Some((folder, lock)), ..Backup::new(parent, origin.as_ref()) };
            Some(Recovered { draft, origin, backup })
        })
    }

    /// After a kill at any moment, the folder holds either this draft or the last.
    pub fn keep(&mut self, draft: &Draft) -> Result<(), FileError> {
        let folder = self.folder()?;
        let mut names: [String; 4] = Default::default();
        for (role, name) in Role::ALL.into_iter().zip(&mut names) {
            let (artwork, written) = (draft.artwork(role), &mut self.written[role as usize]);
            *name = match written.take().filter(|(old, _)| old == artwork) {
                Some((_, name)) => name,
                None => {
                    let name = format!("{:08x}-{}", rand::random::<u32>(), artwork.plain_name(role));
                    files::write_atomically(&folder.join(&name), artwork.bytes(), Durability::Kill)?;
                    name
                }
            };
            *written = Some((artwork.clone(), name.clone()));
        }
        files::write_atomically(&folder.join(SKIN_FILE), draft.text(&names).as_bytes(), Durability::Kill)?;
        let is_needed =
            |name: &str| [SKIN_FILE, LOCK_FILE, ORIGIN_LINK].contains(&name) || names.iter().any(|it| it == name);
        for child in fs::read_dir(&folder)?.flatten().filter(|it| !it.file_name().to_str().is_some_and(is_needed)) {
            fs::remove_file(child.path())?;
        }
        Ok(())
    }

    /// For work that has been saved, discarded or undone.
    pub fn clear(&mut self) -> Result<(), FileError> {
        self.written = Default::default();
        Ok(self.folder.take().map_or(Ok(()), |(folder, _lock)| fs::remove_dir_all(folder))?)
    }

    /// As a kill does. Dropping it would not do while another test starts a program, which shares the lock.
    #[cfg(test)]
    pub(super) fn abandon(self) {
        self.folder.unwrap().1.unlock().unwrap();
    }

    fn folder(&mut self) -> Result<PathBuf, FileError> {
        if let Some((folder, _)) = &self.folder {
            return Ok(folder.clone());
        }
        fs::create_dir_all(&self.parent)?;
        let folder = tempfile::Builder::new().prefix("skin-").tempdir_in(&self.parent)?;
        let lock = File::create(folder.path().join(LOCK_FILE))?;
        lock.lock()?;
        if let Some(origin) = &self.origin {
            symlink(origin, folder.path().join(ORIGIN_LINK))?;
        }
        Ok(self.folder.insert((folder.keep(), lock)).0.clone())
    }
}

impl Draft {
    /// Pictures that the edited skin has already keep their files there; the others are written when it is saved.
    fn relink(&mut self, edited: Option<Draft>) {
        for (role, artwork) in Role::ALL.into_iter().zip(&mut self.artwork) {
            let same = edited.as_ref().map(|edited| edited.artwork(role)).filter(|it| it.bytes() == artwork.bytes());
            artwork.provenance =
                same.and_then(Artwork::path_in_skin).map_or(Provenance::Chosen, |it| Provenance::Skin(it.into()));
        }
    }
}
