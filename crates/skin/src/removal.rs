//! Deleting the user's skins, and nothing that is not theirs.

use std::path::{Path, PathBuf};
use std::{fs, io};

use ttt3d_files::FileError;

use super::look::{DESIGN_FILE, OUTDATED_DESIGN_FILE};
use super::naming::exists;
use super::{Library, Look, Source, picture_paths};

impl Library {
    /// Whether a skin lies in the user's folder.
    pub fn owns(&self, source: &Source) -> bool {
        source.path().is_some_and(|path| self.is_in_user_folder(path))
    }

    /// Deletes those of a look's skins that are the user's.
    pub fn remove_look(&self, look: &Look) -> Result<(), FileError> {
        look.own_members().try_for_each(|member| self.remove(&member.source))
    }

    /// Deletes one of the user's skins, with those of its pictures that are the user's and that no other skin needs.
    /// A design goes with the last skin of its folder.
    pub(super) fn remove(&self, source: &Source) -> Result<(), FileError> {
        let path = source
            .path()
            .filter(|path| self.is_in_user_folder(path))
            .ok_or(io::Error::from(io::ErrorKind::PermissionDenied))?;
        let real_pictures =
            |source: &Source| -> Vec<PathBuf> { picture_paths(source).iter().flat_map(fs::canonicalize).collect() };
        let pictures = real_pictures(source);
        fs::remove_file(path)?;
        if source.neighbours().is_empty() {
            let designs = [DESIGN_FILE, OUTDATED_DESIGN_FILE].map(|name| path.with_file_name(name));
            designs.iter().filter(|design| design.is_file()).try_for_each(fs::remove_file)?;
        }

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
}
