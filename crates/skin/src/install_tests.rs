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
        let root = self.path(name);
        let mut files: Vec<_> =
            paths_below(&root).iter().map(|path| path.strip_prefix(&root).unwrap().display().to_string()).collect();
        files.sort();
        files
    }

    fn own_looks(&self) -> Vec<Vec<String>> {
        self.library.looks().iter().filter(|look| look.origin() == Origin::User).map(stems).collect()
    }
}

/// Lists the files and folders at any depth. A folder that does not exist counts as empty.
fn paths_below(folder: &Path) -> Vec<PathBuf> {
    let Ok(children) = fs::read_dir(folder) else { return Vec::new() };
    let mut paths = Vec::new();
    for child in children {
        let path = child.unwrap().path();
        if path.is_dir() {
            paths.extend(paths_below(&path));
        }
        paths.push(path);
    }
    paths
}

pub fn stems(look: &Look) -> Vec<String> {
    look.sources().map(Source::stem).collect()
}

fn all_sizes(name: &str) -> Vec<String> {
    [3, 4, 5].map(|n| format!("{n}x{n}_{name}")).into()
}

#[test]
fn a_look_gets_a_new_folder_with_its_design_and_never_overwrites() {
    let fixture = InstallFixture::new();
    let look = fixture.designed("Mačka/pes", "{}");
    let first = look.write_below(&fixture.path("out")).unwrap();
    let second = look.write_below(&fixture.path("out")).unwrap();
    assert_eq!(first[1], fixture.path("out/Mačka_pes/4x4_Mačka_pes.skin"));
    assert_eq!(second[1], fixture.path("out/Mačka_pes-2/4x4_Mačka_pes.skin"));
    assert_eq!(fixture.files_below("out").len(), 2 * (2 + 3 * 6));
    assert_eq!(
        fixture.files_below("out/Mačka_pes/5x5_Mačka_pes"),
        ["grid.bmp", "none.bmp", "player1.bmp", "player2.bmp"]
    );
    assert_eq!(fixture.library.look_of(&Source::File(first[1].clone())).design().unwrap().unwrap(), b"{}");
    assert!(look.write_into(&fixture.path("out/Mačka_pes")).is_err());
}

#[test]
fn a_new_look_hides_no_other_and_keeps_its_sizes_together() {
    let fixture = InstallFixture::new();
    for number in 2..=5 {
        let look = fixture.library.add_look(&fixture.designed("perspective", "{}")).unwrap();
        assert_eq!(look.name(), format!("perspective {number}"));
        assert_eq!(stems(&look), all_sizes(&format!("perspective-{number}")));
    }
    assert_eq!(fixture.library.look_in_size("3x3_perspective-3", Size::Four).unwrap(), "4x4_perspective-3");
    assert_eq!(fixture.library.locate("4x4_perspective"), Some(Source::Embedded("4x4_perspective".into())));
}

#[test]
fn a_replaced_look_goes_only_once_the_new_one_is_whole() {
    let fixture = InstallFixture::new();
    let old = fixture.library.add_look(&fixture.designed("Birch", "old")).unwrap();
    let files = fixture.files_below("user");
    let too_large = fixture.designed("Birch", &" ".repeat(MAX_DESIGN_BYTES as usize + 1));
    assert!(fixture.library.replace_look(&old, &too_large).is_err());
    assert_eq!(fixture.files_below("user"), files);
    assert_eq!(old.design().unwrap().unwrap(), b"old");

    let new = fixture.library.replace_look(&old, &fixture.designed("Birch", "new")).unwrap();
    assert_eq!(fixture.files_below("user"), files);
    assert_eq!(new.design().unwrap().unwrap(), b"new");
    let renamed = fixture.library.replace_look(&new, &fixture.designed("Oak", "new")).unwrap();
    assert_eq!(fixture.own_looks(), [all_sizes("Oak")]);
    fixture.library.remove_look(&renamed).unwrap();
    assert_eq!(fixture.files_below("user"), [""; 0]);
}

#[test]
fn replacing_one_size_spares_the_others() {
    let fixture = InstallFixture::new();
    let old = fixture.library.add_look(&fixture.designed("Birch", "{}")).unwrap();
    let new = fixture.library.install(&LookDraft::new([fixture.draft("Birch", Size::Four)], None), Some(&old)).unwrap();
    assert_eq!(fixture.own_looks(), [all_sizes("Birch")]);
    assert!(!new.has_design());
}

#[test]
fn a_change_by_hand_is_saved_beside_a_designed_look_and_from_then_on_in_place() {
    let fixture = InstallFixture::new();
    let look = fixture.library.add_look(&fixture.designed("Birch", "{}")).unwrap();
    let source = &look.nearest(Size::Four).source;
    let mut draft = Draft::open(source).unwrap();
    draft.set_radius(3);
    draft.choose_file(Role::Player1, &fixture.path("elsewhere/new/none.bmp")).unwrap();
    let copy = &fixture.library.save(&draft, Some(source)).unwrap();
    assert!(look.has_design());
    assert_ne!(describe(source).unwrap().radius, 3);
    assert_eq!(describe(copy).unwrap().radius, 3);
    assert_eq!(fixture.library.save(&draft, Some(copy)).unwrap(), *copy);
    let saved = Skin::load(copy.clone()).unwrap();
    assert_eq!(saved.picture(Role::Player1), draft.artwork(Role::Player1).picture());
}

