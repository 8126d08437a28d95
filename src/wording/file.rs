//! Why a file could not be read or written.

use std::io::{self, ErrorKind};

use ttt3d_files::{FileError, MEGABYTE};

use crate::i18n::tr;

pub fn file_error(error: &FileError) -> String {
    match error {
        FileError::Io(error) => io_error(error),
        FileError::Damaged => tr!("This file is damaged in the archive."),
        FileError::NotRegular => tr!("It is not a regular file."),
        FileError::TooLarge { limit } => {
            tr!("The file is larger than the limit of {size} MB.", size = limit / MEGABYTE)
        }
    }
}

pub fn io_error(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => tr!("There is no such file or folder."),
        ErrorKind::PermissionDenied => tr!("Permission was denied."),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!("The disk is full."),
        ErrorKind::ReadOnlyFilesystem => tr!("The disk is read-only."),
        ErrorKind::AlreadyExists => tr!("Another file is in the way."),
        _ => tr!("The system reports an error: {error}", error = error),
    }
}
