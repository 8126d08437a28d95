//! A file that the game keeps by itself, and that several windows may change.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use ttt3d_files::{self as files, Durability};

use super::document::{self, Document, LoadError, StoreError};

pub trait Persistent: Document + Default + Clone + PartialEq {
    const FILE_NAME: &str;
}

pub struct JsonFile<T> {
    path: PathBuf,
    content: PhantomData<T>,
}

impl<T: Persistent> JsonFile<T> {
    pub fn in_folder(folder: &Path) -> JsonFile<T> {
        JsonFile { path: folder.join(T::FILE_NAME), content: PhantomData }
    }

    /// Reads the file and touches nothing. A missing file gives the defaults.
    pub fn peek(&self) -> Result<T, LoadError> {
        match document::read(&self.path).and_then(|bytes| document::decode(&bytes)) {
            Err(LoadError::File(error)) if error.is_missing() => Ok(T::default()),
            result => result,
        }
    }

    /// Reads the file as [`JsonFile::peek`] does, but quarantines a damaged one.
    pub fn load(&self) -> Result<T, StoreError> {
        self.peek().map_err(|error| StoreError::quarantine(&self.path, error))
    }

    /// Changes the file as it is now, so that what another window wrote is kept.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Vec<StoreError> {
        // Without the lock the folder cannot be written to either, which is reported below.
        let _turn = files::lock_beside(&self.path);
        let mut errors = Vec::new();
        let before = match self.load() {
            Ok(content) => content,
            Err(error @ StoreError::Quarantined { .. }) => {
                errors.push(error);
                T::default()
            }
            Err(error) => return vec![error],
        };
        let mut content = before.clone();
        change(&mut content);
        if content != before {
            let bytes = document::encode(&content);
            if let Err(error) = files::write_with_folders(&self.path, &bytes, Durability::PowerCut) {
                errors.push(StoreError::not_written(&self.path, error));
            }
        }
        errors
    }
}