#[test]
fn a_replacement_that_a_kill_has_cut_short_is_finished_and_its_leftovers_go() {
    let fixture = InstallFixture::new();
    let old = fixture.library.add_look(&fixture.designed("Birch", "{}")).unwrap();
    let replaced: Vec<_> = old.sources().collect();
    fixture.designed("Birch", "[]").write_replacing(&fixture.path("user"), &replaced).unwrap();
    let half_written = fixture.path("user/.ttt3d-half");
    fs::create_dir_all(half_written.join("4x4_Birch")).unwrap();
    assert_eq!(fixture.own_looks().len(), 2);

    let writing = replacement::lock_for_writing(&fixture.path("user")).unwrap();
    fixture.library.tidy_up();
    assert!(half_written.exists());
    writing.unlock().unwrap();
    fixture.library.tidy_up();
    assert!(!half_written.exists());
    assert_eq!(fixture.own_looks(), [all_sizes("Birch")]);
    assert_eq!(fixture.library.looks()[0].design().unwrap().unwrap(), b"[]");
}

#[test]
fn a_look_from_outside_is_new_an_update_or_installed_already() {
    let fixture = InstallFixture::new();
    let version_of = |draft: &Draft| {
        let files = LookDraft::new([draft.clone()], None).write_below(&fixture.path("sent")).unwrap();
        fixture.library.version_of(&Package::open(&files[0]).unwrap().looks()[0])
    };
    let mut draft = fixture.draft("Birch", Size::Four);
    assert_eq!(version_of(&draft), Version::New);
    fixture.library.add_look(&LookDraft::new([draft.clone()], None)).unwrap();
    assert_eq!(version_of(&draft), Version::Installed);
    draft.set_radius(3);
    assert_eq!(version_of(&draft), Version::Update);
    draft.set_author("Somebody else");
    assert_eq!(version_of(&draft), Version::New);
}

#[test]
fn an_edited_copy_is_no_twin_of_the_original() {
    let fixture = InstallFixture::new();
    let bundled = Source::Embedded("3x3_flat".into());
    let draft = Draft::open(&bundled).unwrap();
    let copy = describe(&fixture.library.save(&draft, Some(&bundled)).unwrap()).unwrap();
    assert_eq!(copy.name, "Flat 2");
    assert_eq!(copy.author, "");
    // This copy keeps the original's name and author.
    LookDraft::single(draft, "old").write_below(fixture.library.user_folder()).unwrap();
    assert_eq!(fixture.own_looks(), [["Flat"], ["old"]]);
    assert_eq!(fixture.library.look_in_size("old", Size::Four), None);
    assert_eq!(fixture.library.look_in_size("4x4_flat", Size::Three).unwrap(), "3x3_flat");
}

#[test]
fn sizes_that_are_saved_under_one_name_make_one_look() {
    let fixture = InstallFixture::new();
    for size in [Size::Five, Size::Three] {
        let saved = fixture.library.save(&fixture.draft("Birch", size), None).unwrap();
        assert_eq!(describe(&saved).unwrap().size, size);
    }
    assert_eq!(fixture.own_looks(), [["Birch-2", "Birch"]]);
}

#[test]
fn installing_writes_only_into_a_folder_of_its_own() {
    let fixture = InstallFixture::new();
    let absolute = fixture.path("elsewhere/new/one.bmp");
    let text =
        samples::text().replace("new/one.bmp", absolute.to_str().unwrap()).replace("new/two", "../elsewhere/new/two");
    let look = fixture.library.look_of(&fixture.skin("elsewhere", "...skin", &text));
    assert_eq!(fixture.library.rivals_of(&look.clone().into()), [None]);
    let (copy, _) = LookDraft::copy_of(&look);
    let installed = fixture.library.install(&copy.unwrap(), None).unwrap();
    let files = ["skin", "skin/grid.bmp", "skin/none.bmp", "skin/player1.bmp", "skin/player2.bmp", "skin/skin.skin"];
    assert_eq!(fixture.files_below("user"), files);
    assert_eq!(installed.description(), look.description());
    assert_eq!(fixture.library.rivals_of(&look.into()), [Some(installed)]);
}

#[test]
fn removing_spares_what_is_shared_or_not_the_users() {
    let fixture = InstallFixture::new();
    let outside = fixture.skin("elsewhere", "sample.skin", &samples::text());
    let picture = fixture.path("elsewhere/new/one.bmp");
    let first = fixture.skin("user", "first.skin", &samples::text().replace("new/one.bmp", picture.to_str().unwrap()));
    let second = fixture.skin("user", "second.skin", &samples::text().replace("new/two.bmp", "new/one.bmp"));
    fixture.library.remove(&first).unwrap();
    assert_eq!(fixture.files_below("user"), ["new", "new/grid.bmp", "new/none.bmp", "new/one.bmp", "second.skin"]);
    fixture.library.remove(&second).unwrap();
    assert!(fixture.files_below("user").is_empty());
    assert!(fixture.path("user").exists());
    assert!(fixture.library.remove(&outside).is_err());
    assert!(Skin::load(outside).is_ok());
}

#[test]
fn a_folder_that_is_only_linked_into_the_users_is_not_offered_as_theirs_to_remove() {
    let fixture = InstallFixture::new();
    fixture.skin("elsewhere", "linked.skin", &samples::text());
    fixture.skin("user/own", "own.skin", &samples::text().replace("name=", "name=Own "));
    std::os::unix::fs::symlink(fixture.path("elsewhere"), fixture.path("user/link")).unwrap();
    assert!(fixture.library.locate("linked").is_some());
    assert_eq!(fixture.own_looks(), [["own"]]);
}
