//! Finding skins by name: in the user's folder, then the system's, then inside the program.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use ttt3d_core::rules::Size;

use super::look::Member;
use super::naming::sized_stem;
use super::source::{has_skin_extension, skin_files};
use super::{Look, Origin, Package, Problem, Skin, SkinError, Source, default_name, describe};

/// What stands in for the default in a dark style.
pub fn dark_name(size: Size) -> String {
    sized_stem(size, "dark")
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

    /// Reads the text of every skin that is not hidden.
    pub fn looks(&self) -> Vec<Look> {
        let member = |source: Source| {
            let origin = if self.owns(&source) { Origin::User } else { Origin::System };
            Member::read(source, origin)
        };
        Look::group(self.sources().into_iter().map(member))
    }

    /// The look that a skin belongs to. One that is not installed has its other sizes near it.
    pub fn look_of(&self, source: &Source) -> Look {
        let looks = if self.sources().contains(source) { self.looks() } else { Look::outside(source.all_near()) };
        let found = looks.into_iter().find(|look| look.contains(source));
        found.unwrap_or_else(|| Look::outside([source.clone()]).remove(0))
    }

    /// A skin file stands for its look, since the other sizes beside it are tried along with it.
    pub fn open(&self, path: &Path) -> Result<Package, SkinError> {
        let package = Package::open(&std::path::absolute(path).unwrap_or(path.into()))?;
        Ok(package.only_skin().map(|source| self.look_of(source).into()).unwrap_or(package))
    }

    /// A skin to try from a skin file, a folder or an archive, and what there is to install, unless it is installed.
    pub fn try_out(&self, path: &Path, size: Size) -> Result<(Skin, Option<Package>), SkinError> {
        let package = Package::open(&std::path::absolute(path).unwrap_or(path.into()))?;
        let skin = package.skin_to_try(size)?;
        let look = self.package_to_install(&skin.source);
        Ok((skin, look.map(|look| if package.only_skin().is_some() { look } else { package })))
    }

    /// A skin's look, unless it is installed.
    pub fn package_to_install(&self, source: &Source) -> Option<Package> {
        (!self.sources().contains(source)).then(|| self.look_of(source).into())
    }

    /// A reference is a path if it has a slash or names a file here, and otherwise a skin's name.
    pub fn locate(&self, reference: &str) -> Option<Source> {
        let path = Path::new(reference);
        if reference.contains('/') || (has_skin_extension(path) && path.exists()) {
            return Some(Source::at(std::path::absolute(path).ok()?));
        }
        let stem = if has_skin_extension(path) { Source::File(path.into()).stem() } else { reference.to_owned() };
        let alike = self.sources().into_iter().filter(|source| source.stem().to_lowercase() == stem.to_lowercase());
        alike.min_by_key(|source| source.stem() != stem)
    }

    /// What to remember a skin by: its name where that finds it again, and otherwise its path.
    pub fn reference_to(&self, source: &Source) -> String {
        match source {
            Source::File(_) | Source::Archived(..) if self.locate(&source.stem()).as_ref() != Some(source) => {
                source.to_string()
            }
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

    /// The same look in a size.
    pub fn look_in_size(&self, reference: &str, size: Size) -> Option<String> {
        let source = self.locate(reference)?;
        if describe(&source)?.size == size {
            return Some(reference.to_owned());
        }
        Some(self.reference_to(&self.look_of(&source).in_size(size)?.source))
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
