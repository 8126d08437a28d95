//! Installing looks, from the gallery and from a trial.

use std::fs;

use ttt3d_core::rules::Size;
use ttt3d_skin::{Source, samples};

use super::driver::*;
use crate::app::*;

fn open_archive_in_gallery(home: &Home) -> Driver {
    let mut driver = home.start();
    driver.send(Action::ChangeSkin).send(GalleryInput::Open(home.write_archive(&Size::ALL)));
    driver
}

/// The look has the name of the one in the archive.
fn add_look_by_another_author(home: &Home) -> Source {
    let text = named_skin_text("Wooden", Size::Four).replace("author=", "author=Not ");
    Source::File(samples::write(&home.dirs.skins[0], "Wooden.skin", text))
}

#[test]
fn an_opened_look_is_selected_and_its_copy_takes_its_place() {
    let home = Home::without_skins();
    let mut driver = open_archive_in_gallery(&home);
    assert_eq!(driver.selected_look(), "Wooden");
    assert_eq!(driver.looks_in(ListingGroup::NotInstalled), ["Wooden"]);
    driver.press(GalleryCommand::Install);
    assert_eq!(driver.gallery().selected().unwrap().group, ListingGroup::Own);
    assert!(driver.looks_in(ListingGroup::NotInstalled).is_empty());
    assert_eq!(driver.skin_stem(), "4x4_perspective");
}

#[test]
fn a_tried_look_that_is_installed_in_the_gallery_is_listed_once() {
    let home = Home::without_skins();
    let mut driver = home.start();
    driver.send(Input::Open(home.write_archive(&Size::ALL))).send(Action::ChangeSkin).press(GalleryCommand::Install);
    assert_eq!(driver.looks_in(ListingGroup::Own), ["Wooden"]);
    assert!(driver.looks_in(ListingGroup::NotInstalled).is_empty());
    assert!(home.dirs.library().owns(&driver.skin().source));
    assert!(matches!(driver.app.trial().unwrap().stage, TrialStage::Installed(_)));
}

#[test]
fn opening_a_look_that_is_installed_selects_that() {
    let home = Home::without_skins();
    let mut driver = open_archive_in_gallery(&home);
    driver.press(GalleryCommand::Install).send(GalleryInput::Open(home.write_archive(&Size::ALL)));
    assert!(driver.looks_in(ListingGroup::NotInstalled).is_empty());
    let selected = driver.gallery().selected().unwrap();
    assert_eq!(selected.group, ListingGroup::Own);
    assert_eq!(selected.version, ttt3d_skin::Version::Installed);
}

#[test]
fn a_taken_name_offers_to_keep_both() {
    let home = Home::without_skins();
    let own = add_look_by_another_author(&home);
    let mut driver = open_archive_in_gallery(&home);
    let question = driver.press(GalleryCommand::Install).take_question();
    assert!(!question.is_destructive());
    assert_eq!(driver.send(Input::Confirmed(question)).looks_in(ListingGroup::Own), ["Wooden", "Wooden 2"]);
    assert_eq!(driver.selected_look(), "Wooden 2");
    assert!(own.path().unwrap().exists());
}

#[test]
fn another_version_by_the_same_author_offers_an_update() {
    let home = Home::without_skins();
    let own = home.add_look("Wooden", Size::Four);
    let mut driver = open_archive_in_gallery(&home);
    let question = driver.press(GalleryCommand::Install).take_question();
    assert!(matches!(question, Question::Update(_)));
    assert!(matches!(question.alternative(), Some(Question::KeepBoth(_))));
    assert_eq!(driver.send(Input::Confirmed(question)).looks_in(ListingGroup::Own), ["Wooden"]);
    assert!(!own.path().unwrap().exists());
}

#[test]
fn replacing_a_look_moves_the_board_and_the_default_to_the_new_one() {
    let home = Home::without_skins();
    let own = add_look_by_another_author(&home);
    let mut driver = home.start_with_skin("Wooden");
    driver.send(Action::ChangeSkin).press(GalleryCommand::MakeDefault).say_yes();
    driver.send(GalleryInput::Open(home.write_archive(&Size::ALL))).press(GalleryCommand::Install);
    let replace = driver.take_question().alternative().unwrap();
    assert!(replace.is_destructive());
    assert_eq!(driver.send(Input::Confirmed(replace)).looks_in(ListingGroup::Own), ["Wooden"]);
    assert!(!own.path().unwrap().exists());
    assert_eq!(driver.skin_stem(), "wood4");
    assert_eq!(home.settings().default_skins["4"], "wood4");
}

#[test]
fn a_bundled_look_is_never_replaced_and_no_answer_leaves_the_offer_standing() {
    let home = Home::without_skins();
    let file = samples::write(&home.path.join("elsewhere"), "sent.skin", named_skin_text("Flat", Size::Four));
    let mut driver = home.start();
    driver.send(Input::Open(file));
    for _ in 0..2 {
        assert!(driver.send(SkinInput::Install).take_question().alternative().is_none());
        assert!(!driver.app.is_installing());
        assert_eq!(driver.app.trial().unwrap().stage, TrialStage::Offered);
    }
}

#[test]
fn a_look_is_installed_once_even_if_the_gallery_closes_meanwhile() {
    let home = Home::without_skins();
    let mut driver = open_archive_in_gallery(&home);
    driver.send_only(button(GalleryCommand::Install));
    driver.send_only(button(GalleryCommand::Install));
    driver.send(GalleryInput::Close);
    assert_eq!(driver.send(Action::ChangeSkin).looks_in(ListingGroup::Own), ["Wooden"]);
}

#[test]
fn a_failure_is_explained_and_installing_can_be_tried_again() {
    let home = Home::without_skins();
    let mut driver = home.start();
    driver.send(Input::Open(home.write_archive(&Size::ALL)));
    let folder = &home.dirs.skins[0];
    fs::write(folder, "a file in the folder's place").unwrap();
    assert!(matches!(driver.send(SkinInput::Install).take_failure(), Failure::Install { is_partial: false, .. }));
    fs::remove_file(folder).unwrap();

    driver.send_only(SkinInput::Install);
    let (id, _) = driver.jobs.remove(0);
    assert!(matches!(driver.send(panicked(id)).take_failure(), Failure::Panic(_)));
    assert!(matches!(driver.send(SkinInput::Install).app.trial().unwrap().stage, TrialStage::Installed(_)));
}

#[test]
fn the_working_sizes_of_a_faulty_look_are_installed() {
    let home = Home::without_skins();
    let folder = home.path.join("elsewhere");
    samples::write(&folder, "sent4.skin", named_skin_text("Sent", Size::Four));
    samples::write(&folder, "sent5.skin", named_skin_text("Sent", Size::Five).replace("one.bmp", "gone.bmp"));
    let mut driver = home.start();
    driver.send(Action::ChangeSkin).send(GalleryInput::Open(folder)).press(GalleryCommand::Install);
    assert!(matches!(driver.take_failure(), Failure::Install { is_partial: true, .. }));
    assert_eq!(driver.gallery().selected().unwrap().look.sizes(), [Size::Four]);
}

#[test]
fn quitting_waits_for_a_look_that_is_being_installed() {
    let home = Home::without_skins();
    let mut driver = open_archive_in_gallery(&home);
    driver.send_only(button(GalleryCommand::Install));
    driver.send_only(Action::Quit);
    while driver.write_one() {}
    assert!(!driver.has_quit());
    assert!(driver.settle().has_quit());
    assert_eq!(home.start().send(Action::ChangeSkin).looks_in(ListingGroup::Own), ["Wooden"]);
}
