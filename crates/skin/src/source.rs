//! Where a skin's bytes come from.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs, io};

use ttt3d_files::{self as files, FileError};

use super::archive::Archive;
use super::naming::folded;

/// The bundled files' names, a line each, and their contents.
static EMBEDDED: (&str, &[&[u8]]) = include!(concat!(env!("OUT_DIR"), "/skins.rs"));

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    /// A skin that is built into the program, by its file's stem.
    Embedded(String),
    /// A skin file in an archive, by its path there.
    Archived(Arc<Archive>, String),
}

impl Source {
    pub fn all_embedded() -> impl Iterator<Item = Source> {
        let (names, _) = EMBEDDED;
        let skin_files = names.lines().map(Path::new).filter(|path| has_skin_extension(path));
        skin_files.map(|path| Source::Embedded(stem_of(path)))
    }

    /// The skins in a folder and in the folders right below it, in that order.
    pub(super) fn all_below(folder: &Path) -> Vec<Source> {
        let (folders, mut files): (Vec<_>, Vec<_>) = children(folder).into_iter().partition(|path| path.is_dir());
        files.extend(folders.iter().flat_map(|folder| children(folder)));
        files.into_iter().filter(|path| has_skin_extension(path)).map(Source::File).collect()
    }

    pub(super) fn all_in(archive: &Arc<Archive>) -> Vec<Source> {
        let is_skin_file = |name: &&str| has_skin_extension(Path::new(name)) && !name.split('/').any(is_clutter);
        archive.names().filter(is_skin_file).map(|name| Source::Archived(archive.clone(), name.to_owned())).collect()
    }

    /// The reverse of `to_string`, for a path that may lead on into an archive.
    pub(super) fn at(path: PathBuf) -> Source {
        Source::in_archive(&path).unwrap_or(Source::File(path))
    }

    fn in_archive(path: &Path) -> Option<Source> {
        let file = path.ancestors().skip(1).find(|ancestor| ancestor.is_file())?;
        let archive = Archive::open(file).ok()?;
        let name = path.strip_prefix(file).ok()?.to_str()?;
        Some(Source::Archived(Arc::new(archive), name.to_owned()))
    }

    /// The name that the skin is looked up by.
    pub fn stem(&self) -> String {
        match self {
            Source::File(path) => stem_of(path),
            Source::Embedded(stem) => stem.clone(),
            Source::Archived(_, name) => stem_of(Path::new(name)),
        }
    }

