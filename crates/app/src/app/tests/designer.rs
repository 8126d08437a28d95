//! Making a look in the designer, and changing it again.

use std::fs;

use ttt3d_core::rules::Size;
use ttt3d_skin::samples;

use super::driver::*;
use crate::app::*;
use crate::design::{Design, Edit, Material, Part, PictureSource, Shape};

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
fn a_new_look_starts_from_the_selected_one_if_that_has_a_design() {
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
    let replace = driver.send(rename("Hearts")).send(DesignerInput::Save).take_question().alternative().unwrap();
    driver.send(Input::Confirmed(replace));
    assert_eq!(driver.looks_in(ListingGroup::Own), ["Hearts"]);
    assert_eq!(home.settings().look.as_deref(), Some("4x4_Hearts"));
    assert_eq!(home.settings().default_skins["5"], "5x5_Hearts");
}

#[test]
fn a_look_that_is_saved_under_a_new_name_may_stay_as_it_was() {
    let home = Home::without_skins();
    let mut driver = start_designing(&home);
    driver.send(DesignerInput::Save).press(GalleryCommand::Edit);
    driver.send(rename("Variant")).send(DesignerInput::Save).say_yes();
    assert_eq!(driver.looks_in(ListingGroup::Own), ["My skin", "Variant"]);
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
    driver.send(DesignerInput::UsePicture(Part::Board, PictureSource::File(path.clone())));
    assert!(matches!(driver.take_failure(), Failure::Picture(file, _) if file.as_ref() == Some(&path)));
    assert_eq!(design(&driver).board.material, Material::Tiles);

    samples::piece([0, 0, 200]).save(&path).unwrap();
    driver.send_only(DesignerInput::UsePicture(Part::Board, PictureSource::File(path.clone())));
    driver.send(DesignerInput::UsePicture(Part::Piece(1), PictureSource::File(path.clone())));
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
    let Some(Dialog::NodeEditor { draft, origin: None, .. }) = driver.take_dialog() else { panic!("no editor opens") };
    assert_eq!(draft.description().name, "Drawn");
    assert_eq!(draft.description().size, Size::Five);
    assert_eq!(design(&driver).name, "Drawn");
    let saved = home.dirs.library().save(&draft, None).unwrap();
    assert!(driver.send(GalleryInput::Edited(saved)).app.designer().is_none());
}

#[test]
fn a_damaged_design_is_explained() {
    let home = Home::without_skins();
    let mut driver = start_designing(&home);
    driver.send(DesignerInput::Save);
    fs::write(home.dirs.skins[0].join("My skin/design.json"), "{").unwrap();
    let failure = driver.press(GalleryCommand::Edit).take_failure();
    assert!(matches!(failure, Failure::OpenDesign(file, _) if file.to_string().ends_with("My skin/design.json")));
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

fn pasted_picture() -> DesignerInput {
    let pixels = image::RgbaImage::from_fn(30, 60, |x, y| image::Rgba([x as u8 * 8, y as u8 * 4, (x * y) as u8, 255]));
    DesignerInput::UseAsNextPiece(PictureSource::Bytes(ttt3d_skin::pixels::png(&pixels).into()))
}

#[test]
fn pasted_pictures_go_to_the_players_in_turn_and_a_shape_does_not_drop_one() {
    let home = Home::without_skins();
    let mut driver = start_designing(&home);
    for player in [0, 1, 1] {
        assert_eq!(driver.send(pasted_picture()).app.designer().unwrap().framed_player(), Some(player));
    }
    let with_picture = design(&driver).pieces[0].clone();
    driver.send(Edit::Shape(0, with_picture.shape));
    assert!(design(&driver).pieces[0].picture.is_none());
    assert_eq!(driver.app.designer().unwrap().framed_player(), None);
    assert_eq!(design(driver.send(DesignerInput::ShowFrame(0))).pieces[0], with_picture);
}

#[test]
fn a_frame_that_was_set_by_hand_outlasts_a_change_of_crop() {
    let home = Home::without_skins();
    let mut driver = start_designing(&home);
    let frame = Some(ttt3d_skin::Frame { x: 50.0, y: 70.0, width: 40.0 });
    driver.send(pasted_picture()).send(Edit::Crop(0, ttt3d_skin::Crop::Whole));
    assert_eq!(design(&driver).pieces[0].frame, None);
    driver.send(Edit::Frame(0, frame)).send(Edit::Crop(0, ttt3d_skin::Crop::Round));
    assert_eq!(design(&driver).pieces[0].frame, frame);
}

#[test]
fn a_drag_or_a_word_is_one_step_to_undo() {
    let home = Home::without_skins();
    let mut driver = start_designing(&home);
    let frame = |y| Edit::Frame(0, Some(ttt3d_skin::Frame { x: 50.0, y, width: 40.0 }));
    driver.send(rename("H")).send(rename("Hi")).send(pasted_picture());
    driver.send(frame(30.0)).send(frame(40.0)).send(DesignerInput::EndEdit).send(frame(50.0)).send(frame(60.0));
    let last = design(&driver).clone();
    assert_eq!(design(driver.send(DesignerInput::Undo)).pieces[0].frame.unwrap().y, 40.0);
    driver.send(DesignerInput::Undo).send(DesignerInput::Undo);
    assert!(design(&driver).pieces[0].picture.is_none());
    assert_eq!(design(driver.send(DesignerInput::Undo)).name, "My skin");
    assert!(!driver.app.designer().unwrap().can_undo());
    for _ in 0..4 {
        driver.send(DesignerInput::Redo);
    }
    assert_eq!(*design(&driver), last);
}

#[test]
fn new_skin_on_the_users_own_look_makes_a_variant_beside_it() {
    let home = Home::without_skins();
    let mut driver = start_designing(&home);
    driver.send(rename("Hearts")).send(Edit::Shape(0, Shape::Heart)).send(DesignerInput::Save);
    assert_eq!(design(driver.press(GalleryCommand::New)).pieces[0].shape, Shape::Heart);
    assert_eq!(driver.send(DesignerInput::Save).looks_in(ListingGroup::Own), ["Hearts", "My skin"]);
}
