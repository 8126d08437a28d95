//! A look that is about to be written.
//!
//! It gets a folder of its own and plain names for its pictures, so nothing that a skin file or an archive says can
//! make a write land anywhere else.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use ttt3d_core::rules::Size;
use ttt3d_files::{self as files, Durability, FileError};

use super::look::{DESIGN_FILE, MAX_DESIGN_BYTES};
use super::naming::{exists, folded, numbered, sized_stem, stem_for, unused_name, without_size};
use super::replacement::{HIDDEN_PREFIX, list_replaced, lock_for_writing};
use super::{Draft, Look, Pixel, Problem, Role, SkinError, Source};

/// Takes out of a design's file what its skins do not show, given their grids' extents. A design that it cannot read
/// stays behind.
pub type TrimDesign = fn(design: &[u8], grids: &[Pixel]) -> Option<Vec<u8>>;

#[derive(Clone, Debug)]
pub struct LookDraft {
    /// There is at least one skin, and the smallest comes first.
    skins: Vec<NamedDraft>,
    design: Option<Vec<u8>>,
}

/// A draft with the stem of the file that it is to be written to.
#[derive(Clone, Debug)]
struct NamedDraft {
    stem: String,
    draft: Draft,
}

impl LookDraft {
    /// The files are named after the first draft, as `NxN_NAME.skin`.
    ///
    /// # Panics
    /// Panics if there is no draft, or if a size comes twice.
    pub fn new(drafts: impl IntoIterator<Item = Draft>, design: Option<Vec<u8>>) -> LookDraft {
        let mut drafts: Vec<Draft> = drafts.into_iter().collect();
        let name = stem_for(&drafts[0].description().name);
        drafts.sort_by_key(|draft| draft.description().size);
        assert!(drafts.is_sorted_by(|a, b| a.description().size < b.description().size), "a size comes twice");
        let named = |draft: Draft| NamedDraft { stem: sized_stem(draft.description().size, &name), draft };
        LookDraft { skins: drafts.into_iter().map(named).collect(), design }
    }

    /// A skin by itself, in a file of this name.
    pub fn single(draft: Draft, stem: &str) -> LookDraft {
        LookDraft { skins: vec![NamedDraft { stem: stem_for(stem), draft }], design: None }
    }

    /// A copy of a look's working skins, if it has any, and what is wrong with the rest.
    pub fn copy_of(look: &Look) -> (Option<LookDraft>, Vec<SkinError>) {
        let mut skins: Vec<NamedDraft> = Vec::new();
        let mut errors = Vec::new();
        for source in look.sources() {
            // Sizes from different folders may have had one file name.
            let is_taken = |stem: &str| skins.iter().any(|skin| folded(&skin.stem) == folded(stem));
            let stem = unused_name(&stem_for(&source.stem()), is_taken);
            match Draft::open(source) {
                Ok(draft) => skins.push(NamedDraft { stem, draft }),
                Err(error) => errors.push(error),
            }
        }
        let design = match look.design() {
            Ok(design) => design,
            Err(error) => {
                errors.push(SkinError::of(look.design_file(), Problem::Unreadable(error)));
                None
            }
        };
        let copy = if skins.is_empty() { None } else { Some(LookDraft { skins, design }) };
        (copy, errors)
    }

    pub fn name(&self) -> &str {
        &self.skins[0].draft.description().name
    }

    pub(super) fn stems(&self) -> impl Iterator<Item = &str> {
        self.skins.iter().map(|skin| skin.stem.as_str())
    }

    pub(super) fn sizes(&self) -> Vec<Size> {
        self.drafts().map(|draft| draft.description().size).collect()
    }

    /// Adds a number to the files' names and to the name that is shown, each unless it is 1.
    pub(super) fn with_numbers(&self, stem_number: usize, name_number: usize) -> LookDraft {
        let mut look = self.clone();
        for NamedDraft { stem, draft } in &mut look.skins {
            *stem = numbered(stem, '-', stem_number);
            draft.set_name(&numbered(&draft.description().name, ' ', name_number));
        }
        look
    }

