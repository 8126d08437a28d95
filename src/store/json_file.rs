//! A file that the game keeps by itself, and that several windows may change.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use super::document::{self, Document, LoadError, StoreError};
use crate::files::{self, Durability};

pub trait Persistent: Document + Default + Clone + PartialEq {
    const FILE_NAME: &str;
}

pub struct JsonFile<K> {
    path: PathBuf,
    content: PhantomData<K>,
}

impl<K: Persistent> JsonFile<K> {
    pub fn in_folder(folder: &Path) -> JsonFile<K> {
        JsonFile { path: folder.join(K::FILE_NAME), content: PhantomData }
    }

    /// Reads the file and touches nothing. A missing file gives the defaults.
    pub fn peek(&self) -> Result<K, LoadError> {
        match document::read(&self.path).and_then(|bytes| document::decode(&bytes)) {
            Err(LoadError::File(error)) if error.is_missing() => Ok(K::default()),
            result => result,
        }
    }

    /// Like [`JsonFile::peek`], and sets a damaged file aside.
    pub fn load(&self) -> Result<K, StoreError> {
        self.peek().map_err(|error| StoreError::rescue(&self.path, error))
    }

    /// Changes the file as it is now, so that what another window wrote is kept.
    pub fn update(&self, change: impl FnOnce(&mut K)) -> Vec<StoreError> {
        // Without the lock the folder cannot be written to either, which is reported below.
        let _turn = files::lock_beside(&self.path);
        let (before, mut troubles) = match self.load() {
            Ok(content) => (content, Vec::new()),
            Err(trouble @ StoreError::SetAside { .. }) => (K::default(), vec![trouble]),
            Err(trouble) => return vec![trouble],
        };
        let mut content = before.clone();
        change(&mut content);
        if content != before
            && let Err(error) = files::write_with_folders(&self.path, &document::encode(&content), Durability::PowerCut)
        {
            troubles.push(StoreError::NotWritten { path: self.path.clone(), error });
        }
        troubles
    }
}
