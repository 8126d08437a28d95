//! Deleting the user's skins, and nothing that is not theirs.

use std::path::{Path, PathBuf};
use std::{fs, io};

use image::ImageReader;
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
        let Some(path) = source.path().filter(|path| self.is_in_user_folder(path)) else {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
        };
        let pictures = real_picture_paths(source);
        fs::remove_file(path)?;
        if source.neighbours().is_empty() {
            remove_designs_beside(path)?;
        }
        self.remove_unneeded(&pictures)?;
        for picture in &pictures {
            self.remove_empty_folders_above(picture);
        }
        self.remove_empty_folders_above(path);
        Ok(())
    }

    fn remove_unneeded(&self, pictures: &[PathBuf]) -> io::Result<()> {
        let still_needed: Vec<PathBuf> = self.sources().iter().flat_map(real_picture_paths).collect();
        for picture in pictures {
            if !self.is_in_user_folder(picture) || still_needed.contains(picture) || !is_picture(picture) {
                continue;
            }
            // The same picture may serve twice, and so be gone already.
            if let Err(error) = fs::remove_file(picture)
                && exists(picture)
            {
                return Err(error);
            }
        }
        Ok(())
    }

    fn remove_empty_folders_above(&self, file: &Path) {
        for folder in file.ancestors().skip(1) {
            if self.is_in_user_folder(folder) {
                // This fails, as it should, while anything is left in the folder.
                let _ = fs::remove_dir(folder);
            }
        }
    }

    /// Whether a file is below the user's folder, once links on the way to it are followed.
    fn is_in_user_folder(&self, path: &Path) -> bool {
        let Some(Ok(parent)) = path.parent().map(fs::canonicalize) else { return false };
        let Ok(user_folder) = fs::canonicalize(self.user_folder()) else { return false };
        parent.starts_with(user_folder)
    }
}

/// The paths of those of a skin's pictures that exist, with all links followed.
fn real_picture_paths(source: &Source) -> Vec<PathBuf> {
    picture_paths(source).iter().flat_map(fs::canonicalize).collect()
}

fn remove_designs_beside(skin_file: &Path) -> io::Result<()> {
    for name in [DESIGN_FILE, OUTDATED_DESIGN_FILE] {
        let design = skin_file.with_file_name(name);
        if design.is_file() {
            fs::remove_file(design)?;
        }
    }
    Ok(())
}

fn is_picture(path: &Path) -> bool {
    let reader = ImageReader::open(path).and_then(ImageReader::with_guessed_format);
    reader.is_ok_and(|reader| reader.format().is_some())
}
