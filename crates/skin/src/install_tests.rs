//! Looks, and what becomes of the user's folder.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};
use ttt3d_core::rules::Size;

use super::look::MAX_DESIGN_BYTES;
use super::*;

/// A library whose user's folder does not exist yet.
pub struct InstallFixture {
    folder: TempDir,
    pub library: Library,
}

impl InstallFixture {
    pub fn new() -> InstallFixture {
        let folder = tempdir().unwrap();
        InstallFixture { library: Library::new(vec![folder.path().join("user")]), folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn skin(&self, folder: &str, file_name: &str, text: &str) -> Source {
        Source::File(samples::write(&self.path(folder), file_name, text))
    }

    fn draft(&self, name: &str, size: Size) -> Draft {
        let mut draft = Draft::open(&self.skin("elsewhere", "sample.skin", &samples::text())).unwrap();
        draft.set_name(name);
        draft.set_size(size);
        draft
    }

    pub fn designed(&self, name: &str, design: &str) -> LookDraft {
        LookDraft::new(Size::ALL.map(|size| self.draft(name, size)), Some(design.into()))
    }

    pub fn files_below(&self, name: &str) -> Vec<String> {
        fn walk(folder: &Path) -> Vec<PathBuf> {
            let children = fs::read_dir(folder).into_iter().flatten().map(|child| child.unwrap().path());
            children
                .flat_map(|path| if path.is_dir() { [walk(&path), vec![path]].concat() } else { vec![path] })
                .collect()
        }
        let root = self.path(name);
        let mut files: Vec<_> =
            walk(&root).iter().map(|path| path.strip_prefix(&root).unwrap().display().to_string()).collect();
        files.sort();
        files
    }

    fn own_looks(&self) -> Vec<Vec<String>> {
        self.library.looks().iter().filter(|look| look.origin() == Origin::User).map(stems).collect()
    }
}

pub fn stems(look: &Look) -> Vec<String> {
    look.sources().map(Source::stem).collect()
}

fn all_sizes(name: &str) -> Vec<String> {
    [3, 4, 5].map(|n| format!("{n}x{n}_{name}")).into()
}

#[test]
fn a_look_gets_a_new_folder_with_its_design_and_never_overwrites() {
    let desk = InstallFixture::new();
    let look = desk.designed("Mačka/pes", "{}");
    let files = [(); 2].map(|()| look.write_below(&desk.path("out")).unwrap().remove(1));
    assert_eq!(files, ["out/Mačka_pes", "out/Mačka_pes-2"].map(|folder| desk.path(folder).join("4x4_Mačka_pes.skin")));
    assert_eq!(desk.files_below("out").len(), 2 * (2 + 3 * 6));
    assert_eq!(desk.files_below("out/Mačka_pes/5x5_Mačka_pes"), ["grid.bmp", "none.bmp", "player1.bmp", "player2.bmp"]);
    assert_eq!(desk.library.look_of(&Source::File(files[0].clone())).design().unwrap().unwrap(), b"{}");
    assert!(look.write_into(&desk.path("out/Mačka_pes")).is_err());
}

#[test]
fn a_new_look_hides_no_other_and_keeps_its_sizes_together() {
    let desk = InstallFixture::new();
    for number in 2..=5 {
        let look = desk.library.add_look(&desk.designed("perspective", "{}")).unwrap();
        assert_eq!(
            (look.name(), stems(&look)),
            (format!("perspective {number}"), all_sizes(&format!("perspective-{number}")))
        );
    }
    assert_eq!(desk.library.look_in_size("3x3_perspective-3", Size::Four).unwrap(), "4x4_perspective-3");
    assert_eq!(desk.library.locate("4x4_perspective"), Some(Source::Embedded("4x4_perspective".into())));
}

#[test]
fn a_replaced_look_goes_only_once_the_new_one_is_whole() {
    let desk = InstallFixture::new();
    let old = desk.library.add_look(&desk.designed("Birch", "old")).unwrap();
    let files = desk.files_below("user");
    let too_large = desk.designed("Birch", &" ".repeat(MAX_DESIGN_BYTES as usize + 1));
    assert!(desk.library.replace_look(&old, &too_large).is_err());
    assert_eq!((desk.files_below("user"), old.design().unwrap().unwrap()), (files.clone(), b"old".into()));

    let new = desk.library.replace_look(&old, &desk.designed("Birch", "new")).unwrap();
    assert_eq!((desk.files_below("user"), new.design().unwrap().unwrap()), (files, b"new".into()));
    let renamed = desk.library.replace_look(&new, &desk.designed("Oak", "new")).unwrap();
    assert_eq!(desk.own_looks(), [all_sizes("Oak")]);
    desk.library.remove_look(&renamed).unwrap();
    assert_eq!(desk.files_below("user"), [""; 0]);
}

#[test]
fn replacing_one_size_spares_the_others() {
    let desk = InstallFixture::new();
    let old = desk.library.add_look(&desk.designed("Birch", "{}")).unwrap();
    let new = desk.library.install(&LookDraft::new([desk.draft("Birch", Size::Four)], None), Some(&old)).unwrap();
    assert_eq!((desk.own_looks(), new.has_design()), (vec![all_sizes("Birch")], false));
}

#[test]
fn a_change_by_hand_sets_the_design_aside() {
    let desk = InstallFixture::new();
    let look = desk.library.add_look(&desk.designed("Birch", "{}")).unwrap();
    let source = &look.nearest(Size::Four).source;
    let mut draft = Draft::open(source).unwrap();
    draft.set_radius(3);
    draft.choose_picture(Role::Player1, &desk.path("elsewhere/new/none.bmp")).unwrap();
    assert!(look.has_design());
    assert_eq!(desk.library.save(&draft, Some(source)).unwrap(), *source);
    assert_eq!((look.has_design(), describe(source).unwrap().radius), (false, 3));
    assert!(Skin::load(source.clone()).unwrap().picture(Role::Player1) == draft.artwork(Role::Player1).picture());
    desk.library.remove_look(&look).unwrap();
    assert!(desk.files_below("user").iter().all(|file| !file.ends_with(".json") && !file.ends_with(".skin")));
}

#[test]
fn an_edited_copy_is_no_twin_of_the_original() {
    let desk = InstallFixture::new();
    let bundled = Source::Embedded("3x3_flat".into());
    let draft = Draft::open(&bundled).unwrap();
    let copy = describe(&desk.library.save(&draft, Some(&bundled)).unwrap()).unwrap();
    assert_eq!((copy.name.as_str(), copy.author.as_str()), ("Flat 2", ""));
    // As earlier versions saved it, with the original's name and author.
    LookDraft::single(draft, "old").write_below(desk.library.user_folder()).unwrap();
    assert_eq!(desk.own_looks(), [["Flat"], ["old"]]);
    assert_eq!(desk.library.look_in_size("old", Size::Four), None);
    assert_eq!(desk.library.look_in_size("4x4_flat", Size::Three).unwrap(), "3x3_flat");
}

#[test]
fn sizes_that_are_saved_under_one_name_make_one_look() {
    let desk = InstallFixture::new();
    for size in [Size::Five, Size::Three] {
        let saved = desk.library.save(&desk.draft("Birch", size), None).unwrap();
        assert_eq!(describe(&saved).unwrap().size, size);
    }
    assert_eq!(desk.own_looks(), [["Birch-2", "Birch"]]);
}

#[test]
fn installing_writes_only_into_a_folder_of_its_own() {
    let desk = InstallFixture::new();
    let absolute = desk.path("elsewhere/new/one.bmp");
    let text =
        samples::text().replace("new/one.bmp", absolute.to_str().unwrap()).replace("new/two", "../elsewhere/new/two");
    let look = desk.library.look_of(&desk.skin("elsewhere", "...skin", &text));
    assert_eq!(desk.library.rivals_of(&look.clone().into()), [None]);
    let installed = desk.library.install(&LookDraft::copy_of(&look).0.unwrap(), None).unwrap();
    let files = ["skin", "skin/grid.bmp", "skin/none.bmp", "skin/player1.bmp", "skin/player2.bmp", "skin/skin.skin"];
    assert_eq!(desk.files_below("user"), files);
    assert_eq!(installed.description(), look.description());
    assert_eq!(desk.library.rivals_of(&look.into()), [Some(installed)]);
}

#[test]
fn removing_spares_what_is_shared_or_not_the_users() {
    let desk = InstallFixture::new();
    let (outside, picture) =
        (desk.skin("elsewhere", "sample.skin", &samples::text()), desk.path("elsewhere/new/one.bmp"));
    let first = desk.skin("user", "first.skin", &samples::text().replace("new/one.bmp", picture.to_str().unwrap()));
    let second = desk.skin("user", "second.skin", &samples::text().replace("new/two.bmp", "new/one.bmp"));
    desk.library.remove(&first).unwrap();
    assert_eq!(desk.files_below("user"), ["new", "new/grid.bmp", "new/none.bmp", "new/one.bmp", "second.skin"]);
    desk.library.remove(&second).unwrap();
    assert!(desk.files_below("user").is_empty() && desk.path("user").exists());
    assert!(desk.library.remove(&outside).is_err() && Skin::load(outside).is_ok());
}

#[test]
fn a_folder_that_is_only_linked_into_the_users_is_not_offered_as_theirs_to_remove() {
    let desk = InstallFixture::new();
    desk.skin("elsewhere", "linked.skin", &samples::text());
    desk.skin("user/own", "own.skin", &samples::text().replace("name=", "name=Own "));
    std::os::unix::fs::symlink(desk.path("elsewhere"), desk.path("user/link")).unwrap();
    assert!(desk.library.locate("linked").is_some());
    assert_eq!(desk.own_looks(), [["own"]]);
}
