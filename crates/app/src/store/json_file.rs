//! A file that the game keeps by itself, and that several windows may change.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde_json::Value;
use ttt3d_files::{self as files, Durability};

use super::document::{self, Document, LoadError, StoreError};
use super::lenient;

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
        self.read().map(|(content, _)| content)
    }

    /// Reads the file as [`JsonFile::peek`] does, but quarantines a damaged one.
    pub fn load(&self) -> Result<T, StoreError> {
        self.peek().map_err(|error| StoreError::quarantine(&self.path, error))
    }

    /// Changes the file as it is now, and gives its new content. What another window wrote is kept, and so is what this
    /// program does not understand. A damaged file is quarantined, which is added to `warnings`.
    pub fn update(&self, change: impl FnOnce(&mut T), warnings: &mut Vec<StoreError>) -> Result<T, StoreError> {
        // Without the lock the folder cannot be written to either, which is reported below.
        let _turn = files::lock_beside(&self.path);
        let (before, mut stored) = match self.read().map_err(|error| StoreError::quarantine(&self.path, error)) {
            Ok(read) => read,
            Err(warning @ StoreError::Quarantined { .. }) => {
                warnings.push(warning);
                (T::default(), Value::Null)
            }
            Err(error) => return Err(error),
        };
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            lenient::change(&mut stored, &lenient::to_value(&before), &lenient::to_value(&after));
            files::write_with_folders(&self.path, &document::encode_stored::<T>(stored), Durability::PowerCut)
                .map_err(|error| StoreError::not_written(&self.path, error))?;
        }
        Ok(after)
    }

    /// Gives what is understood of the file, and all of its JSON.
    fn read(&self) -> Result<(T, Value), LoadError> {
        match document::read(&self.path).and_then(|bytes| document::decode_leniently(&bytes)) {
            Err(LoadError::File(error)) if error.is_missing() => Ok((T::default(), Value::Null)),
            result => result,
        }
    }
}
