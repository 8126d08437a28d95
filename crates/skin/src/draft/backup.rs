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
    /// There is no folder until there is something to keep.
    folder: Option<LockedFolder>,
    /// The pictures that are on disk already, by role.
    written: [Option<WrittenPicture>; 4],
}

struct LockedFolder {
    path: PathBuf,
    lock: File,
}

struct WrittenPicture {
    artwork: Artwork,
    file_name: String,
}

/// The work of an editor that was never closed.
pub struct Recovered {
    pub draft: Draft,
    pub origin: Option<Source>,
    pub backup: Backup,
}

impl Backup {
    /// The backup's folder will be below `parent`.
    pub fn new(parent: &Path, origin: Option<&Source>) -> Backup {
        let origin = origin.and_then(Source::path).and_then(|path| std::path::absolute(path).ok());
        Backup { parent: parent.to_owned(), origin, folder: None, written: Default::default() }
    }

    /// The newest work below `parent` that no running editor holds.
    pub fn recover(parent: &Path) -> Option<Recovered> {
        let mut folders: Vec<PathBuf> = fs::read_dir(parent).ok()?.flatten().map(|child| child.path()).collect();
        folders.sort_by_cached_key(|folder| fs::metadata(folder).and_then(|metadata| metadata.modified()).ok());
        folders.into_iter().rev().find_map(|folder| Backup::recover_folder(parent, folder))
    }

    fn recover_folder(parent: &Path, path: PathBuf) -> Option<Recovered> {
        let lock = File::open(path.join(LOCK_FILE)).ok()?;
        lock.try_lock().ok()?;
        let mut draft = Draft::open_for_repair(&Source::File(path.join(SKIN_FILE))).ok()?;
        let origin = fs::read_link(path.join(ORIGIN_LINK)).ok().filter(|target| target.exists()).map(Source::File);
        let edited = origin.as_ref().and_then(|origin| Draft::open_for_repair(origin).ok());
        draft.relink(edited);
        let backup = Backup { folder: Some(LockedFolder { path, lock }), ..Backup::new(parent, origin.as_ref()) };
        Some(Recovered { draft, origin, backup })
    }

    /// After a kill at any moment, the folder holds either this draft or the last.
    pub fn keep(&mut self, draft: &Draft) -> Result<(), FileError> {
        let folder = self.folder()?;
        let mut pictures: [String; 4] = Default::default();
        for role in Role::ALL {
            pictures[role as usize] = self.keep_picture(&folder, role, draft.artwork(role))?;
        }
        files::write_atomically(&folder.join(SKIN_FILE), draft.text(&pictures).as_bytes(), Durability::Kill)?;

        let mut needed = vec![SKIN_FILE, LOCK_FILE, ORIGIN_LINK];
        needed.extend(pictures.iter().map(String::as_str));
        for child in fs::read_dir(&folder)?.flatten() {
            if !needed.iter().any(|&name| child.file_name() == name) {
                fs::remove_file(child.path())?;
            }
        }
        Ok(())
    }

    /// Writes a picture unless it is on disk already, and returns its file's name.
    fn keep_picture(&mut self, folder: &Path, role: Role, artwork: &Artwork) -> Result<String, FileError> {
        let written = &mut self.written[role as usize];
        let file_name = match written.take() {
            Some(old) if old.artwork == *artwork => old.file_name,
            _ => {
                let file_name = format!("{:08x}-{}", rand::random::<u32>(), artwork.plain_name(role));
                files::write_atomically(&folder.join(&file_name), artwork.bytes(), Durability::Kill)?;
                file_name
            }
        };
        *written = Some(WrittenPicture { artwork: artwork.clone(), file_name: file_name.clone() });
        Ok(file_name)
    }

    /// Deletes the backup of work that has been saved, discarded or undone.
    pub fn clear(&mut self) -> Result<(), FileError> {
        self.written = Default::default();
        if let Some(folder) = self.folder.take() {
            fs::remove_dir_all(&folder.path)?;
            drop(folder.lock);
        }
        Ok(())
    }

    /// Releases the lock, as a kill does. Dropping the backup would not do while another test starts a program,
    /// which shares the lock.
    #[cfg(test)]
    pub(super) fn abandon(self) {
        self.folder.unwrap().lock.unlock().unwrap();
    }

    /// Makes and locks the folder, unless that has been done.
    fn folder(&mut self) -> Result<PathBuf, FileError> {
        if let Some(folder) = &self.folder {
            return Ok(folder.path.clone());
        }
        fs::create_dir_all(&self.parent)?;
        let folder = tempfile::Builder::new().prefix("skin-").tempdir_in(&self.parent)?;
        let lock = File::create(folder.path().join(LOCK_FILE))?;
        lock.lock()?;
        if let Some(origin) = &self.origin {
            symlink(origin, folder.path().join(ORIGIN_LINK))?;
        }
        let path = folder.keep();
        self.folder = Some(LockedFolder { path: path.clone(), lock });
        Ok(path)
    }
}

impl Draft {
    /// Pictures that the edited skin has already keep their files there; the others are written when it is saved.
    fn relink(&mut self, edited: Option<Draft>) {
        for (role, artwork) in Role::ALL.into_iter().zip(&mut self.artwork) {
            artwork.provenance = if let Some(edited) = &edited
                && edited.artwork(role).bytes() == artwork.bytes()
                && let Some(path) = edited.artwork(role).path_in_skin()
            {
                Provenance::Skin(path.to_owned())
            } else {
                Provenance::Chosen
            };
        }
    }
}
