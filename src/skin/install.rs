//! Changing what is on disk: installing, exporting, saving and removing skins.
//!
//! A skin that is copied gets a folder of its own and plain names for its pictures, so nothing
//! that a skin file says can make a write land anywhere else.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Draft, Library, Role, Source, picture_paths};
use crate::files::{self, Durability, FileError};

/// Short enough for any file system, even in four-byte characters.
const MAX_STEM_LENGTH: usize = 50;

/// A name that is safe as a single file name.
pub fn stem_for(name: &str) -> String {
    let safe = name.chars().map(|c| if c.is_alphanumeric() || " -_+().".contains(c) { c } else { '_' });
    let stem: String = safe.take(MAX_STEM_LENGTH).collect();
    Some(stem.trim_matches([' ', '.'])).filter(|stem| !stem.is_empty()).unwrap_or("skin").to_owned()
}

fn unused_name(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    std::iter::once(stem.to_owned()).chain(numbered).find(|stem| !is_taken(stem)).expect("numbers do not run out")
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Writes a skin into a new folder below `parent`, with a number if the name is taken. Returns the skin file.
pub fn export(draft: &Draft, parent: &Path, stem: &str) -> Result<PathBuf, FileError> {
    let stem = stem_for(stem);
    write_into(draft, &parent.join(unused_name(&stem, |name| exists(&parent.join(name)))), &stem)
}

/// Writes a skin into a folder, which may exist. If one of its files does, nothing is written.
pub fn write_into(draft: &Draft, folder: &Path, stem: &str) -> Result<PathBuf, FileError> {
    let paths = Role::ALL.map(|role| draft.artwork(role).plain_name(role));
    let skin_file = folder.join(format!("{stem}.skin"));
    if exists(&skin_file) || paths.iter().any(|path| exists(&folder.join(path))) {
        return Err(io::Error::from(io::ErrorKind::AlreadyExists).into());
    }
    // The skin file comes last, so that a skin is never found without its pictures.
    let pictures = Role::ALL.map(|role| (folder.join(&paths[role as usize]), draft.artwork(role).bytes()));
    let text = draft.text(&paths);
    let all: Vec<_> = pictures.into_iter().chain([(skin_file.clone(), text.as_bytes())]).collect();
    let written = all.iter().try_for_each(|(path, bytes)| files::write_with_folders(path, bytes, Durability::PowerCut));
    if written.is_err() {
        all.iter().for_each(|(path, _)| drop(fs::remove_file(path)));
        let _ = fs::remove_dir(folder);
    }
    written.map(|()| skin_file)
}

impl Library {
    /// Whether a skin lies in the user's folder.
    pub fn owns(&self, source: &Source) -> bool {
        source.path().is_some_and(|path| self.is_in_user_folder(path))
    }

    /// The user's skin that installing this one would replace.
    pub fn replaced_by(&self, source: &Source) -> Option<Source> {
        let stem = stem_for(&source.stem());
        self.sources().into_iter().find(|other| self.owns(other) && other.stem() == stem)
    }

    /// Copies a skin into the user's folder. The skin that it replaces is removed once the copy is complete.
    pub fn install(&self, draft: &Draft, source: &Source) -> Result<Source, FileError> {
        let replaced = self.replaced_by(source);
        let installed = Source::File(export(draft, self.user_folder(), &source.stem())?);
        if let Some(replaced) = replaced {
            self.remove(&replaced)?;
        }
        Ok(installed)
    }

    /// Saves one of the user's skins in place, and any other as a new skin of the user's.
    pub fn save(&self, draft: &Draft, origin: Option<&Source>) -> Result<Source, FileError> {
        if let Some(path) = origin.filter(|origin| self.owns(origin)).and_then(Source::path) {
            return save_in_place(draft, path).map(|()| Source::File(path.to_owned()));
        }
        let stems: Vec<String> = self.sources().iter().map(Source::stem).collect();
        let stem = unused_name(&stem_for(&draft.description().name), |stem| stems.iter().any(|taken| taken == stem));
        Ok(Source::File(write_into(draft, &self.free_folder(&stem), &stem)?))
    }

    /// Deletes one of the user's skins, with those of its pictures that are the user's and that no other skin needs.
    pub fn remove(&self, source: &Source) -> Result<(), FileError> {
        let path = source
            .path()
            .filter(|path| self.is_in_user_folder(path))
            .ok_or(io::Error::from(io::ErrorKind::PermissionDenied))?;
        let real_pictures =
            |source: &Source| -> Vec<PathBuf> { picture_paths(source).iter().flat_map(fs::canonicalize).collect() };
        let pictures = real_pictures(source);
        fs::remove_file(path)?;

        let still_needed: Vec<PathBuf> = self.sources().iter().flat_map(real_pictures).collect();
        let is_picture = |path: &Path| {
            image::ImageReader::open(path).and_then(|it| it.with_guessed_format()).is_ok_and(|it| it.format().is_some())
        };
        for picture in pictures
            .iter()
            .filter(|path| self.is_in_user_folder(path) && !still_needed.contains(path) && is_picture(path))
        {
            // The same picture may serve twice.
            fs::remove_file(picture).or_else(|error| if exists(picture) { Err(error) } else { Ok(()) })?;
        }
        for folder in pictures.iter().map(PathBuf::as_path).chain([path]).flat_map(|file| file.ancestors().skip(1)) {
            // Fails, as it should, while anything is left in the folder.
            let _ = self.is_in_user_folder(folder) && fs::remove_dir(folder).is_ok();
        }
        Ok(())
    }

    /// Whether a file is below the user's folder, once links on the way to it are followed.
    fn is_in_user_folder(&self, path: &Path) -> bool {
        let real = path.parent().map(fs::canonicalize);
        matches!((real, fs::canonicalize(self.user_folder())), (Some(Ok(parent)), Ok(own)) if parent.starts_with(&own))
    }

    fn free_folder(&self, stem: &str) -> PathBuf {
        self.user_folder().join(unused_name(stem, |name| exists(&self.user_folder().join(name))))
    }
}

/// Pictures that came with the skin stay where they are, and new ones get names that are free.
fn save_in_place(draft: &Draft, skin_file: &Path) -> Result<(), FileError> {
    let folder = skin_file.parent().ok_or(FileError::NotRegular)?;
    let mut paths: [String; 4] = Default::default();
    for (role, path) in Role::ALL.into_iter().zip(&mut paths) {
        let artwork = draft.artwork(role);
        *path = match artwork.path_in_skin() {
            Some(path) => path.to_owned(),
            None => {
                let plain = artwork.plain_name(role);
                let (stem, extension) = plain.split_once('.').unwrap_or((&plain, ""));
                let name =
                    unused_name(stem, |stem| exists(&folder.join(format!("{stem}.{extension}")))) + "." + extension;
                files::write_atomically(&folder.join(&name), artwork.bytes(), Durability::PowerCut)?;
                name
            }
        };
    }
    files::write_atomically(skin_file, draft.text(&paths).as_bytes(), Durability::PowerCut)
}