    /// Only a skin file that is on disk by itself has a path.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Source::File(path) => Some(path),
            Source::Embedded(_) | Source::Archived(..) => None,
        }
    }

    /// The file on disk that holds the skin's text: its own, or an archive.
    pub fn container(&self) -> Option<&Path> {
        match self {
            Source::Archived(archive, _) => Some(archive.path()),
            _ => self.path(),
        }
    }

    /// Whether both skins lie in one folder.
    pub(super) fn is_beside(&self, other: &Source) -> bool {
        match (self, other) {
            (Source::File(a), Source::File(b)) => a.parent() == b.parent(),
            (Source::Embedded(_), Source::Embedded(_)) => true,
            (Source::Archived(one, a), Source::Archived(another, b)) => {
                one == another && Path::new(a).parent() == Path::new(b).parent()
            }
            _ => false,
        }
    }

    /// The skins that may be its other sizes: those of its archive, or of its folder and the folders right below.
    pub(super) fn all_near(&self) -> Vec<Source> {
        match self {
            Source::File(path) => path.parent().map(Source::all_below).unwrap_or_default(),
            Source::Embedded(_) => Source::all_embedded().collect(),
            Source::Archived(archive, _) => Source::all_in(archive),
        }
    }

    /// The skins in its folder, including itself.
    pub(super) fn neighbours(&self) -> Vec<Source> {
        self.all_near().into_iter().filter(|other| other.is_beside(self)).collect()
    }

    /// Names another file of its folder, for a message.
    pub(super) fn sibling(&self, name: &str) -> Source {
        Source::File(Path::new(&self.to_string()).with_file_name(name))
    }

    pub(super) fn read(&self, limit: u64) -> Result<Cow<'static, [u8]>, FileError> {
        match self {
            Source::File(path) => Ok(files::read(path, limit)?.into()),
            Source::Embedded(_) => embedded(&self.to_string()),
            Source::Archived(archive, name) => Ok(archive.read(name, limit)?.into()),
        }
    }

    /// Where a path from the skin's folder leads. In an archive, the result starts with the archive's own path.
    pub(super) fn path_beside(&self, relative: &str) -> Option<PathBuf> {
        match self {
            Source::File(path) => Some(find_in_any_case(path.parent()?, relative)),
            Source::Embedded(_) => None,
            Source::Archived(archive, name) => Some(archive.path().join(archive.find_beside(name, relative)?)),
        }
    }

    pub(super) fn has_beside(&self, relative: &str) -> bool {
        match self {
            Source::File(_) => self.path_beside(relative).is_some_and(|path| path.is_file()),
            Source::Embedded(_) => embedded(relative).is_ok(),
            Source::Archived(archive, name) => archive.find_beside(name, relative).is_some(),
        }
    }

    /// A skin in an archive reaches nothing outside it.
    pub(super) fn read_beside(&self, relative: &str, limit: u64) -> Result<Cow<'static, [u8]>, FileError> {
        match self {
            Source::File(_) => {
                let path = self.path_beside(relative).ok_or_else(not_found)?;
                Ok(files::read(&path, limit)?.into())
            }
            Source::Embedded(_) => embedded(relative),
            Source::Archived(archive, name) => {
                let found = archive.find_beside(name, relative).ok_or_else(not_found)?;
                Ok(archive.read(found, limit)?.into())
            }
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Source::File(path) => path.display().fmt(f),
            Source::Embedded(stem) => write!(f, "{stem}.skin"),
            Source::Archived(archive, name) => archive.path().join(name).display().fmt(f),
        }
    }
}

pub fn has_skin_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("skin"))
}

/// Whether a file is hidden, or is what macOS adds to an archive.
pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || name.eq_ignore_ascii_case("__MACOSX")
}

/// Lists a folder in order and without clutter. One that cannot be read counts as empty.
fn children(folder: &Path) -> Vec<PathBuf> {
    // The parent of a bare file name is the empty path, which cannot be read as it is.
    let Ok(entries) = fs::read_dir(Path::new(".").join(folder)) else { return Vec::new() };
    let names = entries.flatten().map(|entry| entry.file_name());
    let mut paths: Vec<_> =
        names.filter(|name| !is_clutter(&name.to_string_lossy())).map(|name| folder.join(name)).collect();
    paths.sort();
    paths
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn embedded(path: &str) -> Result<Cow<'static, [u8]>, FileError> {
    let (names, contents) = EMBEDDED;
    let index = names.lines().position(|name| name == path).ok_or_else(not_found)?;
    Ok(contents[index].into())
}

fn not_found() -> io::Error {
    io::ErrorKind::NotFound.into()
}

/// Skins made on Windows spell their files' names in any letter case. An exact match comes first.
fn find_in_any_case(folder: &Path, relative: &str) -> PathBuf {
    let mut path = Path::new(".").join(folder);
    for name in Path::new(relative) {
        path = child_in_any_case(&path, name);
    }
    path
}

fn child_in_any_case(folder: &Path, name: &OsStr) -> PathBuf {
    let exact = folder.join(name);
    if exact.exists() {
        return exact;
    }
    let Ok(entries) = fs::read_dir(folder) else { return exact };
    let wanted = folded(&name.to_string_lossy());
    let alike = entries.flatten().filter(|entry| folded(&entry.file_name().to_string_lossy()) == wanted);
    alike.map(|entry| entry.path()).min().unwrap_or(exact)
}
