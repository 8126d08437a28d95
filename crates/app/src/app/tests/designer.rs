//! Making a look in the designer, and changing it again.

use std::fs;

use ttt3d_core::rules::Size;
use ttt3d_skin::samples;

use super::driver::*;
use crate::app::*;
use crate::design::{Design, Edit, Material, Part, Shape};

fn start_designing(home: &Home) -> Driver {
    let mut driver = home.start();
    driver.send(Action::ChangeSkin).press(GalleryCommand::New).take_dialog();
    driver
}

#[track_caller]
fn design(driver: &Driver) -> &Design {
    driver.app.designer().expect("the designer is closed").design()
}

fn rename(name: &str) -> Edit {
    Edit::Name(name.into())
}

#[test]
fn a_new_look_starts_from_the_selected_one_if_that_is_bundled() {
    let home = Home::without_skins();
    home.add_look("own", Size::Three);
    let mut driver = home.start();
    driver.send(Action::ChangeSkin);
    for (look, command, material, size) in [
        ("Wood", GalleryCommand::New, Material::Wood, Size::Four),
        ("Slate", GalleryCommand::Edit, Material::Slate, Size::Four),
        ("own", GalleryCommand::New, Material::Tiles, Size::Three),
    ] {
        driver.select_look(look).press(command);
        assert_eq!(design(&driver).board.material, material);
        assert_eq!(design(&driver).name, "My skin");
        assert_eq!(design(&driver).author, "");
        assert_eq!(driver.app.designer().unwrap().preview_size(), size);
        assert!(driver.send(DesignerInput::Cancel).app.designer().is_none());
    }
}

#[test]
fn a_saved_look_is_played_on_and_is_replaced_when_it_is_saved_again() {
    let home = Home::without_skins();
    let mut driver = start_designing(&home);
    driver.send(rename(" ")).send(Edit::Shape(0, Shape::Heart)).send(DesignerInput::Save);
    assert!(driver.app.designer().is_none());
    assert_eq!(driver.selected_look(), "My skin");
    assert_eq!(driver.skin_stem(), "4x4_My skin");

    driver.press(GalleryCommand::MakeDefault).say_yes().press(GalleryCommand::Edit);
    assert_eq!(design(&driver).pieces[0].shape, Shape::Heart);
    driver.send(rename("Hearts")).send(DesignerInput::Save);
    assert_eq!(driver.looks_in(ListingGroup::Own), ["Hearts"]);
    assert_eq!(home.settings().look.as_deref(), Some("4x4_Hearts"));
    assert_eq!(home.settings().default_skins["5"], "5x5_Hearts");
}

#[test]
fn a_name_that_is_taken_gets_a_number() {
    let home = Home::without_skins();
    let mut driver = start_designing(&home);
    driver.send(DesignerInput::Save).press(GalleryCommand::New).send(DesignerInput::Save);
    assert_eq!(driver.looks_in(ListingGroup::Own), ["My skin", "My skin 2"]);
    assert_eq!(driver.selected_look(), "My skin 2");
}

#[test]
fn changes_are_not_discarded_unasked() {
    let home = Home::without_skins();
    let mut driver = start_designing(&home);
    driver.send(rename("Changed")).send(DesignerInput::Cancel);
    assert_eq!(design(&driver).name, "Changed");
    assert!(driver.say_yes().app.designer().is_none());
    assert!(driver.looks_in(ListingGroup::Own).is_empty());
}

#[test]
fn a_failed_save_keeps_the_design_for_another_try() {
    let home = Home::without_skins();
    let mut driver = start_designing(&home);
    driver.send(rename(TOO_LARGE_TO_DRAW)).send(DesignerInput::Save);
    assert!(matches!(driver.take_failure(), Failure::DrawLook(_)));
    assert!(matches!(driver.send(DesignerInput::OwnBoard).take_failure(), Failure::DrawOwnBoard(_)));
    driver.send(rename(PANICS_WHEN_DRAWN)).send(DesignerInput::Save);
    assert!(matches!(driver.take_failure(), Failure::Panic(_)));

    let folder = &home.dirs.skins[0];
    fs::write(folder, "a file in the folder's place").unwrap();
    driver.send(rename("Mine")).send(DesignerInput::Save);
    assert!(matches!(driver.take_failure(), Failure::SaveLook(_)));
    fs::remove_file(folder).unwrap();
    assert_eq!(driver.send(DesignerInput::Save).selected_look(), "Mine");
}

#[test]
fn a_look_is_saved_once_even_if_its_dialogs_close_meanwhile() {
    let home = Home::without_skins();
    let mut driver = start_designing(&home);
    driver.send_only(DesignerInput::Save);
    driver.send_only(DesignerInput::Save);
    assert!(driver.app.is_busy_with_looks());
    assert_eq!(driver.send(GalleryInput::Close).skin_stem(), "4x4_perspective");
    assert_eq!(driver.send(Action::ChangeSkin).looks_in(ListingGroup::Own), ["My skin"]);
}

#[test]
fn a_picture_is_read_and_the_next_is_looked_for_beside_it() {
    let home = Home::without_skins();
    let path = home.path.join("photo.png");
    let mut driver = start_designing(&home);
    driver.send(DesignerInput::UsePicture(Part::Board, path.clone()));
    assert!(matches!(driver.take_failure(), Failure::Picture(file, _) if file == path));
    assert_eq!(design(&driver).board.material, Material::Tiles);

    samples::piece([0, 0, 200]).save(&path).unwrap();
    driver.send_only(DesignerInput::UsePicture(Part::Board, path.clone()));
    driver.send(DesignerInput::UsePicture(Part::Piece(1), path.clone()));
    assert_eq!(design(&driver).board.material, Material::Glass);
    assert!(design(&driver).pieces[1].picture.is_some());
    let dialog = driver.send(DesignerInput::ChoosePicture(Part::Piece(0))).take_dialog();
    assert!(matches!(dialog, Some(Dialog::OpenPicture { part: Part::Piece(0), last }) if last == Some(path)));
}

#[test]
fn an_own_board_leads_to_the_node_editor_in_the_previews_size() {
    let home = Home::without_skins();
    let mut driver = start_designing(&home);
    driver.send(rename("Drawn")).send(DesignerInput::Preview(Size::Five)).send(DesignerInput::OwnBoard);
    let Some(Dialog::NodeEditor { draft, origin: None }) = driver.take_dialog() else { panic!("no editor opens") };
    assert_eq!(draft.description().name, "Drawn");
    assert_eq!(draft.description().size, Size::Five);
    assert!(driver.app.designer().is_none());
}

#[test]
fn a_damaged_design_is_explained() {
    let home = Home::without_skins();
    let mut driver = start_designing(&home);
    driver.send(DesignerInput::Save);
    fs::write(home.dirs.skins[0].join("My skin/design.json"), "{").unwrap();
    assert!(matches!(driver.press(GalleryCommand::Edit).take_failure(), Failure::OpenDesign(_)));
    assert!(driver.app.designer().is_none());
}

#[test]
fn the_designer_makes_way_for_a_table_without_a_question() {
    let home = Home::without_skins();
    let mut driver = start_designing(&home);
    driver.send(rename("Changed"));
    driver.app.cx.emit(Effect::CloseDialogs);
    driver.send(DesignerInput::Cancel);
    assert!(driver.app.gallery().is_none());
    assert!(driver.take_dialog().is_none());
}
