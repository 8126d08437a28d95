//! Where a skin's bytes come from.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use include_dir::{Dir, include_dir};

use crate::files::{self, FileError};

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/skins");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    /// A skin that is built into the program, by its file's stem.
    Embedded(String),
}

impl Source {
    pub fn all_embedded() -> impl Iterator<Item = Source> {
        let skin_files = EMBEDDED.files().map(|file| file.path()).filter(|path| has_skin_extension(path));
        skin_files.map(|path| Source::Embedded(stem_of(path)))
    }

    /// The name that the skin is looked up by.
    pub fn stem(&self) -> String {
        match self {
            Source::File(path) => stem_of(path),
            Source::Embedded(stem) => stem.clone(),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Source::File(path) => Some(path),
            Source::Embedded(_) => None,
        }
    }

    pub(super) fn read(&self, limit: u64) -> Result<Cow<'static, [u8]>, FileError> {
        match self {
            Source::File(path) => Ok(files::read(path, limit)?.into()),
            Source::Embedded(_) => embedded(&self.to_string()),
        }
    }

    /// Where a path from the skin's folder leads on disk.
    pub(super) fn path_beside(&self, relative: &str) -> Option<PathBuf> {
        Some(find_in_any_case(self.path()?.parent()?, relative))
    }

    pub(super) fn read_beside(&self, relative: &str, limit: u64) -> Result<Cow<'static, [u8]>, FileError> {
        match self.path_beside(relative) {
            Some(path) => Ok(files::read(&path, limit)?.into()),
            None => embedded(relative),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Source::File(path) => path.display().fmt(f),
            Source::Embedded(stem) => write!(f, "{stem}.skin"),
        }
    }
}

pub fn has_skin_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("skin"))
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn embedded(path: &str) -> Result<Cow<'static, [u8]>, FileError> {
    let file = EMBEDDED.get_file(path).ok_or(io::Error::from(io::ErrorKind::NotFound))?;
    Ok(file.contents().into())
}

/// Skins made on Windows spell their files' names in any letter case. An exact match comes first.
fn find_in_any_case(folder: &Path, relative: &str) -> PathBuf {
    let folded = |name: &OsStr| name.to_string_lossy().to_lowercase();
    Path::new(relative).iter().fold(Path::new(".").join(folder), |parent, name| {
        let exact = parent.join(name);
        if exact.exists() {
            return exact;
        }
        let siblings = fs::read_dir(&parent).into_iter().flatten().flatten();
        let alike = siblings.filter(|sibling| folded(&sibling.file_name()) == folded(name));
        alike.map(|sibling| sibling.path()).min().unwrap_or(exact)
    })
}
