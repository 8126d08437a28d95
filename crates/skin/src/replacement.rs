//! Puts a look in the place of another, so that whatever a kill leaves undone can be finished later.
//!
//! A new look is written into a hidden folder, together with a list of the skins that it replaces. It appears by one
//! rename. Those skins are then removed, and the list last of all.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use ttt3d_files::{self as files, Durability, FileError, MEGABYTE};

use super::Source;

pub const HIDDEN_PREFIX: &str = ".ttt3d-";
const REPLACED_LIST: &str = ".replaces";

type RemoveSkin<'a> = &'a dyn Fn(&Source) -> Result<(), FileError>;

/// Whoever writes below a folder holds this, so that nobody takes their work for leftovers.
pub fn lock_for_writing(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let handle = File::open(folder)?;
    // Some network file systems have no locks, and are still worth writing to.
    let _ = handle.lock_shared();
    Ok(handle)
}

pub fn list_replaced(folder: &Path, replaced: &[&Source]) -> Result<(), FileError> {
    if replaced.is_empty() {
        return Ok(());
    }
    let paths: Vec<&[u8]> = replaced.iter().filter_map(|source| Some(source.path()?.as_os_str().as_bytes())).collect();
    files::write_atomically(&folder.join(REPLACED_LIST), &paths.join(&0), Durability::PowerCut)
}

/// Removes the skins that the look in this folder has replaced.
pub fn finish_replacing(folder: &Path, remove: RemoveSkin) -> Result<(), FileError> {
    let list = folder.join(REPLACED_LIST);
    let bytes = match files::read(&list, MEGABYTE) {
        Err(error) if error.is_missing() => return Ok(()),
        result => result?,
    };
    for path in bytes.split(|&byte| byte == 0) {
        let path = PathBuf::from(OsStr::from_bytes(path));
        if path.exists() && !path.starts_with(folder) {
            remove(&Source::File(path))?;
        }
    }
    Ok(fs::remove_file(list)?)
}

/// Finishes or clears away what a kill has left below a folder. What fails is tried again next time.
pub fn tidy_up(folder: &Path, remove: RemoveSkin) {
    let Ok(handle) = File::open(folder) else { return };
    let Ok(children) = fs::read_dir(folder) else { return };
    if handle.try_lock().is_err() {
        return;
    }
    for child in children.flatten().filter(|child| child.file_type().is_ok_and(|kind| kind.is_dir())) {
        if child.file_name().to_string_lossy().starts_with(HIDDEN_PREFIX) {
            let _ = fs::remove_dir_all(child.path());
        } else {
            let _ = finish_replacing(&child.path(), remove);
        }
    }
}