    pub(super) fn trim_design(&mut self, trim: TrimDesign) {
        let grids: Vec<_> = self.drafts().map(|draft| draft.artwork(Role::Grid).picture().extent()).collect();
        self.design = self.design.as_ref().and_then(|design| trim(design, &grids));
    }

    pub fn drafts(&self) -> impl Iterator<Item = &Draft> {
        self.skins.iter().map(|skin| &skin.draft)
    }

    pub(super) fn drafts_mut(&mut self) -> impl Iterator<Item = &mut Draft> {
        self.skins.iter_mut().map(|skin| &mut skin.draft)
    }

    pub(super) fn folder_name(&self) -> String {
        stem_for(without_size(&self.skins[0].stem))
    }

    /// Every file, by its path from the look's folder. A skin file comes after its pictures.
    pub(super) fn files(&self) -> Vec<(String, Cow<'_, [u8]>)> {
        let mut all = Vec::new();
        if let Some(design) = &self.design {
            all.push((DESIGN_FILE.to_owned(), design.into()));
        }
        for NamedDraft { stem, draft } in &self.skins {
            let folder = if self.skins.len() > 1 { format!("{stem}/") } else { String::new() };
            let paths = Role::ALL.map(|role| folder.clone() + &draft.artwork(role).plain_name(role));
            for (role, path) in Role::ALL.into_iter().zip(&paths) {
                all.push((path.clone(), draft.artwork(role).bytes().into()));
            }
            all.push((format!("{stem}.skin"), draft.text(&paths).into_bytes().into()));
        }
        all
    }

    pub(super) fn skin_files_in(&self, folder: &Path) -> Vec<PathBuf> {
        self.stems().map(|stem| folder.join(format!("{stem}.skin"))).collect()
    }

    /// Writes a new folder below `parent`, with a number if the name is taken. Returns the skin files.
    pub fn write_below(&self, parent: &Path) -> Result<Vec<PathBuf>, FileError> {
        self.write_replacing(parent, &[])
    }

    /// Writes as [`LookDraft::write_below`] does, and notes in the folder which skins are then to be removed.
    pub(super) fn write_replacing(&self, parent: &Path, replaced: &[&Source]) -> Result<Vec<PathBuf>, FileError> {
        let _lock = lock_for_writing(parent)?;
        // The folder is hidden until it is whole, so that no look is ever found with a size missing.
        let mut hidden = tempfile::Builder::new()
            .prefix(HIDDEN_PREFIX)
            .permissions(fs::Permissions::from_mode(0o777))
            .tempdir_in(parent)?;
        self.write_into(hidden.path())?;
        list_replaced(hidden.path(), replaced)?;
        let free_name = unused_name(&self.folder_name(), |name| exists(&parent.join(name)));
        let folder = parent.join(free_name);
        fs::rename(&hidden, &folder)?;
        hidden.disable_cleanup(true);
        files::sync_folder(&File::open(parent)?)?;
        Ok(self.skin_files_in(&folder))
    }

    /// Writes into a folder, which may exist. If one of the files does, nothing is written. Returns the skin files.
    pub fn write_into(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        if self.design.as_ref().is_some_and(|design| design.len() as u64 > MAX_DESIGN_BYTES) {
            return Err(FileError::TooLarge { limit: MAX_DESIGN_BYTES });
        }
        let all: Vec<_> = self.files().into_iter().map(|(path, bytes)| (folder.join(path), bytes)).collect();
        if all.iter().any(|(path, _)| exists(path)) {
            return Err(io::Error::from(io::ErrorKind::AlreadyExists).into());
        }
        let written =
            all.iter().try_for_each(|(path, bytes)| files::write_with_folders(path, bytes, Durability::PowerCut));
        if let Err(error) = written {
            // Some of the files were never written, and the folder may hold others.
            for (path, _) in &all {
                let _ = fs::remove_file(path);
            }
            let _ = fs::remove_dir(folder);
            return Err(error);
        }
        Ok(self.skin_files_in(folder))
    }
}
