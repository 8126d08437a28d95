//! Finding skins by name: in the user's folder, then the system's, then inside the program.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use ttt3d_core::rules::Size;

use super::look::Member;
use super::source::has_skin_extension;
use super::{Look, Origin, Package, Problem, Skin, SkinError, Source, Version, default_name, describe};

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
        let mut places: Vec<Vec<Source>> = self.folders.iter().map(|folder| Source::all_below(folder)).collect();
        places.push(Source::all_embedded().collect());

        let mut sources = Vec::new();
        let mut earlier_stems = HashSet::new();
        for mut found in places {
            found.retain(|source| !earlier_stems.contains(&source.stem()));
            earlier_stems.extend(found.iter().map(Source::stem));
            sources.append(&mut found);
        }
        sources
    }

    fn is_installed(&self, source: &Source) -> bool {
        self.sources().contains(source)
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
        let looks = if self.is_installed(source) { self.looks() } else { Look::outside(source.all_near()) };
        let found = looks.into_iter().find(|look| look.contains(source));
        found.unwrap_or_else(|| Look::outside([source.clone()]).remove(0))
    }

    /// A skin file stands for its look, since the other sizes beside it are tried along with it.
    pub fn open(&self, path: &Path) -> Result<Package, SkinError> {
        let package = open_package(path)?;
        match package.only_skin() {
            Some(source) => Ok(self.look_of(source).into()),
            None => Ok(package),
        }
    }

    /// Loads a skin to try from a skin file, a folder or an archive. Unless the skin is installed already,
    /// it comes with what there is to install.
    pub fn try_out(&self, path: &Path, size: Size) -> Result<(Skin, Option<Package>), SkinError> {
        let package = open_package(path)?;
        let skin = package.skin_to_try(size)?;
        let Some(look) = self.package_to_install(&skin.source) else { return Ok((skin, None)) };
        let mut to_install = if package.only_skin().is_some() { look } else { package };
        if let [look] = to_install.looks() {
            to_install.version = self.version_of(look);
        }
        Ok((skin, Some(to_install)))
    }

    pub fn version_of(&self, look: &Look) -> Version {
        Version::of(look, &self.looks())
    }

    /// A skin's look, unless it is installed.
    pub fn package_to_install(&self, source: &Source) -> Option<Package> {
        if self.is_installed(source) { None } else { Some(self.look_of(source).into()) }
    }

    /// A reference is a path if it has a slash or names a file here, and otherwise a skin's name.
    pub fn locate(&self, reference: &str) -> Option<Source> {
        let path = Path::new(reference);
        if reference.contains('/') || (has_skin_extension(path) && path.exists()) {
            return Some(Source::at(std::path::absolute(path).ok()?));
        }
        let stem = if has_skin_extension(path) { Source::File(path.into()).stem() } else { reference.to_owned() };
        let alike = self.sources().into_iter().filter(|source| source.stem().to_lowercase() == stem.to_lowercase());
        // An exact match comes first.
        alike.min_by_key(|source| source.stem() != stem)
    }

    /// What to remember a skin by: its name where that finds it again, and otherwise its path.
    pub fn reference_to(&self, source: &Source) -> String {
        let stem = source.stem();
        let is_embedded = matches!(source, Source::Embedded(_));
        if is_embedded || self.locate(&stem).as_ref() == Some(source) { stem } else { source.to_string() }
    }

    /// Loads a skin. If a user's or the system's copy of a bundled skin is damaged,
    /// the embedded one stands in for it.
    pub fn load(&self, reference: &str) -> Result<ResolvedSkin, SkinError> {
        let unknown = || SkinError::of(Source::File(reference.into()), Problem::NoSuchSkin);
        let source = self.locate(reference).ok_or_else(unknown)?;
        let error = match Skin::load(source) {
            Ok(skin) => return Ok(skin.into()),
            Err(error) => error,
        };
        let is_path = reference.contains('/');
        if !is_path && let Ok(skin) = Skin::load(Source::Embedded(error.source.stem())) {
            return Ok(ResolvedSkin { skin, passed_over: vec![error] });
        }
        Err(error)
    }

    /// Reads a skin's size from its text alone. A damaged copy of a bundled skin has the embedded one's size.
    pub fn size_of(&self, reference: &str) -> Option<Size> {
        let source = self.locate(reference)?;
        let description = describe(&source).or_else(|| describe(&Source::Embedded(source.stem())))?;
        Some(description.size)
    }

    /// Gives a reference to the skin of the same look that has this size.
    pub fn look_in_size(&self, reference: &str, size: Size) -> Option<String> {
        let source = self.locate(reference)?;
        if describe(&source)?.size == size {
            return Some(reference.to_owned());
        }
        let look = self.look_of(&source);
        Some(self.reference_to(&look.in_size(size)?.source))
    }

    /// Always gives a skin of this size: the one referred to, or else the size's default.
    pub fn load_for_size(&self, reference: &str, size: Size) -> ResolvedSkin {
        let default = default_name(size);
        let mut references = vec![reference];
        if reference != default {
            references.push(&default);
        }
        let mut passed_over = Vec::new();
        for reference in references {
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

fn open_package(path: &Path) -> Result<Package, SkinError> {
    let absolute = std::path::absolute(path).unwrap_or(path.into());
    Package::open(&absolute)
}
