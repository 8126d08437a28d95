//! Skins as they travel: a skin file, a folder or a ZIP archive.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ttt3d_core::rules::Size;
use ttt3d_files::{self as files, Durability};

use super::archive::{self, Archive, MAX_ARCHIVE_BYTES, MAX_ENTRIES, MAX_SKINS, PackageError};
use super::look::Member;
use super::naming::{folded, unused_name};
use super::source::{has_skin_extension, is_clutter};
use super::{Look, LookDraft, Problem, Skin, SkinError, Source, TrimDesign, Version, picture_paths};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Package {
    /// There is at least one look.
    looks: Vec<Look>,
    /// This is known only of a single look that is being tried.
    pub version: Version,
}

impl Package {
    /// Whether a path is meant as skins, working or not.
    pub fn is_at(path: &Path) -> bool {
        path.is_dir() || is_archive(path) || is_other_archive(path) || has_skin_extension(path)
    }

    /// Any file that is no archive is taken for a skin file. No picture is read yet.
    pub fn open(path: &Path) -> Result<Package, SkinError> {
        let package = if path.is_dir() {
            skins_below(path).and_then(Package::of_sources)
        } else if is_archive(path) {
            Archive::open(path).and_then(Package::of_archive)
        } else if is_other_archive(path) {
            Err(PackageError::NotZip)
        } else {
            Ok(Package::of_skin(Source::File(path.into())))
        };
        package.map_err(|error| refusal(path, error))
    }

    pub fn of_skin(source: Source) -> Package {
        Package::of_looks(Look::outside([source]))
    }

    fn of_looks(looks: Vec<Look>) -> Package {
        Package { looks, version: Version::New }
    }

    pub fn of_archive(archive: Archive) -> Result<Package, PackageError> {
        let archive = Arc::new(archive);
        let package = Package::of_sources(Source::all_in(&archive))?;
        // Every skin is installed with pictures of its own, so one that many share counts for each of them.
        let mut copied_bytes = 0;
        for source in package.sources() {
            let pictures = picture_paths(source);
            let names = pictures.iter().filter_map(|path| path.strip_prefix(archive.path()).ok()?.to_str());
            copied_bytes += names.filter_map(|name| archive.size_of(name)).sum::<u64>();
            if copied_bytes > MAX_ARCHIVE_BYTES {
                return Err(PackageError::TooLarge);
            }
        }
        Ok(package)
    }

    fn of_sources(sources: Vec<Source>) -> Result<Package, PackageError> {
        if sources.len() > MAX_SKINS {
            return Err(PackageError::TooManySkins);
        }
        let looks = Look::outside(sources);
        if looks.is_empty() { Err(PackageError::NoSkins) } else { Ok(Package::of_looks(looks)) }
    }

