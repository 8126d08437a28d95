//! Changing the user's folder: adding, replacing and saving skins.

use std::fs;
use std::path::Path;

use ttt3d_core::rules::Size;
use ttt3d_files::{self as files, Durability, FileError};

use super::look::{DESIGN_FILE, Member, OUTDATED_DESIGN_FILE};
use super::naming::{exists, first_free, folded, numbered, stem_for, unused_name};
use super::{BUNDLED_AUTHOR, Draft, Library, Look, LookDraft, Package, Problem, Role, SkinError, Source};

/// What came of installing a package.
#[derive(Debug, Default)]
pub struct Installation {
    /// Each of the package's looks that was copied, with its copy.
    pub copies: Vec<(Look, Look)>,
    /// Each of the user's looks that made way, with the copy in its place.
    pub replaced: Vec<(Look, Look)>,
    /// About the skins that were left out, and about the user's folder.
    pub errors: Vec<SkinError>,
}

impl Library {
    /// For each of a package's looks, the installed one that has its name or one of its files'. The user's come first.
    pub fn rivals_of(&self, package: &Package) -> Vec<Option<Look>> {
        let installed = self.looks();
        package.looks().iter().map(|look| installed.iter().find(|other| are_rivals(look, other)).cloned()).collect()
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
            let ((draft, errors), rival) = (LookDraft::copy_of(look), rivals.get(index).and_then(Option::as_ref));
            // Its place may have gone to an earlier look of the package, with the very same paths.
            let rival = rival.filter(|rival| done.replaced.iter().all(|(old, _)| old != *rival));
            done.errors.extend(errors);
            match draft.map(|draft| self.install(&draft, rival)) {
                Some(Ok(copy)) => {
                    done.replaced.extend(rival.map(|rival| (rival.clone(), copy.clone())));
                    done.copies.push((look.clone(), copy));
                }
                Some(Err(error)) => {
                    done.errors
                        .push(SkinError::of(Source::File(self.user_folder().into()), Problem::Unreadable(error)));
                    break;
                }
                None => {}
            }
        }
        done
    }

    /// Copies a look into the user's folder, under names that no other has, so that it hides none.
    /// The user's skins of the same sizes in `replaced` are removed once the copy is whole.
    pub(super) fn install(&self, look: &LookDraft, replaced: Option<&Look>) -> Result<Look, FileError> {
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
}

fn as_users_own(look: &LookDraft) -> LookDraft {
    let mut look = look.clone();
    look.drafts_mut()
        .filter(|draft| draft.description().author == BUNDLED_AUTHOR)
        .for_each(|draft| draft.set_author(""));
    look
}

/// A file of the same name may be an older version, if it is the user's. Any other just gets a number.
fn are_rivals(new: &Look, installed: &Look) -> bool {
    let stems: Vec<String> = new.sources().map(|source| folded(&stem_for(&source.stem()))).collect();
    installed.members().iter().any(|member| is_called(member, &new.name(), &new.sizes()))
        || installed.own_members().any(|member| stems.contains(&folded(&member.source.stem())))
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
