//! Reading and writing users' files without hanging on them or losing them.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use encoding_rs::{Encoding, WINDOWS_1250};

pub const MEGABYTE: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("not a regular file")]
    NotRegular,
    #[error("larger than {limit} bytes")]
    TooLarge { limit: u64 },
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        matches!(self, FileError::Io(error) if error.kind() == io::ErrorKind::NotFound)
    }
}

/// Reads a regular file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    // Asked before opening, because opening a pipe waits for a writer.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(FileError::NotRegular);
    }
    let mut bytes = Vec::new();
    if metadata.len() <= limit {
        File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if metadata.len().max(bytes.len() as u64) > limit {
        return Err(FileError::TooLarge { limit });
    }
    Ok(bytes)
}

/// Text as editors save it: UTF-8, UTF-16 with a byte order mark, or else Windows-1250.
/// Line ends become `\n`, and a final Ctrl-Z is dropped.
pub fn decode_text(bytes: &[u8]) -> String {
    let text = match (Encoding::for_bom(bytes), std::str::from_utf8(bytes)) {
        (Some((encoding, _)), _) => encoding.decode_with_bom_removal(bytes).0,
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => WINDOWS_1250.decode_without_bom_handling(bytes).0,
    };
    let without_end_mark = text.trim_end().strip_suffix('\x1a').unwrap_or(&text);
    without_end_mark.replace("\r\n", "\n").replace('\r', "\n")
}

/// What a write must survive once it has returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// Does not wait for the disk, so it suits a write between two frames.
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
    let mut draft = tempfile::Builder::new()
        .prefix(".ttt3d-")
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
    Ok(())
}

/// Like [`write_atomically`], and makes the folders that lead to the file.
pub fn write_with_folders(path: &Path, bytes: &[u8], durability: Durability) -> Result<(), FileError> {
    fs::create_dir_all(path.parent().ok_or(FileError::NotRegular)?)?;
    write_atomically(path, bytes, durability)
}

/// Waits until no other window is changing a file, and keeps them out until the result is dropped.
/// The lock is on a file of its own, because an atomic write replaces the other.
pub fn lock_beside(path: &Path) -> Result<File, FileError> {
    fs::create_dir_all(path.parent().ok_or(FileError::NotRegular)?)?;
    let lock = File::create(path.with_extension("lock"))?;
    lock.lock()?;
    Ok(lock)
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
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        write_atomically(&link, b"new", Durability::PowerCut).unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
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
