//! Finding skins by name: in the user's folder, then the system's, then inside the program.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::describe;
use super::source::has_skin_extension;
use super::{Problem, Skin, SkinError, Source, default_name};
use crate::rules::Size;

/// What stands in for the default in a dark style.
pub fn dark_name(size: Size) -> String {
    format!("{0}x{0}_dark", size.edge())
}

/// A skin to play on, with the reasons why it is not the one asked for, if it is not.
#[derive(Debug)]
pub struct ResolvedSkin {
    pub skin: Skin,
    pub passed_over: Vec<SkinError>,
}

impl From<Skin> for ResolvedSkin {
    fn from(skin: Skin) -> ResolvedSkin {
        ResolvedSkin { skin, passed_over: Vec::new() }
    }
}

#[derive(Clone)]
pub struct Library {
    /// An earlier folder's skin hides a later one of the same name.
    folders: Vec<PathBuf>,
}

impl Library {
    /// The first folder is the user's.
    pub fn new(folders: Vec<PathBuf>) -> Library {
        Library { folders }
    }

    pub fn user_folder(&self) -> &Path {
        &self.folders[0]
    }

    /// Whether a skin is built in, or lies in one of the folders.
    pub fn contains(&self, source: &Source) -> bool {
        source.path().is_none_or(|path| self.folders.iter().any(|folder| path.starts_with(folder)))
    }

    /// Every skin that is not hidden, valid or not.
    pub fn sources(&self) -> Vec<Source> {
        let (mut sources, mut earlier_stems) = (Vec::new(), HashSet::new());
        let on_disk = self.folders.iter().map(|folder| skin_files(folder).into_iter().map(Source::File).collect());
        for mut found in on_disk.chain([Source::all_embedded().collect::<Vec<_>>()]) {
            found.retain(|source| !earlier_stems.contains(&source.stem()));
            earlier_stems.extend(found.iter().map(Source::stem));
            sources.append(&mut found);
        }
        sources
    }

    /// A reference is a path if it has a slash or names a file here, and otherwise a skin's name.
    pub fn locate(&self, reference: &str) -> Option<Source> {
        let path = Path::new(reference);
        if reference.contains('/') || (has_skin_extension(path) && path.exists()) {
            return Some(Source::File(std::path::absolute(path).ok()?));
        }
        let stem = if has_skin_extension(path) { Source::File(path.into()).stem() } else { reference.to_owned() };
        let alike = self.sources().into_iter().filter(|source| source.stem().to_lowercase() == stem.to_lowercase());
        alike.min_by_key(|source| source.stem() != stem)
    }

    /// What to remember a skin by: its name where that finds it again, and otherwise its path.
    pub fn reference_to(&self, source: &Source) -> String {
        match source {
            Source::File(_) if self.locate(&source.stem()).as_ref() != Some(source) => source.to_string(),
            _ => source.stem(),
        }
    }

    /// Loads a skin. If a user's or the system's copy of a bundled skin is damaged,
    /// the embedded one stands in for it.
    pub fn load(&self, reference: &str) -> Result<ResolvedSkin, SkinError> {
        let unknown = || SkinError::of(Source::File(reference.into()), Problem::NoSuchSkin);
        let source = self.locate(reference).ok_or_else(unknown)?;
        Skin::load(source).map(ResolvedSkin::from).or_else(|error| {
            let embedded = (!reference.contains('/')).then(|| Skin::load(Source::Embedded(error.source.stem())));
            match embedded {
                Some(Ok(skin)) => Ok(ResolvedSkin { skin, passed_over: vec![error] }),
                _ => Err(error),
            }
        })
    }

    /// Read from its text alone. For a damaged copy of a bundled skin, that is the embedded one's.
    pub fn size_of(&self, reference: &str) -> Option<Size> {
        let source = self.locate(reference)?;
        Some(describe(&source).or_else(|| describe(&Source::Embedded(source.stem())))?.size)
    }

    /// The same look in a size: a skin whose file's name differs only in the size, or else one of the same name and author.
    pub fn look_in_size(&self, reference: &str, size: Size) -> Option<String> {
        let source = self.locate(reference)?;
        let own = describe(&source)?;
        if own.size == size {
            return Some(reference.to_owned());
        }
        let stem = source.stem().replace(&own.size.edge().to_string(), &size.edge().to_string());
        let is_outside = !self.contains(&source);
        let beside = source.path().and_then(Path::parent).filter(|_| is_outside).map(skin_files).unwrap_or_default();
        let mut candidates: Vec<_> = beside.into_iter().map(Source::File).chain(self.sources()).collect();
        candidates.sort_by_key(|other| other.stem() != stem);
        let is_same_look = |other: &Source| {
            describe(other).is_some_and(|it| {
                it.size == size && it.author == own.author && (other.stem() == stem || it.name == own.name)
            })
        };
        candidates.into_iter().find(is_same_look).map(|other| self.reference_to(&other))
    }

    /// Always gives a skin of this size: the one referred to, or else the size's default.
    pub fn load_for_size(&self, reference: &str, size: Size) -> ResolvedSkin {
        let mut passed_over = Vec::new();
        let default = default_name(size);
        for reference in [reference, &default].into_iter().skip(usize::from(reference == default)) {
            match self.load(reference) {
                Ok(mut resolved) => {
                    passed_over.append(&mut resolved.passed_over);
                    if resolved.skin.size() == size {
                        return ResolvedSkin { skin: resolved.skin, passed_over };
                    }
                    passed_over.push(SkinError::of(resolved.skin.source, Problem::OtherSize { needed: size }));
                }
                Err(error) => passed_over.push(error),
            }
        }
        ResolvedSkin { skin: Skin::embedded_default(size), passed_over }
    }
}

/// The skin files in a folder and in the folders right below it, in that order.
fn skin_files(folder: &Path) -> Vec<PathBuf> {
    let children = |folder: &Path| {
        let mut paths: Vec<_> =
            fs::read_dir(folder).into_iter().flatten().flatten().map(|child| child.path()).collect();
        paths.retain(|path| !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")));
        paths.sort();
        paths
    };
    let (folders, mut files): (Vec<_>, Vec<_>) = children(folder).into_iter().partition(|path| path.is_dir());
    files.extend(folders.iter().flat_map(|folder| children(folder)));
    files.retain(|path| has_skin_extension(path));
    files
}
