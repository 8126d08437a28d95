//! Changing the user's folder: adding, replacing and saving skins.

use std::fs;
use std::path::Path;

use ttt3d_files::{self as files, Durability, FileError};

use super::draft::Artwork;
use super::look::Member;
use super::naming::{exists, first_free, folded, numbered, unused_name};
use super::replacement::{self, lock_for_writing};
use super::version::{are_rivals, is_called};
use super::{BUNDLED_AUTHOR, Draft, Library, Look, LookDraft, Package, Problem, Role, SkinError, Source};

/// What came of installing a package.
#[derive(Debug, Default)]
pub struct Installation {
    /// Each of the package's looks that was copied, with its copy.
    pub copies: Vec<(Look, Look)>,
    /// Each of the user's looks that made way, with the copy in its place.
    pub replaced: Vec<(Look, Look)>,
    /// What is wrong with the skins that were left out, or with the user's folder.
    pub errors: Vec<SkinError>,
}

impl Library {
    /// Finishes or clears away what a kill has left in the user's folder.
    pub fn tidy_up(&self) {
        replacement::tidy_up(self.user_folder(), &|source| self.remove(source));
    }

    /// For each of a package's looks, the installed one that has its name or one of its files'. The user's come first.
    pub fn rivals_of(&self, package: &Package) -> Vec<Option<Look>> {
        let installed = self.looks();
        let rival_of = |look| installed.iter().find(|other| are_rivals(look, other)).cloned();
        package.looks().iter().map(rival_of).collect()
    }

    /// Saves a look that the user has made as a new one. It does not pass for one of the game's.
    pub fn add_look(&self, look: &LookDraft) -> Result<Look, FileError> {
        self.install(&as_users_own(look), None)
    }

    /// Saves a look that the user has made in the place of one of theirs.
    pub fn replace_look(&self, old: &Look, look: &LookDraft) -> Result<Look, FileError> {
        self.install(&as_users_own(look), Some(old))
    }

    /// Copies the working skins. `rivals` has, for each of the package's looks, the one that it is to replace, if any.
    pub fn install_package(&self, package: &Package, rivals: &[Option<Look>]) -> Installation {
        let mut done = Installation::default();
        for (index, look) in package.looks().iter().enumerate() {
            let (draft, errors) = LookDraft::copy_of(look);
            done.errors.extend(errors);
            let Some(draft) = draft else { continue };
            let rival = rivals.get(index).and_then(Option::as_ref);
            // The rival's place may have gone to an earlier look of the package, with the very same paths.
            let rival = rival.filter(|&rival| done.replaced.iter().all(|(old, _)| old != rival));
            match self.install(&draft, rival) {
                Ok(copy) => {
                    if let Some(rival) = rival {
                        done.replaced.push((rival.clone(), copy.clone()));
                    }
                    done.copies.push((look.clone(), copy));
                }
                Err(error) => {
                    let folder = Source::File(self.user_folder().into());
                    done.errors.push(SkinError::of(folder, Problem::Unreadable(error)));
                    break;
                }
            }
        }
        done
    }

    /// Copies a look into the user's folder, under names that no other has, so that it hides none.
    /// The user's skins of the same sizes in `replaced` are removed once the copy is whole.
    pub(super) fn install(&self, look: &LookDraft, replaced: Option<&Look>) -> Result<Look, FileError> {
        self.tidy_up();
        let has_successor = |member: &&Member| member.size().is_none_or(|size| look.sizes().contains(&size));
        let to_remove: Vec<&Source> = match replaced {
            Some(old) => old.own_members().filter(has_successor).map(|member| &member.source).collect(),
            None => Vec::new(),
        };
        let look = self.with_free_names(look, &to_remove);
        let _lock = lock_for_writing(self.user_folder())?;
        let mut skin_files = look.write_replacing(self.user_folder(), &to_remove)?;
        let folder = skin_files[0].parent().ok_or(FileError::NotRegular)?;
        replacement::finish_replacing(folder, &|source| self.remove(source))?;

        // The folder's name may just have become free.
        let wanted = self.user_folder().join(look.folder_name());
        if !exists(&wanted) && fs::rename(folder, &wanted).is_ok() {
            skin_files = look.skin_files_in(&wanted);
        }
        Ok(self.look_of(&Source::File(skin_files.remove(0))))
    }

    fn with_free_names(&self, look: &LookDraft, to_remove: &[&Source]) -> LookDraft {
        let looks = self.looks();
        let staying: Vec<&Member> =
            looks.iter().flat_map(Look::members).filter(|member| !to_remove.contains(&&member.source)).collect();
        let mut taken_stems: Vec<String> = staying.iter().map(|member| folded(&member.source.stem())).collect();
        // A skin that is to be removed may be hiding a bundled one.
        taken_stems.extend(Source::all_embedded().map(|source| folded(&source.stem())));

        let stem_number = first_free(|number| {
            let mut stems = look.stems().map(|stem| numbered(stem, '-', number));
            stems.any(|stem| taken_stems.contains(&folded(&stem)))
        });
        let sizes = look.sizes();
        let name_number = first_free(|number| {
            let name = numbered(look.name(), ' ', number);
            staying.iter().any(|member| is_called(member, &name, &sizes))
        });
        look.with_numbers(stem_number, name_number)
    }

    /// Saves one of the user's skins in place, and any other as a new skin of the user's. A designed look counts as
    /// another: it stays as it is, or the designer would draw over the change.
    pub fn save(&self, draft: &Draft, origin: Option<&Source>) -> Result<Source, FileError> {
        if let Some(origin) = origin
            && self.owns(origin)
            && !self.look_of(origin).has_design()
            && let Some(path) = origin.path()
        {
            save_in_place(draft, path)?;
            return Ok(origin.clone());
        }
        let description = draft.description();
        let look = self.add_look(&LookDraft::single(draft.clone(), &description.name))?;
        Ok(look.nearest(description.size).source.clone())
    }
}

fn as_users_own(look: &LookDraft) -> LookDraft {
    let mut look = look.clone();
    for draft in look.drafts_mut() {
        if draft.description().author == BUNDLED_AUTHOR {
            draft.set_author("");
        }
    }
    look
}

/// Pictures that came with the skin stay where they are, and new ones get names that are free.
fn save_in_place(draft: &Draft, skin_file: &Path) -> Result<(), FileError> {
    let folder = skin_file.parent().ok_or(FileError::NotRegular)?;
    let mut paths: [String; 4] = Default::default();
    for (role, path) in Role::ALL.into_iter().zip(&mut paths) {
        let artwork = draft.artwork(role);
        *path = match artwork.path_in_skin() {
            Some(path) => path.to_owned(),
            None => write_new_picture(artwork, role, folder)?,
        };
    }
    files::write_atomically(skin_file, draft.text(&paths).as_bytes(), Durability::PowerCut)
}

/// Writes a picture under a name that is free, and returns that name.
fn write_new_picture(artwork: &Artwork, role: Role, folder: &Path) -> Result<String, FileError> {
    let plain_name = artwork.plain_name(role);
    let (stem, extension) = plain_name.split_once('.').unwrap_or((&plain_name, ""));
    let file_name = |stem: &str| format!("{stem}.{extension}");
    let free_stem = unused_name(stem, |stem| exists(&folder.join(file_name(stem))));
    let name = file_name(&free_stem);
    files::write_atomically(&folder.join(&name), artwork.bytes(), Durability::PowerCut)?;
    Ok(name)
}