    pub fn looks(&self) -> &[Look] {
        &self.looks
    }

    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.looks.iter().flat_map(Look::sources)
    }

    pub(super) fn only_skin(&self) -> Option<&Source> {
        if self.sources().count() == 1 { self.sources().next() } else { None }
    }

    /// Loads the first skin that works, in this size if there is one. If none works, fails with the first one's faults.
    pub fn skin_to_try(&self, size: Size) -> Result<Skin, SkinError> {
        let mut members: Vec<&Member> = self.looks.iter().flat_map(Look::members).collect();
        members.sort_by_key(|member| match member.size() {
            Some(own) if own == size => 0,
            Some(own) if own == Size::default() => 1,
            _ => 2,
        });
        let mut skins = members.into_iter().map(|member| Skin::load(member.source.clone()));
        let first = skins.next().expect("a package is never empty");
        first.or_else(|error| skins.find_map(Result::ok).ok_or(error))
    }

    /// Gives a typed name the extension that it lacks, unless that would replace a file which nobody was asked about.
    pub fn archive_path(typed: PathBuf) -> PathBuf {
        let completed = typed.with_extension("zip");
        if typed.extension().is_none() && !completed.exists() { completed } else { typed }
    }

    /// Writes the working skins into one archive, with a folder for each look.
    pub fn export(&self, path: &Path, trim: TrimDesign) -> Exported {
        let mut errors = Vec::new();
        let written = match self.files_to_export(trim, &mut errors) {
            Ok(files) if files.is_empty() => return Exported { is_written: false, errors },
            Ok(files) => write_archive(path, &files),
            Err(error) => Err(error),
        };
        let is_written = written.is_ok();
        if let Err(error) = written {
            errors.push(refusal(path, error));
        }
        Exported { is_written, errors }
    }

    /// Gives each file's path and bytes, and adds to `errors` what is wrong with the skins that are left out.
    fn files_to_export(
        &self,
        trim: TrimDesign,
        errors: &mut Vec<SkinError>,
    ) -> Result<Vec<(String, Vec<u8>)>, PackageError> {
        let mut files = Vec::new();
        let mut total_bytes = 0;
        let mut taken_folders = Vec::new();
        for look in &self.looks {
            let (copy, faulty) = LookDraft::copy_of(look);
            errors.extend(faulty);
            let Some(mut copy) = copy else { continue };
            copy.trim_design(trim);
            let folder = unused_name(&copy.folder_name(), |name| taken_folders.contains(&folded(name)));
            taken_folders.push(folded(&folder));
            for (name, bytes) in copy.files() {
                total_bytes += bytes.len() as u64;
                files.push((format!("{folder}/{name}"), bytes.into_owned()));
            }
            if total_bytes > MAX_ARCHIVE_BYTES {
                return Err(PackageError::TooLarge);
            }
        }
        Ok(files)
    }
}

impl From<Look> for Package {
    fn from(look: Look) -> Package {
        Package::of_looks(vec![look])
    }
}

#[derive(Debug)]
pub struct Exported {
    pub is_written: bool,
    /// What is wrong with the skins that were left out, or with the archive itself.
    pub errors: Vec<SkinError>,
}

fn write_archive(path: &Path, files: &[(String, Vec<u8>)]) -> Result<(), PackageError> {
    if files.len() > MAX_ENTRIES {
        return Err(PackageError::TooManyEntries);
    }
    let bytes = archive::pack(files).map_err(|error| PackageError::Unreadable(error.into()))?;
    files::write_atomically(path, &bytes, Durability::PowerCut).map_err(PackageError::Unreadable)
}

fn refusal(path: &Path, error: PackageError) -> SkinError {
    let problem = match error {
        PackageError::Unreadable(error) => Problem::Unreadable(error),
        error => Problem::Package(error),
    };
    SkinError::of(Source::File(path.into()), problem)
}

/// An archive is known by its name or by how it begins, since a messenger may have renamed it.
fn is_archive(path: &Path) -> bool {
    let has_zip_extension = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    has_zip_extension || begins_like_archive(path)
}

fn is_other_archive(path: &Path) -> bool {
    const EXTENSIONS: [&str; 10] = ["7z", "bz2", "gz", "rar", "tar", "tbz2", "tgz", "txz", "xz", "zst"];
    path.extension().is_some_and(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

fn begins_like_archive(path: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    let Ok(mut file) = File::open(path) else { return false };
    let mut start = [0; 4];
    file.read_exact(&mut start).is_ok() && start == *b"PK\x03\x04"
}

/// Finds skins at any depth, but follows no link to a folder.
fn skins_below(root: &Path) -> Result<Vec<Source>, PackageError> {
    let mut folders = vec![root.to_owned()];
    let mut found = Vec::new();
    let mut seen = 0;
    while let Some(folder) = folders.pop() {
        let children = match fs::read_dir(&folder) {
            Ok(children) => children.flatten(),
            Err(error) if folder == root => return Err(PackageError::Unreadable(error.into())),
            Err(_) => continue,
        };
        for child in children.filter(|child| !is_clutter(&child.file_name().to_string_lossy())) {
            seen += 1;
            if seen > MAX_ENTRIES {
                return Err(PackageError::TooManyEntries);
            }
            if child.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(child.path());
            } else if has_skin_extension(&child.path()) {
                found.push(child.path());
            }
        }
    }
    found.sort();
    Ok(found.into_iter().map(Source::File).collect())
}
