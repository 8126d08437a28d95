//! The gallery's list, and its commands.

use std::fs;

use strum::IntoEnumIterator;
use ttt3d_core::rules::Size;
use ttt3d_skin::{Package, Source};

use super::driver::*;
use crate::app::gallery::ListLooks;
use crate::app::*;

fn offered(driver: &Driver) -> Vec<GalleryCommand> {
    GalleryCommand::iter().filter(|&command| driver.gallery().offers(command, driver.app.default_skins())).collect()
}

#[test]
fn the_skin_in_use_is_selected_and_ok_keeps_the_size_unless_another_is_picked() {
    let home = Home::without_skins();
    home.add_look("b", Size::Three);
    home.add_look("A", Size::Four);
    let mut driver = home.start_between_friends();
    driver.play("Aa1").send(Action::ChangeSkin);
    assert!(matches!(driver.take_dialog(), Some(Dialog::UnsavedNodes)));
    let names: Vec<String> = driver.gallery().listings().iter().map(|listing| listing.look.name()).collect();
    assert_eq!(names[..4], ["A", "b", "Perspective", "Dark"]);
    assert_eq!(driver.selected_look(), "Perspective");
    assert_eq!(driver.select_look("b").gallery().size_change(), Some(Size::Three));
    assert_eq!(driver.select_look("Flat").gallery().size_change(), None);

    driver.send(GalleryInput::Choose);
    assert!(driver.app.gallery().is_none());
    assert_eq!(driver.skin_stem(), "4x4_flat");
    assert_eq!(driver.moves(), "Aa1");

    assert_eq!(driver.send(Action::ChangeSkin).selected_look(), "Flat");
    driver.send(GalleryInput::Preview(Size::Five)).send(GalleryInput::Choose);
    assert_eq!(driver.skin_stem(), "5x5_flat");
}

#[test]
fn closing_changes_nothing_and_stops_the_listing() {
    let home = Home::without_skins();
    let mut driver = home.start();
    driver.send(Action::ChangeSkin).select_look("Flat").send(GalleryInput::Close);
    assert_eq!(driver.skin_stem(), "4x4_perspective");
    driver.send_only(Action::ChangeSkin);
    assert!(driver.app.is_busy_with_looks());
    driver.send_only(GalleryInput::Close);
    assert!(driver.jobs.is_empty());
}

#[test]
fn each_kind_of_look_has_its_own_commands() {
    let home = Home::without_skins();
    home.add_look("own", Size::Four);
    let mut driver = home.start();
    driver.send(Action::ChangeSkin).send(GalleryInput::Open(home.write_archive(&[Size::Four])));
    let optional =
        [GalleryCommand::Install, GalleryCommand::Remove, GalleryCommand::EditNodes, GalleryCommand::MakeDefault];
    for (look, expected) in [
        ("Wooden", &[GalleryCommand::Install][..]),
        ("own", &[GalleryCommand::Remove, GalleryCommand::MakeDefault]),
        ("Flat", &[GalleryCommand::EditNodes, GalleryCommand::MakeDefault]),
    ] {
        let mut commands = offered(driver.select_look(look));
        commands.retain(|command| optional.contains(command));
        assert_eq!(commands, expected, "{look}");
    }
    driver.take_dialog();
    assert!(driver.press(GalleryCommand::Remove).take_dialog().is_none());
    assert!(matches!(driver.press(GalleryCommand::OpenFile).take_dialog(), Some(Dialog::OpenSkin)));
    assert!(matches!(driver.press(GalleryCommand::OpenFolder).take_dialog(), Some(Dialog::OpenSkinFolder)));
    assert!(matches!(driver.press(GalleryCommand::ShowOwnFolder).take_dialog(), Some(Dialog::OwnSkinsFolder)));
}

