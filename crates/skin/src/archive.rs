//! A ZIP archive in memory. Nothing of it is ever unpacked to the disk under a name that it gives.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use oem_cp::code_table::DECODING_TABLE_CP852;
use ttt3d_files::{self as files, FileError, MEGABYTE};
use unicode_normalization::UnicodeNormalization;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::naming::folded;

/// The limit for an archive's file, and for all that it unpacks to.
pub const MAX_ARCHIVE_BYTES: u64 = 256 * MEGABYTE;
/// The limit for an archive, and for a folder that is searched for skins.
pub const MAX_ENTRIES: usize = 5000;
pub const MAX_SKINS: usize = 500;

/// Why an archive or a folder is refused as a whole.
#[derive(Debug)]
pub enum PackageError {
    Unreadable(FileError),
    Damaged,
    Encrypted,
    UnknownCompression,
    /// An archive of another kind, such as 7z or tar.
    NotZip,
    Link(String),
    /// An entry whose path is absolute, or has `..` in it.
    LeadsOutside(String),
    TooManyEntries,
    TooManySkins,
    TooLarge,
    NoSkins,
}

pub struct Archive {
    path: PathBuf,
    zip: ZipArchive<Cursor<Arc<[u8]>>>,
    /// The files' indices, by their paths in composed Unicode with `/` between the names.
    files: BTreeMap<String, usize>,
    /// The files' paths, by their folded forms.
    spellings: BTreeMap<String, String>,
}

impl Archive {
    pub(super) fn open(path: &Path) -> Result<Archive, PackageError> {
        let bytes = files::read(path, MAX_ARCHIVE_BYTES).map_err(PackageError::Unreadable)?;
        Archive::from_bytes(path, bytes.into())
    }

    /// Checks the list of entries, and unpacks none of them.
    pub fn from_bytes(path: &Path, bytes: Arc<[u8]>) -> Result<Archive, PackageError> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| PackageError::Damaged)?;
        if zip.len() > MAX_ENTRIES {
            return Err(PackageError::TooManyEntries);
        }
        let mut files = BTreeMap::new();
        let mut unpacked_bytes = 0u64;
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(|_| PackageError::Damaged)?;
            let name = decode_name(entry.name_raw());
            let parts: Vec<&str> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
            let is_absolute = parts.first().is_some_and(|first| name.starts_with('/') || is_drive(first));
            unpacked_bytes = unpacked_bytes.saturating_add(entry.size());
            if entry.is_symlink() {
                return Err(PackageError::Link(name));
            }
            if is_absolute || parts.contains(&"..") {
                return Err(PackageError::LeadsOutside(name));
            }
            if entry.encrypted() {
                return Err(PackageError::Encrypted);
            }
            if unpacked_bytes > MAX_ARCHIVE_BYTES {
                return Err(PackageError::TooLarge);
            }
            let is_folder = name.ends_with('/');
            if is_folder {
                continue;
            }
            if !matches!(entry.compression(), CompressionMethod::Stored | CompressionMethod::Deflated) {
                return Err(PackageError::UnknownCompression);
            }
            files.insert(parts.join("/"), index);
        }
        // Going backwards keeps the first of several paths that fold alike.
        let spellings = files.keys().rev().map(|name| (folded(name), name.clone())).collect();
        Ok(Archive { path: path.to_owned(), zip, files, spellings })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The file that a path leads to from the folder of another. An exact match comes first.
    pub(super) fn find_beside(&self, name: &str, relative: &str) -> Option<&str> {
        let mut parts: Vec<&str> = name.split('/').collect();
        parts.pop();
        for part in relative.split('/') {
            match part {
                "" | "." => {}
                ".." => {
                    parts.pop()?;
                }
                _ => parts.push(part),
            }
        }
        let path = parts.join("/");
        let exact = self.files.get_key_value(&path).map(|(name, _)| name);
        exact.or_else(|| self.spellings.get(&folded(&path))).map(String::as_str)
    }

    /// A file's size as the list of entries gives it. No more than that is ever unpacked.
    pub(super) fn size_of(&self, name: &str) -> Option<u64> {
        let index = *self.files.get(name)?;
        let entry = self.zip.by_index_data(index).ok()?;
        Some(entry.size())
    }

    pub(super) fn read(&self, name: &str, limit: u64) -> Result<Vec<u8>, FileError> {
        let size = self.size_of(name).ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        if size > limit {
            return Err(FileError::TooLarge { limit });
        }
        let mut zip = self.zip.clone();
        let entry = zip.by_index(self.files[name]).map_err(|_| FileError::Damaged)?;
        let mut bytes = Vec::new();
        // The byte beyond its size either ends the entry, which has its checksum compared, or shows that the size lies.
        entry.take(size + 1).read_to_end(&mut bytes).map_err(|_| FileError::Damaged)?;
        if bytes.len() as u64 == size { Ok(bytes) } else { Err(FileError::Damaged) }
    }
}

impl fmt::Debug for Archive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}

/// Like a skin file, an archive is the same one however often it is read.
impl PartialEq for Archive {
    fn eq(&self, other: &Archive) -> bool {
        self.path == other.path
    }
}

impl Eq for Archive {}

/// Makes an archive of files, each given by its path and its bytes.
pub(super) fn pack(files: &[(String, Vec<u8>)]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Deflated))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Many programs write UTF-8 without saying so. Slovak Windows writes code page 852.
fn decode_name(raw: &[u8]) -> String {
    let name = String::from_utf8(raw.to_owned());
    let name = name.unwrap_or_else(|_| oem_cp::decode_string_complete_table(raw, &DECODING_TABLE_CP852));
    name.replace('\\', "/").nfc().collect()
}

fn is_drive(name: &str) -> bool {
    matches!(name.as_bytes(), [letter, b':'] if letter.is_ascii_alphabetic())
}
