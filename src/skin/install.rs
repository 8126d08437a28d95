//! Changing the user's folder: adding, replacing, saving and removing skins.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::look::{DESIGN_FILE, Member};
use super::naming::{exists, first_free, folded, numbered, stem_for, unused_name};
use super::{BUNDLED_AUTHOR, Draft, Library, Look, LookDraft, Role, Source, picture_paths};
use crate::files::{self, Durability, FileError};
use crate::rules::Size;

/// What a design is renamed to once one of its skins has been changed by hand. The designer does not open it.
const OUTDATED_DESIGN_FILE: &str = "design-outdated.json";

impl Library {
    /// Whether a skin lies in the user's folder.
    pub fn owns(&self, source: &Source) -> bool {
        source.path().is_some_and(|path| self.is_in_user_folder(path))
    }

    /// The installed look that has this one's name, or the name of one of its files. The user's own come first.
    pub fn rival_of(&self, look: &Look) -> Option<Look> {
        let has_same_file = |other: &Look| look.sources().any(|source| has_stem(other, &stem_for(&source.stem())));
        self.looks().into_iter().find(|other| {
            other.members().iter().any(|it| is_called(it, &look.name(), &look.sizes())) || has_same_file(other)
        })
    }

    /// Saves a look that the user has made as a new one. It does not pass for one of the game's.
    pub fn add_look(&self, look: &LookDraft) -> Result<Look, FileError> {
        self.install(&as_users_own(look), None)
    }

    /// Saves a look that the user has made in the place of one of theirs.
    pub fn replace_look(&self, old: &Look, look: &LookDraft) -> Result<Look, FileError> {
        self.install(&as_users_own(look), Some(old))
    }

    /// Copies a look into the user's folder, under names that no other has, so that it hides none.
    /// The user's skins of the same sizes in `replaced` are removed once the copy is whole.
    pub fn install(&self, look: &LookDraft, replaced: Option<&Look>) -> Result<Look, FileError> {
        let goes = |member: &&Member| member.size().is_none_or(|size| look.sizes().contains(&size));
        let going: Vec<&Source> =
            replaced.into_iter().flat_map(Look::own_members).filter(goes).map(|it| &it.source).collect();
        let look = self.with_free_names(look, &going);
        let mut files = look.write_below(self.user_folder())?;
        going.into_iter().try_for_each(|source| self.remove(source))?;

        // The folder's name may just have become free.
        let wanted = self.user_folder().join(look.folder_name());
        if !exists(&wanted) && files[0].parent().is_some_and(|folder| fs::rename(folder, &wanted).is_ok()) {
            files = look.skin_files_in(&wanted);
        }
        Ok(self.look_of(&Source::File(files.remove(0))))
    }

    fn with_free_names(&self, look: &LookDraft, going: &[&Source]) -> LookDraft {
        let looks = self.looks();
        let staying: Vec<&Member> =
            looks.iter().flat_map(Look::members).filter(|it| !going.contains(&&it.source)).collect();
        // A skin that goes may be hiding a bundled one.
        let bundled: Vec<Source> = Source::all_embedded().collect();
        let stems: Vec<String> =
            staying.iter().map(|it| &it.source).chain(&bundled).map(|it| folded(&it.stem())).collect();
        let in_stems =
            first_free(|number| look.stems().any(|stem| stems.contains(&folded(&numbered(stem, '-', number)))));
        let in_name = first_free(|number| {
            staying.iter().any(|member| is_called(member, &numbered(look.name(), ' ', number), &look.sizes()))
        });
        look.with_numbers(in_stems, in_name)
    }

    /// Saves one of the user's skins in place, and any other as a new skin of the user's.
    pub fn save(&self, draft: &Draft, origin: Option<&Source>) -> Result<Source, FileError> {
        let Some((origin, path)) = origin.filter(|it| self.owns(it)).and_then(|it| Some((it, it.path()?))) else {
            let look = self.add_look(&LookDraft::single(draft.clone(), &draft.description().name))?;
            return Ok(look.nearest(draft.description().size).source.clone());
        };
        // The designer would draw over this change, so the design is set aside first.
        let (design, outdated) = (path.with_file_name(DESIGN_FILE), path.with_file_name(OUTDATED_DESIGN_FILE));
        let has_design = self.look_of(origin).has_design();
        if has_design {
            fs::rename(origin.path_beside(DESIGN_FILE).unwrap_or(design.clone()), &outdated)?;
        }
        let saved = save_in_place(draft, path);
        if has_design && saved.is_err() {
            fs::rename(&outdated, &design)?;
        }
        saved.map(|()| origin.clone())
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

fn as_users_own(look: &LookDraft) -> LookDraft {
    let mut look = look.clone();
    look.drafts_mut()
        .filter(|draft| draft.description().author == BUNDLED_AUTHOR)
        .for_each(|draft| draft.set_author(""));
    look
}

fn has_stem(look: &Look, stem: &str) -> bool {
    look.sources().any(|source| folded(&source.stem()) == folded(stem))
}

/// A name is taken only in the sizes that have it: that is how a look gains a size.
fn is_called(member: &Member, name: &str, sizes: &[Size]) -> bool {
    member.description.as_ref().is_some_and(|it| sizes.contains(&it.size) && folded(&it.name) == folded(name))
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