#[test]
fn a_broken_skin_can_be_repaired_but_neither_chosen_nor_passed_on() {
    let home = Home::without_skins();
    let own = home.add_look("own", Size::Four);
    let mut driver = home.start();
    driver.send(Action::ChangeSkin).select_look("own");
    driver.send(GalleryInput::Previewed { source: own.clone(), is_broken: true }).take_dialog();
    driver.send(GalleryInput::Choose).press(GalleryCommand::Export).press(GalleryCommand::MakeDefault);
    assert!(driver.take_dialog().is_none());
    assert!(driver.gallery().is_broken());

    let dialog = driver.press(GalleryCommand::Edit).take_dialog();
    assert!(matches!(dialog, Some(Dialog::NodeEditor { origin: Some(origin), .. }) if origin == own));
    assert!(!driver.send(GalleryInput::Edited(own)).gallery().is_broken());
}

#[test]
fn the_board_follows_a_skin_that_the_node_editor_has_saved() {
    let home = Home::without_skins();
    let own = home.add_look("own", Size::Four);
    let mut driver = home.start_with_skin("own");
    driver.send(Action::ChangeSkin).select_look("Flat").press(GalleryCommand::EditNodes);
    let flat = Source::Embedded("4x4_flat".into());
    assert!(matches!(driver.take_dialog(), Some(Dialog::NodeEditor { origin: Some(origin), .. }) if origin == flat));

    fs::write(own.path().unwrap(), named_skin_text("renamed", Size::Four)).unwrap();
    assert_eq!(driver.send(GalleryInput::Edited(own)).selected_look(), "renamed");
    assert_eq!(driver.skin().description.name, "renamed");
}

#[test]
fn what_cannot_be_opened_is_explained() {
    let home = Home::without_skins();
    let own = home.add_look("own", Size::Four);
    let mut driver = home.start();
    driver.send(Action::ChangeSkin).send(GalleryInput::Open(home.path.join("gone.zip")));
    assert!(matches!(driver.take_failure(), Failure::Skin(_)));
    driver.select_look("own");
    fs::remove_file(own.path().unwrap()).unwrap();
    assert!(matches!(driver.press(GalleryCommand::Edit).take_failure(), Failure::Skin(_)));
    assert!(!driver.app.is_busy_with_looks());
}

#[test]
fn an_export_is_announced_until_another_look_is_selected() {
    let home = Home::without_skins();
    home.add_look("own", Size::Four);
    let mut driver = home.start_with_skin("own");
    let dialog = driver.send(Action::ChangeSkin).press(GalleryCommand::Export).take_dialog();
    let Some(Dialog::Export(look)) = dialog else { panic!("no place was asked for") };
    driver.send(GalleryInput::Export(look.clone(), home.path.join("sent")));
    let archive = home.path.join("sent.zip");
    assert_eq!(driver.gallery().exported(), Some(archive.as_path()));
    assert_eq!(Package::open(&archive).unwrap().looks()[0].name(), "own");
    assert_eq!(driver.select_look("Flat").gallery().exported(), None);

    driver.send(GalleryInput::Export(look, archive.join("below a file.zip")));
    assert!(matches!(driver.take_failure(), Failure::Export { is_partial: false, .. }));
}

#[test]
fn every_write_is_done_even_if_the_gallery_closes() {
    let home = Home::without_skins();
    let own = home.add_look("own", Size::Four);
    let mut driver = home.start_with_skin("own");
    let question = driver.send(Action::ChangeSkin).press(GalleryCommand::Remove).take_question();
    let flat = driver.select_look("Flat").gallery().selected().unwrap().look.clone();
    let archives = ["one.zip", "two.zip"].map(|name| home.path.join(name));
    for archive in &archives {
        driver.send_only(GalleryInput::Export(flat.clone(), archive.clone()));
    }
    driver.send_only(Input::Confirmed(question));
    driver.send(GalleryInput::Close);
    assert!(archives.iter().all(|archive| archive.exists()));
    assert!(!own.path().unwrap().exists());
    assert_eq!(driver.skin_stem(), "4x4_perspective");
}

