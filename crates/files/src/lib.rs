//! Reading and writing users' files without hanging on them or losing them.
//!
//! This crate serves the `ttt3d` package alone. It is not published, and promises nothing to other programs.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use encoding_rs::{UTF_8, WINDOWS_1250};

pub const MEGABYTE: u64 = 1 << 20;
const DRAFT_PREFIX: &str = ".ttt3d-";
const DRAFT_SUFFIX: &str = ".draft";

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("not a regular file")]
    NotRegular,
    #[error("larger than {limit} bytes")]
    TooLarge { limit: u64 },
    /// A file in an archive does not unpack to what the archive says.
    #[error("damaged")]
    Damaged,
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        matches!(self, FileError::Io(error) if error.kind() == io::ErrorKind::NotFound)
    }
}

/// Reads a regular file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    // The kind of file is checked before it is opened, because opening a pipe waits for a writer.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(FileError::NotRegular);
    }
    if metadata.len() > limit {
        return Err(FileError::TooLarge { limit });
    }
    // The file may hold more than its length said.
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(FileError::TooLarge { limit });
    }
    Ok(bytes)
}

/// Decodes a skin or a saved game as editors save it: in Unicode, or else in Windows-1250.
/// Line ends become `\n`, and a final Ctrl-Z is dropped.
pub fn decode_text(bytes: &[u8]) -> String {
    const CTRL_Z: char = '\x1a';
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1250 };
    // A byte order mark overrides the encoding.
    let (text, ..) = encoding.decode(bytes);
    let without_end_mark = text.trim_end().strip_suffix(CTRL_Z).unwrap_or(&text);
    without_end_mark.replace("\r\n", "\n").replace('\r', "\n")
}

/// What a write must survive once it has returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// The write does not wait for the disk, so it suits a file that is written often.
    Kill,
    PowerCut,
}

/// Replaces a file in one step: after a failure or a kill, it is either the old or the new one.
pub fn write_atomically(path: &Path, bytes: &[u8], durability: Durability) -> Result<(), FileError> {
    // Renaming onto a symbolic link would replace the link instead of its file.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    if let Some(old) = &old {
        if !old.is_file() {
            return Err(FileError::NotRegular);
        }
        if old.permissions().readonly() {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
        }
    }
    let folder = path.parent().ok_or(FileError::NotRegular)?;
    if durability == Durability::PowerCut {
        remove_drafts_ending(folder, DRAFT_SUFFIX);
    }
    let folder_handle = File::open(folder).ok();
    if let Some(handle) = &folder_handle {
        // The lock is held while the draft exists, so that no other window takes the draft for a leftover.
        let _ = handle.lock_shared();
    }
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .suffix(DRAFT_SUFFIX)
        .permissions(fs::Permissions::from_mode(0o666))
        .tempfile_in(folder)?;
    if let Some(old) = old {
        // Some file systems have no permissions to keep.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    if durability == Durability::PowerCut {
        draft.as_file().sync_all()?;
    }
    draft.persist(&path).map_err(io::Error::from)?;
    if durability == Durability::PowerCut
        && let Some(handle) = folder_handle
    {
        sync_folder(&handle)?;
    }
    Ok(())
}

/// Puts a folder's new names on the disk. Some file systems have no such call, and need none.
pub fn sync_folder(folder: &File) -> io::Result<()> {
    match folder.sync_all() {
        Err(error) if matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) => Ok(()),
        result => result,
    }
}

/// Removes the drafts that a kill has left in one of the game's own folders.
pub fn remove_drafts(folder: &Path) {
    remove_drafts_ending(folder, "");
}

/// A folder of the user's needs the suffix, because the prefix alone could also fit a file of theirs.
fn remove_drafts_ending(folder: &Path, suffix: &str) {
    let Ok(folder_handle) = File::open(folder) else { return };
    // Whoever is writing a draft holds a lock on its folder.
    if folder_handle.try_lock().is_err() {
        return;
    }
    let Ok(children) = fs::read_dir(folder) else { return };
    let is_draft = |name: &str| name.starts_with(DRAFT_PREFIX) && name.ends_with(suffix);
    for child in children.flatten() {
        if child.file_name().to_str().is_some_and(is_draft) {
            // A draft that stays does no harm, and is tried again next time.
            let _ = fs::remove_file(child.path());
        }
    }
}

/// Makes the folders that lead to a file, and then does as [`write_atomically`] does.
pub fn write_with_folders(path: &Path, bytes: &[u8], durability: Durability) -> Result<(), FileError> {
    create_folder_of(path)?;
    write_atomically(path, bytes, durability)
}

/// Waits until no other window is changing a file, and keeps them out until the result is dropped.
/// The lock is on a file of its own, because an atomic write replaces the other.
pub fn lock_beside(path: &Path) -> Result<File, FileError> {
    create_folder_of(path)?;
    let lock = File::create(path.with_extension("lock"))?;
    lock.lock()?;
    Ok(lock)
}

fn create_folder_of(path: &Path) -> Result<(), FileError> {
    let folder = path.parent().ok_or(FileError::NotRegular)?;
    fs::create_dir_all(folder)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_stops_at_the_limit_and_at_devices() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("five");
        fs::write(&path, "12345").unwrap();
        assert_eq!(read(&path, 5).unwrap(), b"12345");
        assert!(matches!(read(&path, 4), Err(FileError::TooLarge { limit: 4 })));
        assert!(matches!(read(folder.path(), 5), Err(FileError::NotRegular)));
        assert!(matches!(read(Path::new("/dev/zero"), 5), Err(FileError::NotRegular)));
    }

    #[test]
    fn every_encoding_and_line_end_reads_the_same() {
        let utf16: Vec<u8> = "\u{feff}ľ\r\nš".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["ľ\nš".as_bytes(), "\u{feff}ľ\rš\x1a".as_bytes(), &utf16, b"\xbe\r\n\x9a"] {
            assert_eq!(decode_text(bytes), "ľ\nš");
        }
    }

    #[test]
    fn writing_keeps_links_and_permissions_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file");
        let link = folder.path().join("link");
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        write_atomically(&link, b"new", Durability::PowerCut).unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[test]
    fn drafts_are_removed_unless_somebody_is_writing_and_the_users_files_never() {
        let folder = tempfile::tempdir().unwrap();
        let draft = folder.path().join(".ttt3d-a1b2c3.draft");
        let users = folder.path().join(".ttt3d-backup");
        for path in [&draft, &users] {
            fs::write(path, "").unwrap();
        }
        let writer = File::open(&folder).unwrap();
        writer.lock_shared().unwrap();
        remove_drafts(folder.path());
        assert!(draft.exists());
        writer.unlock().unwrap();
        write_atomically(&folder.path().join("game"), b"", Durability::PowerCut).unwrap();
        assert!(!draft.exists());
        assert!(users.exists());
    }

    #[test]
    fn a_read_only_file_is_left_whole() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
        assert!(write_atomically(file.path(), b"new", Durability::PowerCut).is_err());
        assert_eq!(fs::read(&file).unwrap(), b"old");
    }
}