#[test]
fn removing_the_skin_in_use_returns_to_the_default_and_keeps_the_game() {
    let home = Home::without_skins();
    let own = home.add_look("own", Size::Three);
    let mut driver = home.start_with_skin("own");
    driver.play("Bb2").send(Action::ChangeSkin).press(GalleryCommand::Remove);
    assert!(own.path().unwrap().exists());
    assert_eq!(driver.say_yes().selected_look(), "Perspective");
    assert!(driver.looks_in(ListingGroup::Own).is_empty());
    assert_eq!(driver.moves(), "Bb2");
    assert_eq!(home.settings().skin.as_deref(), Some("3x3_perspective"));
}

#[test]
fn removing_another_skin_selects_the_one_in_use() {
    let home = Home::without_skins();
    home.add_look("own", Size::Four);
    let mut driver = home.start_with_skin("4x4_flat");
    driver.send(Action::ChangeSkin).select_look("own").press(GalleryCommand::Remove).say_yes();
    assert_eq!(driver.selected_look(), "Flat");
    assert_eq!(driver.skin_stem(), "4x4_flat");
}

#[test]
fn removing_what_was_just_made_returns_to_the_skin_before() {
    let home = Home::without_skins();
    let mut driver = home.start_with_skin("4x4_dark");
    driver.send(Action::ChangeSkin).press(GalleryCommand::New).send(DesignerInput::Save);
    assert_eq!(driver.skin_stem(), "4x4_My skin");
    driver.press(GalleryCommand::Remove).say_yes();
    assert_eq!(driver.selected_look(), "Dark");
    assert_eq!(home.settings().look.as_deref(), Some("4x4_dark"));
}

#[test]
fn a_failed_removal_is_explained() {
    let home = Home::without_skins();
    let own = home.add_look("own", Size::Four);
    let mut driver = home.start();
    driver.send(Action::ChangeSkin).select_look("own").press(GalleryCommand::Remove);
    fs::remove_file(own.path().unwrap()).unwrap();
    assert!(matches!(driver.say_yes().take_failure(), Failure::RemoveLook(_)));
    assert!(driver.looks_in(ListingGroup::Own).is_empty());
}

#[test]
fn the_users_default_lasts_until_it_is_taken_back_or_removed() {
    let home = Home::without_skins();
    home.add_look("own", Size::Four);
    let mut driver = home.start();
    driver.send(Action::ChangeSkin).select_look("own").press(GalleryCommand::MakeDefault).say_yes();
    assert_eq!(driver.skin_stem(), "own");
    assert!(!offered(&driver).contains(&GalleryCommand::MakeDefault));
    drop(driver);

    let mut driver = home.start();
    assert_eq!(driver.skin_stem(), "own");
    driver.send(Action::ChangeSkin).press(GalleryCommand::RestoreDefault);
    assert_eq!(driver.skin_stem(), "4x4_perspective");
    assert!(!offered(&driver).contains(&GalleryCommand::RestoreDefault));

    driver.press(GalleryCommand::MakeDefault).say_yes().press(GalleryCommand::Remove).say_yes();
    assert_eq!(driver.skin_stem(), "4x4_perspective");
    assert!(home.settings().default_skins.is_empty());
}

#[test]
fn a_panic_gives_an_error_and_leaves_the_gallery_usable() {
    let home = Home::without_skins();
    let mut driver = home.start();
    driver.send(Action::ChangeSkin);
    driver.send_only(GalleryInput::Edited(Source::Embedded("4x4_flat".into())));
    let (id, job) = driver.jobs.remove(0);
    assert!(is::<ListLooks>(&job));
    assert!(matches!(driver.send(panicked(id)).take_failure(), Failure::Panic(_)));
    assert!(!driver.app.is_busy_with_looks());
    assert!(driver.press(GalleryCommand::New).app.designer().is_some());
}
